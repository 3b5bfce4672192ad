// A failure's signature is its text with the parts that differ between reporters masked.

import { redact } from '../text/redact.js';

/** Fixed text, or the value that this reporter had in a masked place. */
export interface SignaturePart {
  text: string;
  mask?: Mask;
}

export interface SignedError {
  /** Redacted. */
  text: string;
  signature: string;
  /** Errors with one signature have the same parts, but for the masked values. */
  parts: SignaturePart[];
}

/** It ends before a name that follows an index, as in `layers.3.weight`. */
const NUMBER = String.raw`(?:v(?=\d+\.\d))?\d(?:(?:[\w+-]|\.(?![a-z_]{2,}\b))*[^\W_])?(?: (?:[KMGT]i?B|bytes)\b)?`;
const REDACTED = String.raw`\[(?:token|user|host)\]`;
const PATH_CHARACTER = String.raw`(?:${REDACTED}|[^\s'"\x60,;()[\]{}<>])`;
const PATH_START = String.raw`(?:[a-z]+:[\\/]|[.~]*/|\.*\\)`;

// Earlier masks win. Versions share a mask with numbers, since "2" and "2.5" turn up in the same place.
const MASKS = {
  path: [
    String.raw`(?<=['"])${PATH_START}[^'"]+(?=['"])`,
    // A relative path needs two slashes or an extension, so that "read/write" stays.
    String.raw`(?<![\w.~/\\-])(?:${PATH_START}|[\w.-]+[\\/](?=[\w-]+[\\/.]\w))${PATH_CHARACTER}+(?<![.:])`,
  ].join('|'),
  redacted: REDACTED,
  address: String.raw`\b0x[\da-f]+\b`,
  id: String.raw`\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}\b`,
  // Digits that end a name, as in "float32", belong to it. A list is one value, so that shapes of any rank agree.
  n: String.raw`(?<![a-z\d])(?:(?<=[\s([=])-)?${NUMBER}(?:, ?-?${NUMBER})*`,
};
type Mask = keyof typeof MASKS;

const MASK_NAMES = Object.keys(MASKS) as Mask[];
const VARIABLE = new RegExp(MASK_NAMES.map((name) => `(?<${name}>${MASKS[name]})`).join('|'), 'gi');
const MAX_LINE_LENGTH = 600;
// The end of a long message is mostly the reporter's data, and is often cut off.
const MAX_WORDS = 24;

/** Takes a failure's `text`. */
export function signatureOf(failureText: string): SignedError {
  const text = redact(cutAtWord(failureText).replace(/\s+/g, ' ').trim());
  const parts = shorten(splitParts(text));
  return { text, parts, signature: parts.map((part) => (part.mask ? `<${part.mask}>` : part.text)).join('') };
}

function cutAtWord(line: string): string {
  return line.length > MAX_LINE_LENGTH ? line.slice(0, Math.max(0, line.lastIndexOf(' ', MAX_LINE_LENGTH))) : line;
}

function splitParts(text: string): SignaturePart[] {
  const parts: SignaturePart[] = [];
  let end = 0;
  for (const match of text.matchAll(VARIABLE)) {
    parts.push({ text: text.slice(end, match.index) });
    parts.push({ text: match[0], mask: MASK_NAMES.find((name) => match.groups?.[name]) });
    end = match.index + match[0].length;
  }
  parts.push({ text: text.slice(end) });
  return parts;
}

/** Counts fixed words only, so that every wording of one error is cut at the same place. */
function shorten(parts: SignaturePart[]): SignaturePart[] {
  const kept: SignaturePart[] = [];
  let room = MAX_WORDS;
  for (const part of parts) {
    const words = part.mask ? [] : part.text.split(' ');
    if (words.length >= room) return [...kept, { text: words.slice(0, room).join(' ').trimEnd() }];
    kept.push(part);
    room -= words.length;
  }
  return kept;
}

/** A bare "AssertionError" or "KeyError: 3" says nothing about which problem it is. */
export function hasMessage({ parts }: SignedError): boolean {
  const words = parts.flatMap((part) => (part.mask ? [] : part.text.split(' ')));
  return words.filter((word) => /\p{L}/u.test(word)).length >= 2;
}
