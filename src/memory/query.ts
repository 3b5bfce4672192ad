// The words that we search the tracker for. GitHub's search drops symbols and wants every word, so they are few, and
// are those least likely to differ between two reports of one error.

import type { ErrorPrint } from './fingerprint.js';

/** How many results one search returns, and how many of the newest issues are read besides. */
export const PAGE = 100;

const MAX_WORDS = 6;
const ENOUGH_UNQUOTED = 4;
const MAX_WORD_LENGTH = 36;

/** Lower-case letters, digits and underscores only, so that no reporter's text can be a qualifier or an operator. */
export function searchWords({ words, quoted, generic, frames }: ErrorPrint): string[] {
  const usable = [...new Set(words)].filter(isSearchable);
  const unquoted = usable.filter((word) => !quoted.includes(word));
  const chosen = unquoted.length >= ENOUGH_UNQUOTED ? unquoted : usable;
  const ofFrame = generic ? (frames[0]?.toLowerCase().match(/[a-z_]\w*/g) ?? []).filter(isSearchable).slice(-1) : [];
  return [...new Set([...ofFrame, ...chosen])].slice(0, MAX_WORDS);
}

function isSearchable(word: string): boolean {
  return word.length > 2 && word.length <= MAX_WORD_LENGTH && !['and', 'not'].includes(word);
}
