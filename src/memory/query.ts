// The words that we search the tracker for. GitHub's search drops symbols and wants every word, so they are few, and
// are those least likely to differ between two reports of one error. They have only lower-case letters, digits and
// underscores, so no reporter's text can become a qualifier or an operator.

import { type ErrorPrint, type Fingerprint, WORD } from './fingerprint.js';

/** How many results one search returns, and how many of the newest issues are read besides. */
export const PAGE = 100;

/** Six words of this length, and one of ours, stay within the 256 characters that a query may have. */
const MAX_WORDS = 6;
const MAX_WORD_LENGTH = 36;
const ENOUGH_UNQUOTED = 4;
const ENOUGH_OPENING = 2;

/** For earlier reports. A generic message would bring up hundreds, so the function that raised it is wanted too. */
export function searchWords(error: ErrorPrint & Pick<Fingerprint, 'opening'>): string[] {
  const { generic, site, frames, opening } = error;
  const ofOpening = opening === undefined ? [] : messageWords({ ...error, words: opening.split(' ') });
  if (ofOpening.length >= ENOUGH_OPENING) return ofOpening;
  const ofFrame =
    generic && !site
      ? wordsIn(frames[0] ?? '')
          .filter(isSearchable)
          .slice(-1)
      : [];
  return [...new Set([...ofFrame, ...messageWords(error)])].slice(0, MAX_WORDS);
}

export function messageWords({ text, words, quoted }: ErrorPrint): string[] {
  // Masking the number in "worker_3" leaves a word that no post has.
  const whole = new Set(wordsIn(text));
  const usable = [...new Set(words)].filter((word) => whole.has(word) && isSearchable(word));
  const unquoted = usable.filter((word) => !quoted.includes(word));
  return (unquoted.length >= ENOUGH_UNQUOTED ? unquoted : usable).slice(0, MAX_WORDS);
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

export function isSearchable(word: string): boolean {
  return word.length > 2 && word.length <= MAX_WORD_LENGTH && /\D/.test(word) && word !== 'and' && word !== 'not';
}
