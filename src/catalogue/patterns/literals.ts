// One pass over a text finds every key, however many keys there are, skipping white space and folding case.
//
// At each position the last few characters are hashed, and a small filter says whether any key ends so. Only then are
// keys compared. An Aho-Corasick automaton does the same job more slowly: see bench/literals.ts.

import { cached } from '../../support/caching.js';
import type { Budget } from '../limits.js';

// A 32-bit hash that is shifted left by this much for each character depends on the last 3, 5 or 11 characters alone.
// A key is filed under the longest ending that it has.
const SHIFT_FOR_3 = 11;
const SHIFT_FOR_5 = 7;
const SHIFT_FOR_11 = 3;

const MIN_ASCII_LENGTH = 3;
const LAST_ASCII = 127;
const FILTER_SLOTS_FOR_A_KEY = 32;

export interface Hits {
  /** For each key that was found, where its occurrences start, counted without white space, in order. */
  starts: Map<string, number[]>;
  /** For each character that is not white space, its index in the text. */
  offsets: Int32Array;
}

/** Shorter keys are in almost any text, and would only slow the search. One Chinese character says enough. */
export function isSearchable(key: string): boolean {
  return key.length >= MIN_ASCII_LENGTH || key.charCodeAt(0) > LAST_ASCII;
}

export class Literals {
  readonly #filter: Uint8Array;
  readonly #unusedBits: number;
  readonly #keysByEnding = new Map<number, string[]>();
  /** The keys that are too short to have an ending, by their first character. */
  readonly #shortKeys = new Map<number, string[]>();

  /** The keys must be distinct and searchable, in lower case and without white space. */
  constructor(keys: readonly string[]) {
    const bits = Math.ceil(Math.log2((keys.length + 1) * FILTER_SLOTS_FOR_A_KEY));
    this.#filter = new Uint8Array(2 ** bits);
    this.#unusedBits = 32 - bits;
    for (const key of keys) {
      if (key.length < MIN_ASCII_LENGTH) {
        cached(this.#shortKeys, key.charCodeAt(0), () => []).push(key);
      } else {
        const ending = endingOf(key);
        this.#filter[slotOf(ending, this.#unusedBits)] = 1;
        cached(this.#keysByEnding, ending, () => []).push(key);
      }
    }
  }

  search(text: string, budget?: Budget): Hits {
    const { codes, offsets } = withoutSpace(text);
    const starts = new Map<string, number[]>();

    function compare(key: string, start: number): void {
      let same = 0;
      while (same < key.length && key.charCodeAt(same) === codes[start + same]) same++;
      budget?.spend(1 + same, key);
      if (same < key.length) return;
      const found = starts.get(key);
      if (!found) starts.set(key, [start]);
      else if (found.at(-1) !== start) found.push(start);
    }
    const compareEnding = (ending: number, end: number): void => {
      const keys = this.#keysByEnding.get(ending);
      if (keys) for (const key of keys) compare(key, end - key.length);
    };

    const filter = this.#filter;
    const unusedBits = this.#unusedBits;
    let last3 = 0;
    let last5 = 0;
    let last11 = 0;
    for (let at = 0; at < codes.length; at++) {
      const code = codes[at] ?? 0;
      last3 = (last3 << SHIFT_FOR_3) ^ code;
      last5 = (last5 << SHIFT_FOR_5) ^ code;
      last11 = (last11 << SHIFT_FOR_11) ^ code;
      if (filter[slotOf(last3, unusedBits)]) compareEnding(last3, at + 1);
      if (filter[slotOf(last5, unusedBits)]) compareEnding(last5, at + 1);
      if (filter[slotOf(last11, unusedBits)]) compareEnding(last11, at + 1);
      if (code > LAST_ASCII) for (const key of this.#shortKeys.get(code) ?? []) compare(key, at);
    }
    return { starts, offsets };
  }
}

function endingOf(key: string): number {
  const shift = key.length >= 11 ? SHIFT_FOR_11 : key.length >= 5 ? SHIFT_FOR_5 : SHIFT_FOR_3;
  let hash = 0;
  for (let at = Math.max(0, key.length - 11); at < key.length; at++) hash = (hash << shift) ^ key.charCodeAt(at);
  return hash;
}

/** Multiplying spreads all of a hash's bits into its highest ones. */
function slotOf(hash: number, unusedBits: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> unusedBits;
}

function withoutSpace(text: string): { codes: Uint16Array; offsets: Int32Array } {
  const codes = new Uint16Array(text.length);
  const offsets = new Int32Array(text.length);
  let count = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code <= 32) continue;
    codes[count] = code >= 65 && code <= 90 ? code + 32 : code;
    offsets[count++] = index;
  }
  return { codes: codes.subarray(0, count), offsets: offsets.subarray(0, count) };
}
