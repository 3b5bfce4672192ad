/**
 * Tells at once that most patterns can't match a text, so that it is read once and not once for each of them.
 *
 * A match contains its pattern's literal parts, and so every three characters in a row (trigram) of those. This notes
 * which trigrams a text has, and asks that of each pattern. Its "no" is certain; its "maybe" is left to the pattern.
 */
import { cached } from '../../support/caching.js';

/** A pattern needs all the parts of one of its alternatives. A part is a trigram, or what a group needs. */
type Needs = (number | Needs)[][];

const BITS_FOR_A_CHARACTER = 6;
const SLOTS = 2 ** (3 * BITS_FOR_A_CHARACTER);

const needsByPattern = new WeakMap<RegExp, Needs>();

export class Trigrams {
  readonly #bits = new Int32Array(SLOTS / 32);

  constructor(text: string) {
    const bits = this.#bits;
    let trigram = 0;
    for (let index = 0; index < text.length; index++) {
      trigram = shift(trigram, text.charCodeAt(index));
      bits[trigram >>> 5] = (bits[trigram >>> 5] ?? 0) | (1 << trigram);
    }
  }

  mayMatch(pattern: RegExp): boolean {
    return this.#has(cached(needsByPattern, pattern, ({ source }) => needsOf(source.matchAll(TOKEN))));
  }

  #has(needs: Needs): boolean {
    for (const parts of needs) if (this.#hasAll(parts)) return true;
    return false;
  }

  #hasAll(parts: Needs[number]): boolean {
    for (const part of parts) {
      if (typeof part === 'number' ? ((this.#bits[part >>> 5] ?? 0) & (1 << part)) === 0 : !this.#has(part))
        return false;
    }
    return true;
  }
}

/** A letter keeps its last five bits, which ignores its case. The sixth tells it from digits and punctuation. */
function shift(trigram: number, code: number): number {
  return ((trigram << BITS_FOR_A_CHARACTER) | (code & 31) | ((code & 64) >>> 1)) & (SLOTS - 1);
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
    if (length >= 3) parts.push(trigram);
  }
  return needs;
}
