// The confidence model: logistic regression over named features, the reporter's words, and a prior for each entry and
// cause. `model/README.md` says how its weights are fitted.

import { logistic } from '../support/numbers.js';
import { own } from '../support/own.js';
import { CANDIDATE_FEATURES, isUnremarked } from './candidate-features.js';
import { POST_FEATURES } from './post-features.js';
import type { CandidateInPost, Feature, PostOnTracker } from './types.js';
import fitted from './weights.json' with { type: 'json' };

export const GROUPS = [
  'features',
  'causes',
  'entries',
  'passing-causes',
  'passing-entries',
  'words',
  'title-words',
] as const;
export type Group = (typeof GROUPS)[number];

/** In log-odds. */
export type Model = Record<Group, Record<string, number>> & { bias: number };
/** With the default threshold, which the fit chooses too. */
export type Weights = Model & { threshold: number };

export interface Input {
  group: Group;
  name: string;
  value: number;
}

export const FEATURES = { ...CANDIDATE_FEATURES, ...POST_FEATURES };
export const WEIGHTS: Weights = fitted;

/** A word that stands alone, and is no part of a path or an identifier. */
const WORD = /(?<![\w./-])[a-z][a-z']{0,20}(?![\w/-]|\.\w)/g;
const MAX_LINE_LENGTH = 1500;
const MAX_REASONS = 3;
/** A smaller push is not worth a mention. */
const NOTABLE = 0.15;

/** Those that all of a post's candidates share. */
export function inputsOfPost(post: PostOnTracker): Input[] {
  return [...valuesOf(POST_FEATURES, post), ...wordsOf('words', post.account), ...wordsOf('title-words', [post.title])];
}

export function inputsOfCandidate(subject: CandidateInPost): Input[] {
  const { id, cause } = subject.candidate.entry;
  // A start-up warning is seldom welcome in passing, which says nothing of a post that is about it.
  const passing = isUnremarked(subject);
  return [
    ...valuesOf(CANDIDATE_FEATURES, subject),
    { group: passing ? 'passing-causes' : 'causes', name: cause, value: 1 },
    { group: passing ? 'passing-entries' : 'entries', name: id, value: 1 },
  ];
}

function valuesOf<Subject>(features: Readonly<Record<string, Feature<Subject>>>, subject: Subject): Input[] {
  const values = Object.entries(features).map(([name, [, , valueOf]]): Input => ({
    group: 'features',
    name,
    value: Number(valueOf(subject)),
  }));
  return values.filter(({ value }) => value !== 0);
}

/** A long post has no more say through its words than a short one. */
function wordsOf(group: Group, texts: readonly string[]): Input[] {
  const words = new Set(texts.flatMap((text) => text.slice(0, MAX_LINE_LENGTH).toLowerCase().match(WORD) ?? []));
  const value = 1 / Math.sqrt(words.size + 4);
  return [...words].map((name) => ({ group, name, value }));
}

export function probability(inputs: readonly Input[], weights: Model): number {
  return logistic(inputs.reduce((sum, input) => sum + pushOf(input, weights), weights.bias));
}

/** What speaks most for a candidate, and what most against. */
export function reasonsFor(inputs: readonly Input[], weights: Model): string {
  const pushes = new Map<string, number>();
  for (const input of inputs) {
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
  if (key === 'prior') return `this answer is welcome ${isFor ? 'more' : 'less'} often than most`;
  return own(FEATURES, key)?.[1] ?? key;
}

function pushOf({ group, name, value }: Input, weights: Model): number {
  return value * (own(weights[group], name) ?? 0);
}
