/**
 * A copy of a text's UTF-16 codes. V8 keeps strings in many forms, and `charCodeAt` is several times slower in a loop
 * that has met them all.
 */
export function codesOf(text: string): Uint16Array {
  const { buffer, byteOffset } = Buffer.from(text, 'utf16le');
  return new Uint16Array(buffer, byteOffset, text.length);
}
