// Streams the issues of an exported file.
import iconv from 'iconv-lite';
import { detectEncoding, SAMPLE_BYTES } from '../../read/text/decode.js';
import { MAX_REPORT_BYTES } from '../../read/text/read.js';
import type { PastIssue, Row } from '../types.js';
import { readIssue, unreadDetails } from './issue.js';
import { jsonRows } from './json-rows.js';
import { findHeader, tableRows } from './table-rows.js';

/** A row that is not an issue. */
export interface BadRow {
  line: number;
  problem: string;
  /** The row is an issue after all, and only a detail is left out. */
  kept?: true;
}

/** A file that starts with this many bad rows is no export, and the rest of it is not read. */
const MAX_LEADING_BAD_ROWS = 1000;
const EXPECTED = 'expected JSON, JSON Lines, CSV or TSV, with "title" and "body"';
const ADVICE = {
  date: 'write them as 2025-01-31',
  number: 'only a row with a whole number gets links to earlier ones',
};
const STARTS_AS_JSON = /^\s*(?:\{|\[\s*[{[\]])/;

/**
 * Throws if the file as a whole is no export. Bad rows are held back until a good one shows that it is one, so that
 * the wrong file gets one message and not one for each line.
 */
export async function* readExport(
  bytes: AsyncIterable<Uint8Array>,
  onBadRow: (row: BadRow) => void,
): AsyncGenerator<PastIssue> {
  const badRows: BadRow[] = [];
  let isExport = false;
  const unnoted = new Set(['date', 'number'] as const);
  for await (const row of rowsOf(bytes)) {
    const { issue, problem } = 'value' in row ? readIssue(row.value) : { issue: undefined, problem: row.problem };
    if (problem) badRows.push({ line: row.line, problem });
    else isExport = true;
    const unread = issue && 'value' in row ? unreadDetails(row.value, issue) : {};
    for (const detail of unnoted) {
      const example = unread[detail];
      if (example === undefined) continue;
      unnoted.delete(detail);
      const note = `${detail}s such as ${JSON.stringify(example.slice(0, 40))} are left out: ${ADVICE[detail]}`;
      badRows.push({ line: row.line, problem: note, kept: true });
    }
    if (isExport) badRows.splice(0).forEach((bad) => onBadRow(bad));
    if (badRows.length >= MAX_LEADING_BAD_ROWS) break;
    if (issue) yield issue;
  }
  const [first] = badRows;
  if (!first) return;
  const rows = badRows.length < MAX_LEADING_BAD_ROWS ? 'no row' : `none of the first ${MAX_LEADING_BAD_ROWS} rows`;
  throw new Error(`${rows} is an issue (line ${first.line}: ${first.problem}); ${EXPECTED}`);
}

/** The file's start tells its encoding and its format. */
async function* rowsOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Row> {
  const source = bytes[Symbol.asyncIterator]();
  try {
    const head = await readHead(source);
    // Excel saves CSV in Windows-1252.
    const encoding = detectEncoding(head, ['ascii', 'cp1252']);
    if (!encoding) throw new Error(`it is a binary file; ${EXPECTED}`);
    // A start in plain ASCII is also the start of a file in UTF-8.
    const decoder = iconv.getDecoder(encoding === 'ascii' ? 'utf-8' : encoding);
    const start = decoder.write(head);

    async function* text(from: number): AsyncGenerator<string> {
      yield start.slice(from);
      for await (const chunk of { [Symbol.asyncIterator]: () => source }) yield decoder.write(Buffer.from(chunk));
      yield decoder.end() ?? '';
    }

    const header = STARTS_AS_JSON.test(start) ? undefined : findHeader(start);
    yield* header ? tableRows(text(header.end), header, MAX_REPORT_BYTES) : jsonRows(text(0), MAX_REPORT_BYTES);
  } finally {
    await source.return?.();
  }
}

/** A pipe can deliver its first bytes in pieces too small to tell anything from. */
async function readHead(source: AsyncIterator<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for (let size = 0; size < SAMPLE_BYTES;) {
    const next = await source.next();
    if (next.done) break;
    chunks.push(next.value);
    size += next.value.length;
  }
  return Buffer.concat(chunks);
}
