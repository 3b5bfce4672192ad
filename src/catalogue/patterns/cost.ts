// What a pattern will cost, estimated from its text. Compiling can take seconds, so it can't be the way to find out.

import { formatCount } from '../../support/numbers.js';
import { MAX_PATTERN_LENGTH, MAX_PLACEHOLDERS_IN_A_PATTERN, MAX_REGEX_LENGTH, MAX_UNICODE_CLASSES } from '../limits.js';
import type { TextPattern } from '../types.js';
import { PatternError } from './parse.js';

/** In the steps of a `Budget`. */
export interface Cost {
  toCompile: number;
  forACharacter: number;
}

const STEPS_TO_COMPILE_AN_INSTRUCTION = 50;
/** To ignore case, RE2 goes through every character of the class. */
const STEPS_TO_COMPILE_A_UNICODE_CLASS = 100_000;

const UNICODE_CLASS = /\\[pP]|-(?:\\x\{|\\?[\u0080-\uffff])/g;
const REGEX_TOKEN =
  /(?<empty>\\Q\\E|\(\?[a-zU-]*\))|\\Q.*?(?:\\E|$)|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]?|\{(?<least>\d+)(?:,(?<most>\d*))?\}|./gs;

/** Throws a PatternError if the pattern is past a limit. */
export function costOf(pattern: TextPattern): Cost {
  const template = typeof pattern === 'string' ? pattern : pattern.near;
  demand(template.length, MAX_PATTERN_LENGTH, 'characters');
  const placeholders = template.replaceAll('{{', '').split('{').length - 1;
  demand(placeholders, MAX_PLACEHOLDERS_IN_A_PATTERN, 'placeholders and gaps');
  if (typeof pattern === 'string') return costOfProgram(template.length + 10 * placeholders, 0);

  demand(pattern.regex.length, MAX_PATTERN_LENGTH, 'characters');
  const length = writtenOutLength(pattern.regex);
  demand(length, MAX_REGEX_LENGTH, 'characters once its repeats are written out');
  const classes = pattern.regex.match(UNICODE_CLASS)?.length ?? 0;
  demand(classes, MAX_UNICODE_CLASSES, 'Unicode classes and ranges');
  return costOfProgram(length, classes);
}

function costOfProgram(instructions: number, unicodeClasses: number): Cost {
  return {
    toCompile: instructions * STEPS_TO_COMPILE_AN_INSTRUCTION + unicodeClasses * STEPS_TO_COMPILE_A_UNICODE_CLASS,
    forACharacter: instructions,
  };
}

function demand(count: number, limit: number, what: string): void {
  if (count > limit) throw new PatternError(`it has more than ${formatCount(limit)} ${what}`);
}

/** RE2 compiles `(ab){3}` as `(ab)(ab)(ab)`. A class counts as one character. */
function writtenOutLength(regex: string): number {
  const groupStarts: number[] = [];
  let length = 0;
  let lastItem = 0;
  for (const { 0: token, groups: { empty, least, most } = {} } of regex.matchAll(REGEX_TOKEN)) {
    if (empty) continue;
    if (least) {
      const repeated = lastItem * Math.max(1, Number(least), Number(most ?? 0));
      length += repeated - lastItem;
      lastItem = repeated;
    } else if (!'*+?'.includes(token)) {
      if (token === '(') groupStarts.push(length);
      const own = token.startsWith('\\Q') ? token.length : 1;
      length += own;
      lastItem = token === ')' ? length - (groupStarts.pop() ?? 0) : 1;
    }
    if (!(length <= MAX_REGEX_LENGTH)) return Infinity;
  }
  return length;
}
