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

it.each([
  ['colours', '\u001b[31mERROR\u001b[0m no GPU\n'.repeat(9)],
  ['a progress bar drawn with backspaces', `1/10 [=>....] - loss: 0.1${'\b'.repeat(25)}\n`.repeat(9)],
  ['a first word that starts like a bitmap', 'BM25 fails'],
  ['a declaration of another encoding', '# -*- coding: latin-1 -*-\n显卡'],
  ['its first letter outside ASCII far from the start', `${'a line\n'.repeat(20_000)}显卡`],
])('reads a log with %s', (_, text) => expect(decodeText(Buffer.from(text))).toBe(text));

it('loses only the stray byte of a log in UTF-8', () => {
  expect(decodeText(Buffer.concat([Buffer.from(TEXT), Buffer.of(0xe9), Buffer.from(TEXT)]))).toBe(
    `${TEXT}\ufffd${TEXT}`,
  );
});

it('takes an empty file for blank text', () => expect(decodeText(new Uint8Array())).toBe(''));

it.each([
  ['an archive', gzipSync(Array.from({ length: 999 }, (_, index) => index ** 3).join())],
  ['zeros', Buffer.alloc(100)],
])('refuses %s', (_, bytes) => expect(decodeText(bytes)).toBeUndefined());

it('tells the encoding from a head that ends in the middle of a character', () => {
  expect(detectEncoding(Buffer.from('显卡').subarray(0, 4))).toBe('utf-8');
});
