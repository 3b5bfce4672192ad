// Turns a stream of bytes into the start and the end of its text. The middle is counted and let go.

import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import iconv from 'iconv-lite';
import { END_LENGTH, MAX_FILE_BYTES } from '../../read/attachments/limits.js';
import { countLines, endsOf } from '../../read/attachments/shorten.js';
import type { FileContent, FilePart } from '../../read/attachments/types.js';
import { detectEncoding, SAMPLE_BYTES } from '../../read/text/decode.js';
import { LimitError } from '../../support/limit-error.js';

type Bytes = AsyncIterable<Uint8Array>;

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);

/** Rejects only if the stream itself fails. */
export async function readEnds(stream: Bytes): Promise<FileContent> {
  try {
    const { head, all } = await peek(await unpacked(limited(stream)), SAMPLE_BYTES);
    const encoding = head.length === 0 ? 'utf-8' : detectEncoding(head);
    return encoding
      ? { parts: await partsOf(all, iconv.getDecoder(encoding as iconv.Encoding)) }
      : { skipped: 'not-text' };
  } catch (error) {
    if (error instanceof LimitError) return { skipped: 'too-large' };
    if (error instanceof Error && 'code' in error && String(error.code).startsWith('Z_'))
      return { skipped: 'not-text' };
    throw error;
  }
}

async function unpacked(stream: Bytes): Promise<Bytes> {
  const { head, all } = await peek(stream, GZIP_MAGIC.length);
  if (!head.subarray(0, GZIP_MAGIC.length).equals(GZIP_MAGIC)) return all;
  // A failure reaches whoever reads the last stream, so the callback has nothing to do.
  return limited(pipeline(all, createGunzip(), () => undefined));
}

async function* limited(stream: Bytes): Bytes {
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new LimitError('The file is too large');
    yield chunk;
  }
}

/** At least the first `size` bytes, if there are that many, and the whole stream with those still in it. */
async function peek(stream: Bytes, size: number): Promise<{ head: Buffer; all: Bytes }> {
  const rest = stream[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  for (let length = 0; length < size;) {
    const next = await rest.next();
    if (next.done) break;
    length += next.value.length;
    chunks.push(next.value);
  }
  const head = Buffer.concat(chunks);
  async function* all(): Bytes {
    yield head;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { head, all: all() };
}

async function partsOf(
  stream: Bytes,
  decoder: { write(bytes: Buffer): string; end(): string | undefined },
): Promise<FilePart[]> {
  let start: string | undefined;
  let text = '';
  let firstLine = 1;
  for await (const chunk of stream) {
    text += decoder.write(Buffer.from(chunk));
    if (text.length <= 2 * END_LENGTH) continue;
    start ??= text.slice(0, END_LENGTH);
    firstLine += countLines(text.slice(0, -END_LENGTH));
    text = text.slice(-END_LENGTH);
  }
  text += decoder.end() ?? '';
  if (start === undefined) return [{ firstLine, text }];

  return endsOf(start, { firstLine, text }, END_LENGTH);
}
