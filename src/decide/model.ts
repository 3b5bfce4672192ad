// The confidence model: logistic regression over named features, the words of the prose, and priors.
// `model/README.md` says how its weights are fitted.

import type { Line } from '../read/text/types.js';
import { own } from '../support/own.js';
import { FEATURES } from './features.js';
import type { CandidateInPost } from './types.js';
import fitted from './weights.json' with { type: 'json' };

export const GROUPS = ['features', 'causes', 'entries', 'words', 'title-words'] as const;
export type Group = (typeof GROUPS)[number];

export type Weights = Record<Group, Record<string, number>> & { bias: number; threshold: number };

export interface Input {
  group: Group;
  name: string;
  value: number;
}

export const WEIGHTS: Weights = fitted;

/** A maintainer who wrote an entry wants it said, so it starts far above any usual threshold. */
const OWN_ENTRY = 0.99;
const MAX_PROSE_LINES = 60;
const MAX_REASONS = 3;
/** In log-odds. A smaller push is not worth a mention. */
const NOTABLE = 0.15;

export function inputsOf(subject: CandidateInPost): Input[] {
  const { entry } = subject.candidate;
  const features = Object.entries(FEATURES).flatMap(([name, [, valueOf]]): Input[] => {
    const value = Number(valueOf(subject));
    return value === 0 ? [] : [{ group: 'features', name, value }];
  });
  const { lines } = subject.report;
  return [
    ...features,
    { group: 'causes', name: entry.cause, value: 1 },
    { group: 'entries', name: entry.id, value: 1 },
    ...wordsOf('words', lines.filter(({ kind }) => kind === 'prose').slice(0, MAX_PROSE_LINES)),
    ...wordsOf(
      'title-words',
      lines.filter(({ kind }) => kind === 'title'),
    ),
  ];
}

/** A long post has no more say through its words than a short one. */
function wordsOf(group: Group, lines: readonly Line[]): Input[] {
  const words = new Set(
    lines.flatMap(
      ({ text }) =>
        text
          .slice(0, 1000)
          .toLowerCase()
          .match(/(?<![\w./-])[a-z][a-z']{0,20}(?![\w/-]|\.\w)/g) ?? [],
    ),
  );
  const value = 1 / Math.sqrt(words.size + 4);
  return [...words].map((name) => ({ group, name, value }));
}

export function probability(inputs: readonly Input[], weights: Weights): number {
  const logOdds = inputs.reduce((sum, input) => sum + pushOf(input, weights), weights.bias);
  return 1 / (1 + Math.exp(-logOdds));
}

/** The model was not fitted on a repository's own entries, so it judges only those of their wordings that are clues. */
export function confidenceIn(subject: CandidateInPost, weights: Weights): number {
  const { entry, occurrences } = subject.candidate;
  if (!entry.builtIn && !occurrences.every(({ clue }) => clue)) return OWN_ENTRY;
  return probability(inputsOf(subject), weights);
}

/** What speaks most for the candidate, and what most against. */
export function reasonsFor(subject: CandidateInPost, weights: Weights): string {
  const { entry, occurrences } = subject.candidate;
  if (!entry.builtIn && !occurrences.every(({ clue }) => clue)) return "for: it is this repository's own entry";
  const pushes = new Map<string, number>();
  for (const input of inputsOf(subject)) {
    const key = input.group === 'features' ? input.name : input.group.endsWith('words') ? 'words' : 'prior';
    pushes.set(key, (pushes.get(key) ?? 0) + pushOf(input, weights));
  }
  const side = (label: string, sign: number): string[] => {
    const strongest = [...pushes].filter(([, push]) => sign * push >= NOTABLE).sort((a, b) => sign * (b[1] - a[1]));
    const reasons = strongest.slice(0, MAX_REASONS).map(([key]) => inWords(key, sign > 0));
    return reasons.length > 0 ? [`${label}: ${reasons.join(', ')}`] : [];
  };
  return [...side('for', 1), ...side('against', -1)].join('; ');
}

function inWords(key: string, isFor: boolean): string {
  if (key === 'words') return `it reads like posts that ${isFor ? 'wanted' : 'did not want'} an answer`;
  if (key === 'prior') return `this answer is ${isFor ? 'usually' : 'seldom'} welcome`;
  return own(FEATURES, key)?.[0] ?? key;
}

function pushOf({ group, name, value }: Input, weights: Weights): number {
  return value * (own(weights[group], name) ?? 0);
}
