// Cuts JSON Lines, JSON arrays, indented objects and the lists in API responses into rows, for `JSON.parse` to read.
// A streaming JSON parser can't go on after a mistake. Here a broken row ends where the next one starts, so one cut-off
// line doesn't lose the rest of the file.
import type { Row } from '../types.js';

/** The first keys of a response that wraps its issues, and the keys of the list that holds them. */
const WRAPPER_KEYS = new Set(['items', 'nodes', 'edges', 'issues', 'data', 'repository', 'search']);
const LIST_KEYS = new Set(['items', 'nodes', 'edges', 'issues']);
const MAX_KEY_LENGTH = 12;
const END_OF_PLAIN_TEXT = /["\\\r\n]/g;

interface Place {
  /** From 1. */
  line: number;
  /** Of that line. */
  indent: number;
}

export async function* jsonRows(chunks: AsyncIterable<string>, maxLength: number): AsyncGenerator<Row> {
  const splitter = new RowSplitter(maxLength);
  for await (const chunk of chunks) yield* splitter.read(chunk);
  yield* splitter.end();
}

/** A row that has begun, and how far into JSON's strings and braces it is. */
class OpenRow {
  /** Undefined once it is longer than the limit. */
  text: string | undefined = '';
  /** How many braces are open. Always 0 in a row that is not an object. */
  depth = 0;
  inString = false;
  escaped = false;
  /** The last character outside strings that is not a space. */
  last = '';
  /** The start of the last string, which before a colon is a key. */
  key = '';
  /** The outermost key that we are under. */
  outerKey = '';
  /** It has a title or a body, so no list in it is a list of issues. */
  isIssue = false;
  /** It held a list of issues, and is no row itself. */
  isWrapper = false;
  /** Its keys are not indented, so a `{` that starts a line says nothing about where it ends. */
  isFlat = false;
  /** Where the next row starts if this one turns out to have been cut off. */
  next: (Place & { offset: number }) | undefined;

  constructor(readonly start: Place) {}

  follow(character: string): 'ends' | 'opens-list' | undefined {
    if (this.inString) {
      // No JSON string spans lines, so one that was never closed ends with its line.
      this.inString = !isLineEnd(character) && (this.escaped || character !== '"');
      this.escaped = this.inString && !this.escaped && character === '\\';
      return undefined;
    }
    if (character <= ' ') return undefined;
    const isValue = this.last === ':';
    this.last = character;
    if (character === '"') [this.inString, this.key] = [true, ''];
    if (character === '{') this.depth++;
    if (character === ':' && this.depth === 1) {
      this.outerKey = this.key;
      this.isIssue ||= this.key === 'title' || this.key === 'body';
    }
    if (character === '[' && isValue && !this.isIssue && WRAPPER_KEYS.has(this.outerKey) && LIST_KEYS.has(this.key)) {
      return 'opens-list';
    }
    return character === '}' && this.depth > 0 && --this.depth === 0 ? 'ends' : undefined;
  }

  /** Skips the characters of a string that can't end it, which are most of a file. Returns the index after them. */
  skipText(chunk: string, index: number): number {
    if (!this.inString || this.escaped) return index;
    END_OF_PLAIN_TEXT.lastIndex = index;
    const end = END_OF_PLAIN_TEXT.exec(chunk)?.index ?? chunk.length;
    if (this.key.length < MAX_KEY_LENGTH) this.key += chunk.slice(index, Math.min(end, index + MAX_KEY_LENGTH));
    return end;
  }
}

class RowSplitter {
  private line = 1;
  private indent = 0;
  private atLineStart = true;
  private previous = '';
  private inArray = false;
  private row: OpenRow | undefined;
  /** The response whose list we are in. It goes on after the list. */
  private wrapper: OpenRow | undefined;
  /** While text is read a second time, a line that may start a row does. So nothing is read a third time. */
  private rereading = false;
  private readonly rows: Row[] = [];

  constructor(private readonly maxLength: number) {}

  read(chunk: string): Row[] {
    this.scan(chunk);
    return this.rows.splice(0);
  }

  end(): Row[] {
    while (this.row) this.close(this.row);
    return this.rows.splice(0);
  }

  private scan(chunk: string): void {
    let start = 0;
    const keepUpTo = (row: OpenRow, end: number): void => {
      this.append(row, chunk.slice(start, end));
      start = end;
    };
    for (let index = 0; index < chunk.length; index++) {
      index = this.row?.skipText(chunk, index) ?? index;
      if (index === chunk.length) break;
      const character = chunk.charAt(index);
      if (this.row && this.atLineStart) keepUpTo(this.row, index);
      while (this.row && this.endsBefore(this.row, character)) {
        keepUpTo(this.row, index);
        this.close(this.row);
      }
      if (!this.row) {
        this.row = this.open(character);
        start = index;
      }
      const event = this.row?.follow(character);
      this.advance(character);
      if (!this.row || !event) continue;
      keepUpTo(this.row, index + 1);
      if (event === 'ends') this.close(this.row);
      else this.enterList(this.row);
    }
    if (!this.row) return;
    keepUpTo(this.row, chunk.length);
    if (this.row.next && (this.row.text?.length ?? 0) > this.maxLength) this.close(this.row);
  }

  /** Whether a row that no closing brace will end is over. */
  private endsBefore(row: OpenRow, character: string): boolean {
    if (row.depth === 0) return isLineEnd(character) || (this.inArray && ',]'.includes(character));
    if (!this.atLineStart || this.indent > row.start.indent || /[\s}\],:]/.test(character)) return false;
    row.isFlat ||= character === '"';
    if (character === '"') return false;
    if (this.rereading || !'[:,'.includes(row.last)) return true;
    // A value may start here, and so may a row. Only the rest will tell.
    if (!row.isFlat && row.text) row.next ??= { line: this.line, indent: this.indent, offset: row.text.length };
    return false;
  }

  private open(character: string): OpenRow | undefined {
    if (character === '[' || character === ']') this.inArray = character === '[';
    if (character === ']' && this.wrapper) {
      const { wrapper } = this;
      this.wrapper = undefined;
      return wrapper;
    }
    // `\s` includes the byte order marks that are left inside concatenated files.
    return /[\s[\],]/.test(character) ? undefined : new OpenRow({ line: this.line, indent: this.indent });
  }

  private enterList(wrapper: OpenRow): void {
    Object.assign(wrapper, { isWrapper: true, text: undefined, next: undefined });
    [this.wrapper, this.row, this.inArray] = [wrapper, undefined, true];
  }

  /** A row that may hold later ones keeps its text past the limit, until the end of the chunk. */
  private append(row: OpenRow, text: string): void {
    if (row.text === undefined) return;
    row.text = !row.next && row.text.length + text.length > this.maxLength ? undefined : row.text + text;
  }

  private close({ start: { line }, text, next, isWrapper }: OpenRow): void {
    this.row = undefined;
    if (isWrapper) return;
    const fits = text !== undefined && text.length <= this.maxLength;
    const row = fits ? parse(line, text) : { line, problem: `longer than ${this.maxLength / 2 ** 20} MB` };
    this.rows.push(row);
    if ('value' in row || !next || text === undefined) return;

    [this.line, this.indent, this.atLineStart, this.rereading] = [next.line, next.indent, true, true];
    this.scan(text.slice(next.offset));
    this.rereading = false;
  }

  private advance(character: string): void {
    if (isLineEnd(character)) {
      if (character === '\r' || this.previous !== '\r') this.line++;
      this.atLineStart = true;
      this.indent = 0;
    } else if (this.atLineStart) {
      if (character === ' ' || character === '\t') this.indent++;
      else this.atLineStart = false;
    }
    this.previous = character;
  }
}

function parse(line: number, text: string): Row {
  try {
    return { line, value: JSON.parse(text) };
  } catch {
    // The parser's own message quotes the row, which may hold a terminal's control characters.
    return { line, problem: 'not valid JSON' };
  }
}

function isLineEnd(character: string): boolean {
  return character === '\n' || character === '\r';
}
