/**
 * Tells at once that most patterns can't match a text, so that it is read once and not once for each of them.
 *
 * A match contains its pattern's literal parts, and so every three characters in a row (trigram) of those. This notes
 * which trigrams a text has, and asks that of each pattern. Its "no" is certain; its "maybe" is left to the pattern.
 */
import { cached } from '../../support/caching.js';
import { codesOf } from '../../support/codes.js';

/** A pattern needs all the parts of one of its alternatives. A part is a trigram's slot, or what a group needs. */
type Needs = (number | Needs)[][];

const BITS_FOR_A_CHARACTER = 6;
const TRIGRAMS = 2 ** (3 * BITS_FOR_A_CHARACTER);
/** A post has a few thousand trigrams. A bit for each that is possible would take longer to clear than to fill. */
const SLOT_BITS = 16;

const needsByPattern = new WeakMap<RegExp, Int32Array>();

export class Trigrams {
  readonly #bits: Int32Array;

  constructor(text: string) {
    this.#bits = bitsOf(codesOf(text));
  }

  mayMatch(pattern: RegExp): boolean {
    const needs = cached(needsByPattern, pattern, needsOfPattern);
    return meets(this.#bits, needs, 0, needs.length);
  }
}

function bitsOf(codes: Uint16Array): Int32Array {
  const bits = new Int32Array(2 ** SLOT_BITS / 32);
  let trigram = 0;
  for (let index = 0, { length } = codes; index < length; index++) {
    trigram = shift(trigram, codes[index] ?? 0);
    const slot = slotOf(trigram);
    bits[slot >>> 5] = (bits[slot >>> 5] ?? 0) | (1 << slot);
  }
  return bits;
}

/** Whether the text has all the parts of one of the alternatives between two places of the flattened needs. */
function meets(bits: Int32Array, needs: Int32Array, start: number, end: number): boolean {
  for (let at = start; at < end;) {
    const next = at + 1 + (needs[at] ?? 0);
    at++;
    while (at < next) {
      const part = needs[at] ?? 0;
      const isMet = part >= 0 ? (bits[part >>> 5] ?? 0) & (1 << part) : meets(bits, needs, at + 1, at + 1 - part);
      if (!isMet) break;
      at += 1 - Math.min(0, part);
    }
    if (at === next) return true;
    at = next;
  }
  return false;
}

/** A letter keeps its last five bits, which ignores its case. The sixth tells it from digits and punctuation. */
function shift(trigram: number, code: number): number {
  return ((trigram << BITS_FOR_A_CHARACTER) | (code & 31) | ((code & 64) >>> 1)) & (TRIGRAMS - 1);
}

function slotOf(trigram: number): number {
  return Math.imul(trigram, 0x9e3779b1) >>> (32 - SLOT_BITS);
}

function needsOfPattern({ source }: RegExp): Int32Array {
  return Int32Array.from(flatten(needsOf(source.matchAll(TOKEN))));
}

/** One array is read far faster than many. An alternative follows its length, and a group its length made negative. */
function flatten(needs: Needs): number[] {
  if (needs.some((parts) => parts.length === 0)) return [0];
  return needs.flatMap((parts) => {
    const flat = parts.flatMap((part) => {
      if (typeof part === 'number') return part;
      const group = flatten(part);
      return group[0] === 0 ? [] : [-group.length, ...group];
    });
    return [flat.length, ...flat];
  });
}

/** One element of a pattern's source, with its quantifier. */
const TOKEN =
  /(?:(?<literal>\\[^\w]|[^\\[()|.^$\x7f-\uffff])|(?<opening>\((?:\?(?:<?[=!]|<\w+>|:))?)|\[(?:\\.|[^\]\\])*\]|\\(?:x..|u....|k<\w+>|\d+|.)|.)(?<quantifier>(?:[?*+]|\{\d+,?\d*\})\??)?/g;
const OPTIONAL = /^(?:[?*]|\{0)/;

/** Reads to the end of the group that it is in. A group that is optional needs nothing. */
function needsOf(tokens: Iterator<RegExpExecArray>): Needs {
  let parts: Needs[number] = [];
  const needs: Needs = [parts];
  let [trigram, length] = [0, 0];
  for (let next = tokens.next(); !next.done; next = tokens.next()) {
    const token = next.value[0];
    const { literal, opening, quantifier = '' } = next.value.groups ?? {};
    if (token.startsWith(')')) return OPTIONAL.test(quantifier) ? [[]] : needs;
    if (token === '|') needs.push((parts = []));
    if (opening) {
      const group = needsOf(tokens);
      if (!opening.endsWith('!')) parts.push(group);
    }
    length = literal && !quantifier ? length + 1 : 0;
    if (literal) trigram = shift(trigram, literal.charCodeAt(literal.length - 1));
    if (length >= 3) parts.push(slotOf(trigram));
  }
  return needs;
}
