// How much of an entry's answer the post already holds. Nobody wants to be told what they have just said.

import type { Entry } from '../catalogue/types.js';
import { keyWordsOf } from '../read/text/words.js';
import { cached } from '../support/caching.js';
import type { CandidateInPost } from './types.js';

/** A variable, an option or a function, which nobody types by chance. */
const TERM = /\b[a-z][a-z\d]*(?:[_.][a-z][a-z\d]*)+\b/g;
const PLACEHOLDER_OR_LINK = /\{[^{}]*\}|https?:\S+/g;
const MAX_LINES = 300;
const MAX_LINE_LENGTH = 1000;

interface Wording {
  terms: string[];
  words: Set<string>;
}

const wordings = new WeakMap<Entry, Wording>();

function wordingOf(entry: Entry): Wording {
  return cached(wordings, entry, ({ explanation, workarounds }) => {
    const plain = (text: string): string => text.replace(PLACEHOLDER_OR_LINK, ' ').toLowerCase();
    const steps = workarounds.map(({ text, run = '' }) => plain(`${text} ${run}`));
    const texts = [...explanation.map(({ text }) => plain(text)), ...steps];
    return {
      terms: [...new Set(steps.flatMap((text) => text.match(TERM) ?? []))],
      words: new Set(texts.flatMap((text) => [...keyWordsOf(text)])),
    };
  });
}

/** The reporter names something from the workarounds, and didn't copy it from the error. */
export function namesCure({ candidate, post: { report } }: CandidateInPost): boolean {
  const { terms } = wordingOf(candidate.entry);
  if (terms.length === 0) return false;
  const printed = new Set(report.failures.all.flatMap(({ lines }) => lines));
  return report.lines.slice(0, MAX_LINES).some((line) => {
    if (printed.has(line) || line.level !== undefined || candidate.covers(line)) return false;
    const text = line.text.slice(0, MAX_LINE_LENGTH).toLowerCase();
    return terms.some((term) => text.includes(term));
  });
}

/** How many of the answer's words are in the reporter's sentences, apart from those of the message. */
export function answerWordsUsed({ candidate, placement, post }: CandidateInPost): number {
  const { words } = wordingOf(candidate.entry);
  const used = new Set([post.title, ...post.account].flatMap((text) => [...keyWordsOf(text)]));
  const printed = [...candidate.matches, ...placement.lines.filter(({ kind }) => kind === 'output')];
  for (const { text } of printed) for (const word of keyWordsOf(text)) used.delete(word);
  return [...used].filter((word) => words.has(word)).length;
}
