// What keeps one repository's files from stalling a server that it shares. `docs/entries.md` lists these limits.

import { LimitError } from '../support/limit-error.js';

/** In characters. An alias counts as what it stands for, and a pattern also as the work of compiling it. */
export const MAX_FILE_SIZE = 1_000_000;
export const MAX_SIZE_OF_100_FILES = 3_000_000;
export const MAX_ALIASES = 200;
/** Of maps and lists in a file. */
export const MAX_NESTING = 40;
/** Of a key, of a name in a placeholder, and of a range or a word in a condition. */
export const MAX_NAME_LENGTH = 300;
export const MAX_PROBLEMS_IN_A_FILE = 20;

export const MAX_PATTERN_LENGTH = 3000;
export const MAX_PLACEHOLDERS_IN_A_PATTERN = 40;
/** With its counted repeats written out. */
export const MAX_REGEX_LENGTH = 10_000;
export const MAX_UNICODE_CLASSES = 10;
/** With its signals written out. */
export const MAX_PATTERNS_OF_AN_ENTRY = 1000;

/** Of a text once it is filled in. */
export const MAX_TEXT_LENGTH = 200_000;
/** Of values that are each worked out from the next. */
export const MAX_CHAIN_LENGTH = 30;

const STEPS_FOR_A_POST = 12_000_000;
const STEPS_FOR_A_CHARACTER = 50;

/**
 * The work that one post may cost. Files that keep each limit above can still be slow together, on a post that was
 * written for them. Work is counted rather than timed, so that the same post always has the same outcome.
 * A step is about what RE2 does for one instruction and one character.
 */
export class Budget {
  #left: number;

  constructor(postLength: number) {
    this.#left = STEPS_FOR_A_POST + STEPS_FOR_A_CHARACTER * postLength;
  }

  /** Call it before the work. `subject` is the pattern or the name that the work is for. */
  spend(steps: number, subject: string): void {
    this.#left -= steps;
    if (this.#left >= 0) return;
    throw new LimitError(
      `the repository's entries need too much work on this post, and were stopped at "${abridged(subject)}": use fewer or simpler patterns and conditions`,
    );
  }
}

/** Short enough to quote in a message. */
export function abridged(text: string): string {
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}
