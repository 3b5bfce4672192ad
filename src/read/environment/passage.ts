import { lastAtOrBefore } from '../../support/binary-search.js';
import type { Line } from '../text/types.js';

/** Lines as one text, so that a pattern can span a line break that is left from a wrap. */
export class Passage {
  readonly text: string;
  private readonly starts: Int32Array;

  constructor(readonly lines: readonly Line[]) {
    this.starts = new Int32Array(lines.length);
    let start = 0;
    const texts = lines.map(({ text }, index) => {
      this.starts[index] = start;
      start += text.length + 1;
      return text;
    });
    this.text = texts.join('\n');
  }

  /** The matches of a global pattern. A `needle` that each match contains spares most posts the search. */
  *matches(pattern: RegExp, needle?: string): Generator<RegExpExecArray> {
    if (needle !== undefined && !this.text.includes(needle)) return;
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
