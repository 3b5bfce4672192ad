// Streams the issues of an exported file.
import { TextDecoder } from 'node:util';
import { detectEncoding } from '../../read/text/decode.js';
import { MAX_REPORT_BYTES } from '../../read/text/read.js';
import type { PastIssue } from '../types.js';
import { readIssue } from './issue.js';
import { type Row, splitRows } from './json-rows.js';

/** A row that is not an issue. */
export interface BadRow {
  line: number;
  problem: string;
}

/** The file as a whole is not an export. */
class UnreadableExport extends Error {}

/** Bad rows are held back until a good one shows that this is an export at all, so the wrong file costs one line. */
export async function* readExport(
  bytes: AsyncIterable<Uint8Array>,
  onBadRow: (row: BadRow) => void,
): AsyncGenerator<PastIssue> {
  const badRows: BadRow[] = [];
  let isExport = false;
  for await (const row of splitRows(decode(bytes), MAX_REPORT_BYTES)) {
    const { issue, problem } = parseRow(row);
    if (problem) badRows.push({ line: row.line, problem });
    else isExport = true;
    if (isExport) badRows.splice(0).forEach((bad) => onBadRow(bad));
    if (issue) yield issue;
  }
  const [first] = badRows;
  if (first) {
    const expected = 'expected JSON Lines or a JSON array of objects with "title" and "body"';
    throw new UnreadableExport(`no row is an issue (line ${first.line}: ${first.problem}); ${expected}`);
  }
}

async function* decode(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of bytes) {
    decoder ??= decoderFor(chunk);
    yield decoder.decode(chunk, { stream: true });
  }
}

function decoderFor(head: Uint8Array): TextDecoder {
  const encoding = detectEncoding(head);
  if (!encoding) throw new UnreadableExport('it is a binary file, not JSON');
  return new TextDecoder(encoding);
}

function parseRow({ text }: Row): { issue?: PastIssue; problem?: string } {
  if (text === undefined) return { problem: `longer than ${MAX_REPORT_BYTES / 2 ** 20} MB` };
  try {
    return readIssue(JSON.parse(text));
  } catch {
    // The parser's own message quotes the row, which may hold a terminal's control characters.
    return { problem: 'not valid JSON' };
  }
}
