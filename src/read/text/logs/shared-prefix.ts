/** Finds the prefix of an unknown logger by what neighbouring rows share. Their numbers may differ. */
import type { TextRow } from '../rows.js';
import { takeAsHeader, takePrefixes } from './prefixes.js';

const MAX_PREFIX_LENGTH = 200;
const ZERO = 48;

/** These start a line, so whatever stands before one was put there. */
const LINE_START = /Traceback \(most recent call last\)| {2}File "|\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d/;
/** It has a word or a number, ends where a prefix would, and is not an exception that quotes a traceback. */
const COULD_BE_PREFIX = /^(?!.*(?:Error|xception))(?=.*\w).*[\s\]|:]$/;
const MIN_ROWS_AT_LINE_START = 2;

/** A name in brackets, or in lower case with a mark after it. Not a file, a compiler's level or a field with a number. */
const TAG =
  /^ {0,8}(?:\[(?!pip|conda|[ xX]\])[^[\]]{1,100}\]:?|\((?!\d+\))[\w .:=/-]{1,60}\):?|(?!(?:error|warning|note|hint|fatal):|make|\S*\.so\b)[a-z\d][\w.@-]{0,60}(?:\[[\w.-]{1,40}\])?(?::| ?>{1,3}))(?: (?!\s*v?\d+\.\d)|$)/;
const MIN_ROWS_WITH_TAG = 3;

export function takeSharedPrefixes(rows: readonly TextRow[]): void {
  rows.forEach((row, index) => {
    if (row.margin !== undefined || !(startsAlike(row, rows[index + 1]) || startsAlike(row, rows[index - 1]))) return;
    const head = row.text.slice(0, MAX_PREFIX_LENGTH);
    const beforeLine = head.slice(0, Math.max(0, head.search(LINE_START)));
    if (COULD_BE_PREFIX.test(beforeLine) && takeShared(rows, index, beforeLine, MIN_ROWS_AT_LINE_START)) return;
    const tag = TAG.exec(head)?.[0];
    if (tag) takeShared(rows, index, tag, MIN_ROWS_WITH_TAG);
  });
}

/** A quick test that rules out most rows. An indented row has no prefix. */
function startsAlike({ text }: TextRow, other: TextRow | undefined): boolean {
  if (!other || text.length <= 3 || (text[0] !== other.text[0] && !isDigit(text, 0))) return false;
  return !text.startsWith('  ') && lengthOfLike(text.slice(0, 4), other.text) > 0;
}

/** Takes a prefix off all the rows around one that have it, if they are enough. */
function takeShared(rows: readonly TextRow[], index: number, prefix: string, minRows: number): boolean {
  const hasPrefix = (row: TextRow | undefined): boolean => row !== undefined && lengthOfLike(prefix, row.text) > 0;
  let [start, end] = [index, index + 1];
  while (hasPrefix(rows[start - 1])) start--;
  while (hasPrefix(rows[end])) end++;
  if (end - start < minRows) return false;
  for (const row of rows.slice(start, end)) {
    takeAsHeader(row, lengthOfLike(prefix, row.text));
    takePrefixes(row);
  }
  return true;
}

/** How much of a text's start is this prefix, with any numbers for its own. Zero if it starts otherwise. */
function lengthOfLike(prefix: string, text: string): number {
  let at = 0;
  for (let index = 0; index < prefix.length; index++) {
    if (!isDigit(prefix, index)) {
      // A prefix with nothing after it has often lost its last space.
      if (at === text.length && prefix.slice(index).trim() === '') break;
      if (prefix[index] !== text[at++]) return 0;
    } else if (!isDigit(prefix, index - 1)) {
      if (!isDigit(text, at)) return 0;
      while (isDigit(text, at)) at++;
    }
  }
  return at;
}

function isDigit(text: string, index: number): boolean {
  const code = index >= 0 && index < text.length ? text.charCodeAt(index) : 0;
  return code >= ZERO && code <= ZERO + 9;
}
