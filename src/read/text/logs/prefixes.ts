/** Moves what stands before a message from a row's text to its prefix. */
import type { TextRow } from '../rows.js';
import { readHeader } from './header.js';
import { launcherLength } from './launchers.js';

/** A container's log may hold a worker's, which holds a library's. */
const MAX_LOGGERS = 4;

export function takePrefixes(row: TextRow): void {
  for (let count = 0; count < MAX_LOGGERS; count++) {
    takePrefix(row, launcherLength(row.text));
    if (!takeHeader(row)) return;
  }
}

/** False if the row has no header. */
export function takeHeader(row: TextRow): boolean {
  const header = readHeader(row.text);
  if (!header) return false;
  row.level = header.level ?? row.level;
  takeAsHeader(row, header.length);
  return true;
}

/** An entry may quote a header's level or names, so those are kept. A time alone is of no use to it. */
export function takeAsHeader(row: TextRow, length: number): void {
  const header = row.text.slice(0, length);
  if (/[A-Za-z]{2}/.test(header)) row.header += header;
  takePrefix(row, length);
}

export function takePrefix(row: TextRow, length: number): void {
  if (length <= 0) return;
  row.prefix += row.text.slice(0, length);
  row.text = row.text.slice(length);
}
