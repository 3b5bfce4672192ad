import { lastAtOrBefore } from '../../support/binary-search.js';
import type { Line } from '../text/types.js';
import { Trigrams } from './trigrams.js';

const DOTTED_NUMBER = /\d\.\d/;

/** Lines as one text, so that a pattern can span a line break that is left from a wrap. */
export class Passage {
  readonly text: string;
  private readonly starts: number[] = [];
  private rowStarts: number[] | undefined;
  private trigrams: Trigrams | undefined;

  constructor(readonly lines: readonly Line[]) {
    let start = 0;
    const texts = lines.map(({ text }) => {
      this.starts.push(start);
      start += text.length + 1;
      return text;
    });
    this.text = texts.join('\n');
  }

  /** False only if the pattern can't match. */
  mayMatch(pattern: RegExp): boolean {
    return (this.trigrams ??= new Trigrams(this.text)).mayMatch(pattern);
  }

  /** The matches of a global pattern. */
  matches(pattern: RegExp): Iterable<RegExpExecArray> {
    return this.mayMatch(pattern) ? this.search(pattern) : [];
  }

  /** The matches of a sticky pattern at the starts of the lines that have a version. Most lines have none. */
  rows(pattern: RegExp): RegExpExecArray[] {
    const rows: RegExpExecArray[] = [];
    if (!this.mayMatch(pattern)) return rows;
    this.rowStarts ??= this.starts.filter((_, index) => DOTTED_NUMBER.test(this.lines[index]?.text ?? ''));
    for (const start of this.rowStarts) {
      pattern.lastIndex = start;
      const match = pattern.exec(this.text);
      if (match) rows.push(match);
    }
    return rows;
  }

  private *search(pattern: RegExp): Generator<RegExpExecArray> {
    // `matchAll` would copy the pattern, which costs more than searching a short post.
    pattern.lastIndex = 0;
    for (let match = pattern.exec(this.text); match; match = pattern.exec(this.text)) yield match;
  }

  /** The index of the line that has this offset. */
  indexAt(offset: number): number {
    return Math.max(0, lastAtOrBefore(this.starts, offset));
  }

  lineAt(offset: number): Line {
    const line = this.lines[this.indexAt(offset)];
    if (!line) throw new RangeError('An empty passage has no lines');
    return line;
  }

  startOf(index: number): number {
    return this.starts[index] ?? this.text.length;
  }

  /** Up to `length` characters of the same line that come before an offset. */
  before(offset: number, length: number): string {
    return this.text.slice(Math.max(offset - length, this.startOf(this.indexAt(offset))), offset);
  }

  /** Up to `length` characters of the same line, from an offset on. */
  after(offset: number, length: number): string {
    const text = this.text.slice(offset, offset + length);
    const end = text.indexOf('\n');
    return end < 0 ? text : text.slice(0, end);
  }
}
