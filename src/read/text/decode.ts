import { createRequire } from 'node:module';
import iconv from 'iconv-lite';

// Its CommonJS build is one file, which loads in less than half the time of its modules.
const { chardet } = createRequire(import.meta.url)('jschardet') as typeof import('jschardet');

/** How much of a file the detector is shown. */
export const SAMPLE_BYTES = 65_536;

/** With no code page on offer, a log with one stray byte stays UTF-8, and only that byte is lost. */
const UNICODE = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];

/**
 * The detector would call a log binary for its terminal codes, or for starting with capitals such as the "BM" of a
 * bitmap. So it is shown a small letter in place of each.
 */
// oxlint-disable-next-line no-control-regex -- the codes are what it looks for
const MISLEADING = /[\x07\x08\x0e\x0f\x1bA-Z]/g;

/** A file's text: UTF-8, or UTF-16 with or without a byte order mark. Undefined for binary. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const encoding = detectEncoding(bytes);
  return encoding && iconv.decode(bytes, encoding);
}

/**
 * Tells from a file's first bytes, which may end in the middle of a character. Undefined for binary.
 * `others` are encodings to consider besides Unicode.
 */
export function detectEncoding(head: Uint8Array, others: readonly string[] = []): string | undefined {
  const sample = Buffer.from(head.subarray(0, SAMPLE_BYTES)).toString('latin1').replace(MISLEADING, 'a');
  const options = { includeEncodings: [...UNICODE, ...others], noMatchEncoding: 'utf-8' };
  return chardet.detect(Buffer.from(sample, 'latin1'), options).encoding ?? undefined;
}
