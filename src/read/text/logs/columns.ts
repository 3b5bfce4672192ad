/** Takes a message out of its column, where a logger such as Rich's indents all its rows past the header. */
import type { TextRow } from '../rows.js';
import { takePrefix } from './prefixes.js';

/** Rich prints where a message was logged at the right of its first row, which shows how wide the column is. */
const PLACE_AT_RIGHT = /(?<= )[\w.-]{1,80}\.py:\d{1,6} *$/;
const PLACE_LENGTH = 120;
/** A smaller indent is more likely a traceback's or a list's. */
const MIN_INDENT = 8;

/** Takes a row whose header was just taken off. */
export function takeColumn(rows: readonly TextRow[], index: number): void {
  const first = rows[index];
  if (!first) return;
  let column = startOf(first);
  let end = index + 1;
  for (let row = rows[end]; row; row = rows[++end]) {
    if (hangsUnder(first, row)) column = Math.min(column, startOf(row));
    // A `\n` in a row was read as a line break, which doesn't end the column.
    else if (row.line === first.line || row.line !== rows[end - 1]?.line) break;
  }
  if (end === index + 1 && !first.text.includes('.py:')) return;

  let margin: number | undefined;
  for (const row of rows.slice(index, end)) {
    takePrefix(row, Math.min(column, startOf(row)) - row.prefix.length);
    const place = PLACE_AT_RIGHT.exec(row.text.slice(-PLACE_LENGTH))?.[0];
    const message = place ? row.text.slice(0, -place.length) : row.text;
    // With neither padding before it nor more rows after it, a place is part of the message.
    if (place && (message.endsWith('  ') || (row === first && end > index + 1))) {
      margin = column + message.length - 1;
      row.text = message;
    }
    row.text = row.text.trimEnd();
    row.level = first.level;
    row.margin = margin;
  }
}

function hangsUnder(first: TextRow, row: TextRow): boolean {
  return row.text.startsWith(' ') && startOf(row) >= Math.max(first.prefix.length, row.prefix.length + MIN_INDENT);
}

/** The column of a row's first visible character after its prefix. */
function startOf({ prefix, text }: TextRow): number {
  return prefix.length + text.length - text.trimStart().length;
}
