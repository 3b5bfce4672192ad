import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';

// The two libraries would double the command's time and memory, so they are loaded only for a file that needs them.
const require = createRequire(import.meta.url);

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

/** UTF-16 and binary files have these, and logs don't. */
// oxlint-disable-next-line no-control-regex -- the codes are what it looks for
const NOT_IN_TEXT = /[\0-\x06\x10-\x1a\x1c-\x1f]/;

/** A file's text: UTF-8, or UTF-16 with or without a byte order mark. Undefined for binary. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const encoding = detectEncoding(bytes);
  if (encoding === 'utf-8') return new TextDecoder().decode(bytes);
  return encoding && (require('iconv-lite') as typeof import('iconv-lite')).decode(bytes, encoding);
}

/**
 * Tells from a file's first bytes, which may end in the middle of a character. Undefined for binary.
 * `others` are encodings to consider besides Unicode.
 */
export function detectEncoding(head: Uint8Array, others: readonly string[] = []): string | undefined {
  const bytes = Buffer.from(head.subarray(0, SAMPLE_BYTES));
  const sample = bytes.toString('latin1').replace(MISLEADING, 'a');
  if (isUtf8(bytes) && !NOT_IN_TEXT.test(sample)) return 'utf-8';
  const { chardet } = require('jschardet') as typeof import('jschardet');
  const options = { includeEncodings: [...UNICODE, ...others], noMatchEncoding: 'utf-8' };
  return chardet.detect(Buffer.from(sample, 'latin1'), options).encoding ?? undefined;
}
