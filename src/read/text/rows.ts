import { plainCharacters } from './cleaning/characters.js';
import { takeLayout } from './logs/layout.js';
import type { Level } from './types.js';

/** A line of a post on its way to becoming a `Line`. It may be blank, and it keeps its Markdown. */
export interface TextRow {
  /** The line of the post that it came from. */
  line: number;
  /** All that stood before the text: quote marks, launchers' prefixes, loggers' headers, the side of a box. */
  prefix: string;
  /** The part of the prefix that loggers wrote. */
  header: string;
  level: Level | undefined;
  /** The column at which it would have been wrapped, where a box or a log's layout shows that. */
  margin: number | undefined;
  text: string;
}

const JSON_ESCAPE = /\\(?:u[\da-fA-F]{4}|[^])/g;
const TELLING_ESCAPE = /\\(?:[n"]|u[\da-fA-F]{4})/;
const ESCAPED = new Map(
  Object.entries({ n: '\n', r: '\r', t: '\t', b: '', f: ' ', '"': '"', "'": "'", '/': '/', '\\': '\\' }),
);
const WINDOWS_PATH = /(?<![\w\\])[C-H]:\\[nrtbf][a-z]/;
/** The quotes that open and close a string in JSON, with their punctuation. */
const STRING_QUOTE = /^\s{0,40}\[?"|(?<!\\)"(?:[:,] ?\[?"|[,}\] ]{0,8}$)/g;
/** A log inside JSON may be inside JSON again. */
const MAX_ESCAPE_DEPTH = 3;

export function splitRows(body: string): TextRow[] {
  const rows: TextRow[] = [];
  const text = plainCharacters(body);
  text.split(text.includes('\n') ? '\n' : '\r').forEach((written, index) => addRows(rows, written, index + 1, 0));
  takeLayout(rows);
  return rows;
}

function addRows(rows: TextRow[], written: string, line: number, depth: number): void {
  // One blank row ends a paragraph as well as many do.
  if (written === '' && rows.at(-1)?.text === '' && rows.at(-1)?.prefix === '') return;
  const text = written.endsWith('\r') ? written.slice(0, -1) : written;
  const unescaped = depth < MAX_ESCAPE_DEPTH ? unescapeJson(text) : undefined;
  if (unescaped !== undefined) {
    for (const piece of plainCharacters(unescaped).split('\n')) addRows(rows, piece, line, depth + 1);
  } else if (text.includes('\r')) {
    // A progress bar redraws itself after a bare carriage return, and an error may follow it.
    for (const piece of text.split('\r')) rows.push(toRow(piece, line));
  } else {
    rows.push(toRow(text, line));
  }
}

function toRow(text: string, line: number): TextRow {
  return { line, prefix: '', header: '', level: undefined, margin: undefined, text };
}

/** Undefined unless every backslash is an escape: `site-packages\numpy\core` has no line break in it. */
function unescapeJson(text: string): string | undefined {
  if (!text.includes('\\') || !TELLING_ESCAPE.test(text) || WINDOWS_PATH.test(text)) return undefined;
  let valid = true;
  const unescaped = text.replace(STRING_QUOTE, '\n').replace(JSON_ESCAPE, (escape) => {
    if (escape.length > 2) return String.fromCharCode(Number.parseInt(escape.slice(2), 16));
    const character = ESCAPED.get(escape.charAt(1));
    valid &&= character !== undefined;
    return character ?? escape;
  });
  return valid ? unescaped : undefined;
}
