// Cuts JSON Lines, JSON arrays and pretty-printed objects into rows without parsing them. A JSON parser, streaming or
// not, stops at the first mistake; here a broken row ends where the next one starts, and costs no others.

export interface Row {
  /** Where it starts, from 1. */
  line: number;
  /** Undefined if it is longer than the limit. */
  text: string | undefined;
}

interface OpenRow extends Row {
  /** Of the line on which it starts. */
  indent: number;
  /** How many braces are open. Always 0 in a row that is not an object. */
  depth: number;
  inString: boolean;
  escaped: boolean;
}

export async function* splitRows(chunks: AsyncIterable<string>, maxLength: number): AsyncGenerator<Row> {
  const splitter = new RowSplitter(maxLength);
  for await (const chunk of chunks) yield* splitter.read(chunk);
  yield* splitter.end();
}

class RowSplitter {
  private line = 1;
  private indent = 0;
  private atLineStart = true;
  private previous = '';
  private inArray = false;
  private row: OpenRow | undefined;

  constructor(private readonly maxLength: number) {}

  read(chunk: string): Row[] {
    const rows: Row[] = [];
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      const character = chunk.charAt(index);
      if (this.row && this.endsBefore(this.row, character)) rows.push(this.close(this.row, chunk.slice(start, index)));
      if (!this.row) {
        this.row = this.open(character);
        start = index;
      }
      if (this.row && endsWith(this.row, character)) rows.push(this.close(this.row, chunk.slice(start, index + 1)));
      this.advance(character);
    }
    if (this.row) this.append(this.row, chunk.slice(start));
    return rows;
  }

  end(): Row[] {
    return this.row ? [this.close(this.row, '')] : [];
  }

  /** Whether a row that no closing brace will end is over. */
  private endsBefore(row: OpenRow, character: string): boolean {
    if (row.depth === 0) return isLineEnd(character) || (this.inArray && ',]'.includes(character));
    return this.atLineStart && this.indent <= row.indent && !/[\s"}\],]/.test(character);
  }

  private open(character: string): OpenRow | undefined {
    if (character === '[' || character === ']') this.inArray = character === '[';
    // `\s` includes the byte order marks that are left inside concatenated files.
    if (/[\s[\],]/.test(character)) return undefined;
    return { line: this.line, text: '', indent: this.indent, depth: 0, inString: false, escaped: false };
  }

  private append(row: OpenRow, text: string): void {
    if (row.text === undefined) return;
    row.text = row.text.length + text.length > this.maxLength ? undefined : row.text + text;
  }

  private close(row: OpenRow, rest: string): Row {
    this.append(row, rest);
    this.row = undefined;
    return { line: row.line, text: row.text };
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

/** Follows strings and braces, and says whether this character closes the row's object. */
function endsWith(row: OpenRow, character: string): boolean {
  if (row.inString) {
    // No JSON string spans lines, so one that was never closed ends with its line.
    row.inString = !isLineEnd(character) && (row.escaped || character !== '"');
    row.escaped = row.inString && !row.escaped && character === '\\';
    return false;
  }
  if (character === '"') row.inString = true;
  if (character === '{') row.depth++;
  return character === '}' && row.depth > 0 && --row.depth === 0;
}

function isLineEnd(character: string): boolean {
  return character === '\n' || character === '\r';
}
