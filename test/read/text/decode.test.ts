import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { decodeText, detectEncoding } from '../../../src/read/text/decode.js';

const TEXT = 'RuntimeError: no GPU 显卡\r\n';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['UTF-16LE without a mark', Buffer.from(TEXT, 'utf16le')],
  ['UTF-16BE without a mark', Buffer.from(TEXT, 'utf16le').swap16()],
])('decodes %s', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

it('keeps the rest of a log in a legacy code page', () => {
  expect(decodeText(Buffer.from('échec: no GPU', 'latin1'))).toBe('\ufffdchec: no GPU');
});

it('takes an empty file for blank text', () => expect(decodeText(new Uint8Array())).toBe(''));

it.each([
  ['an archive', gzipSync(Array.from({ length: 999 }, (_, index) => index ** 3).join())],
  ['zeros', Buffer.alloc(100)],
])('refuses %s', (_, bytes) => expect(decodeText(bytes)).toBeUndefined());

it('tells the encoding from a head that ends in the middle of a character', () => {
  expect(detectEncoding(Buffer.from('显卡').subarray(0, 4))).toBe('utf-8');
});
