/** Undoes what terminals, browsers and word processors do to characters. No line break is added or removed. */
import { decodeHTMLStrict } from 'entities/decode';

// The escape character often arrives as a picture of itself, spelt out, or not at all.
const TERMINAL_CODE =
  // oxlint-disable-next-line no-control-regex
  /(?:[\x1b␛\ufffd←]|\^\[|\\(?:x1[bB]|033|e))\[[\d;?]{0,40}[A-Za-z]|\x1b\][^\x07\x1b\n]{0,500}(?:\x07|\x1b\\)|\x1b\(B|\[\d\d?(?:;\d{1,3}){0,8}m(?!\])/g;

const UNUSUAL =
  // oxlint-disable-next-line no-control-regex
  /[\0-\x08\v\f\x0e-\x1f\x7f\x85\xa0\xad\xb4\u2000-\u202f\u205f\u2060\u2212\u3000-\u3002\ufeff\uff01-\uff5e]/g;
const PLAIN = new Map(
  Object.entries({
    "'": '‘’‚‛´',
    '"': '“”„‟',
    '-': '‐‑‒−',
    ' ': '\v\f\x85\xa0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000',
    ',': '、',
  }).flatMap(([plain, forms]) => forms.split('').map((form) => [form, plain] as const)),
);
const VISIBLE = /[\u2013-\u2027。]/;
const FULL_WIDTH_START = 0xff01;
const FULL_WIDTH_OFFSET = 0xfee0;

// Text that passed through two escapers has `&amp;lt;`.
const ENTITY = /&(?:amp;){0,2}([A-Za-z][A-Za-z\d]{1,31};|#\d{1,7};|#[xX][\da-fA-F]{1,6};)/g;

export function plainCharacters(text: string): string {
  return text.normalize().replace(ENTITY, decodeEntity).replace(TERMINAL_CODE, '').replace(UNUSUAL, plainCharacter);
}

function decodeEntity(_: string, name: string): string {
  return decodeHTMLStrict(`&${name}`).replace(/[\r\n]/, ' ');
}

function plainCharacter(character: string): string {
  const plain = PLAIN.get(character);
  if (plain !== undefined) return plain;
  const code = character.charCodeAt(0);
  if (code >= FULL_WIDTH_START) return String.fromCharCode(code - FULL_WIDTH_OFFSET);
  return VISIBLE.test(character) ? character : '';
}
