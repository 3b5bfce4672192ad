/** Tells from two lines alone that a number, a path, a comment's mark or a word that readers look for was cut in two. */
import type { Wording } from '../wording.js';

const TAIL_LENGTH = 60;

const NUMBER_END = /\d\.?$/;
/** Not a line number in a traceback. */
const NUMBER_REST = /^(?:\.\d|\.?dev\d|\+c[pu]|\d(?!\d* {2,}[a-z]))/;
const LIST_ITEM = /^\d\d?[.)] /;
const UNFINISHED_VERSION = /[ v]\d+\.(?:\d+\.)?$/;
const VERSION_END = /\d\.\d+\.\d+$|[A-Za-z] \d+\.\d+$/;
const VERSION_START = /^\d+\.\d+(?:\.\d|$)/;

const COMMENT_MARK_REST = /^[-!>]/;
const COMMENT_MARK = /-\n->|--\n>|<\n!--|<!\n--|<!-\n-/;

const LAST_LETTERS = /(?<=([A-Za-z]+))/y;

const PATH_END = /[\\/][\w.-]+[\\/][\w.-]*$/;
const PATH_REST = /^(?:\w[\w.-]*[\\/][\w.-]+[\\/]|[\\/](?:site|dist)-packages|[.-]\w)/;

/** Words that any program's errors and version lists use. The catalogue adds those of particular programs. */
const COMMON_WORDS = new Set(
  `version versions python packages install installed installation successfully requirement requires required satisfied
  satisfies distribution found driver plugin release compilation compiled compiler built against compatible incompatible
  newer older runtime library reported removed deprecated supported memory error warning linux windows you have with
  this than and but for was`.split(/\s+/),
);

export function splitsToken(above: string, below: string, wording: Wording): boolean {
  const [end, start] = [above.slice(-TAIL_LENGTH), below.slice(0, TAIL_LENGTH)];
  if (COMMENT_MARK_REST.test(start) && COMMENT_MARK.test(`${end.slice(-3)}\n${start.slice(0, 3)}`)) return true;
  if (LIST_ITEM.test(start)) return !start.startsWith('1.') && !LIST_ITEM.test(above) && UNFINISHED_VERSION.test(end);
  return splitsNumber(end, start) || splitsWord(end, start, wording) || (PATH_REST.test(start) && PATH_END.test(end));
}

function splitsNumber(end: string, start: string): boolean {
  return NUMBER_REST.test(start) && NUMBER_END.test(end) && !(VERSION_START.test(start) && VERSION_END.test(end));
}

function splitsWord(end: string, start: string, wording: Wording): boolean {
  const halves = lettersAround(end, start);
  return halves !== undefined && isKnownWord(halves.join(''), wording);
}

/** Whether a word ends above and another starts below, though no space shows it. */
export function fallsBetweenWords(above: string, below: string, wording: Wording): boolean {
  const halves = lettersAround(above.slice(-TAIL_LENGTH), below.slice(0, TAIL_LENGTH));
  return halves !== undefined && halves.every((word) => isKnownWord(word, wording));
}

function isKnownWord(word: string, { words }: Wording): boolean {
  return COMMON_WORDS.has(word) || words.has(word);
}

function lettersAround(end: string, start: string): [string, string] | undefined {
  const second = /^[A-Za-z]+/.exec(start)?.[0];
  LAST_LETTERS.lastIndex = end.length;
  const first = second && LAST_LETTERS.exec(end)?.[1];
  return first && second ? [first.toLowerCase(), second.toLowerCase()] : undefined;
}
