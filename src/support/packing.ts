// For long texts that wait in memory.

import { deflateRawSync, inflateRawSync } from 'node:zlib';

export function pack(text: string): Uint8Array {
  // A copy, since zlib's result is a view of a larger buffer.
  return new Uint8Array(deflateRawSync(text, { level: 1 }));
}

export function unpack(packed: Uint8Array): string {
  return inflateRawSync(packed).toString();
}
