// What can be said of one pattern alone: whether it compiles, what it captures, and whether it is specific.

import { cached } from '../../support/caching.js';
import { abridged } from '../limits.js';
import { compilePattern, type Slot } from '../patterns/compile.js';
import { costOf } from '../patterns/cost.js';
import { idOf } from '../patterns/outline.js';
import type { TextPattern } from '../types.js';
import type { UnplacedProblem } from './problems.js';

/** Words that are in any failure's output, and so tell no problem from another. */
const COMMON_WORDS =
  /traceback|mostrecentcalllast|(?:runtime|import|value|type|attribute|assertion|os|key)?error|exception|warning|fail(?:ed|ure)?|notfound|[^\w\u0080-\uffff]/g;
const SPECIFIC_BYTES = 7;

/** A pattern adds to its file's size: for itself, for each alternative, and for the work of compiling it. */
const SIZE_OF_A_PATTERN = 50;
const SIZE_OF_AN_ALTERNATIVE = 20;
const STEPS_FOR_A_UNIT_OF_SIZE = 50;

interface Checked {
  slots: Slot[];
  /** Why it doesn't compile. */
  fault?: UnplacedProblem;
  /** Why it can't find an entry that has no `when`. */
  tooBroad?: UnplacedProblem;
}

/** Compiles each pattern once, however many checks ask about it. */
export class PatternChecks {
  readonly #checked = new Map<string, Checked>();

  of(pattern: TextPattern): Checked {
    return cached(this.#checked, idOf(pattern), () => check(pattern));
  }
}

export function sizeOfPattern(pattern: TextPattern): number {
  const alternatives = (typeof pattern === 'string' ? pattern : pattern.near).split('|').length - 1;
  const size = SIZE_OF_A_PATTERN + SIZE_OF_AN_ALTERNATIVE * alternatives;
  try {
    return size + costOf(pattern).toCompile / STEPS_FOR_A_UNIT_OF_SIZE;
  } catch {
    // A pattern that is past a limit is never compiled, and `check` reports it.
    return size;
  }
}

function check(pattern: TextPattern): Checked {
  const at = typeof pattern === 'string' ? pattern : pattern.regex;
  try {
    const compiled = compilePattern(pattern);
    const slots = compiled.slots();
    const bytes =
      typeof pattern === 'string'
        ? compiled.clauses.reduce((sum, { keys }) => sum + Math.min(...keys.map(specificBytes)), 0)
        : specificBytes(at.toLowerCase().replace(/\\./g, ''));
    if (bytes >= SPECIFIC_BYTES) return { slots };
    const message = `the pattern "${abridged(at)}" is too broad: keep more of the message, or add a "when"`;
    return { slots, tooBroad: { at, message } };
  } catch (error) {
    return {
      slots: [],
      fault: { at, message: `bad pattern "${abridged(at)}": ${abridged((error as Error).message)}` },
    };
  }
}

function specificBytes(text: string): number {
  return Buffer.byteLength(text.replace(COMMON_WORDS, ''));
}
