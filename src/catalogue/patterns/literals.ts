// One pass over a text finds every key, however many keys there are, skipping white space and folding case.
//
// At each position the last few characters are hashed, and a small filter says whether any key ends so. Only then are
// keys compared. An Aho-Corasick automaton does the same job more slowly: see bench/literals.ts.

import { cached } from '../../support/caching.js';
import { codesOf } from '../../support/codes.js';
import type { Budget } from '../limits.js';

// A 32-bit hash that is shifted left by this much for each character depends on the last 3, 5 or 11 characters alone.
// A key is filed under the longest ending that it has.
const SHIFT_FOR_3 = 11;
const SHIFT_FOR_5 = 7;
const SHIFT_FOR_11 = 3;

const MIN_ASCII_LENGTH = 3;
const LAST_ASCII = 127;
const FILTER_SLOTS_FOR_A_KEY = 32;

/** Each character code in lower case, or 0 for white space. Looking it up is faster than testing for either. */
const FOLDED = new Uint16Array(2 ** 16);
for (let code = 33; code < FOLDED.length; code++) FOLDED[code] = code >= 65 && code <= 90 ? code + 32 : code;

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
  /** The keys that are too short to have an ending, by their last character. */
  readonly #shortKeys = new Map<number, string[]>();

  /** The keys must be distinct and searchable, in lower case and without white space. */
  constructor(keys: readonly string[]) {
    const bits = Math.ceil(Math.log2((keys.length + 1) * FILTER_SLOTS_FOR_A_KEY));
    this.#filter = new Uint8Array(2 ** bits);
    this.#unusedBits = 32 - bits;
    for (const key of keys) {
      if (key.length < MIN_ASCII_LENGTH) {
        cached(this.#shortKeys, key.charCodeAt(key.length - 1), () => []).push(key);
      } else {
        const ending = endingOf(key);
        this.#filter[slotOf(ending, this.#unusedBits)] = 1;
        cached(this.#keysByEnding, ending, () => []).push(key);
      }
    }
  }

  search(text: string, budget?: Budget): Hits {
    const { codes, offsets } = withoutSpace(text);
    const search: Search = { codes, starts: new Map(), budget };
    const stops = stopsIn(codes, this.#filter, this.#unusedBits);
    for (let at = 0; at < stops.length; at += 2) {
      const end = stops[at] ?? 0;
      const ending = stops[at + 1] ?? 0;
      if (end > 0) compare(this.#keysByEnding.get(ending), end, search);
      else compare(this.#shortKeys.get(ending), -end, search);
    }
    return { starts: search.starts, offsets };
  }
}

function withoutSpace(text: string): { codes: Uint16Array; offsets: Int32Array } {
  const codes = codesOf(text);
  const offsets = new Int32Array(text.length);
  let count = 0;
  for (let index = 0, { length } = codes; index < length; index++) {
    const code = FOLDED[codes[index] ?? 0];
    if (!code) continue;
    codes[count] = code;
    offsets[count++] = index;
  }
  return { codes: codes.subarray(0, count), offsets: offsets.subarray(0, count) };
}

/**
 * Each place at which a key may end, followed by that ending. For a short key the place is negative.
 * Comparing here would slow the whole loop.
 */
function stopsIn(codes: Uint16Array, filter: Uint8Array, unusedBits: number): number[] {
  const stops: number[] = [];
  let previous = 0;
  let last3 = 0;
  let last5 = 0;
  let last11 = 0;
  for (let end = 1, { length } = codes; end <= length; end++) {
    const code = codes[end - 1] ?? 0;
    last3 = (last3 << SHIFT_FOR_3) ^ code;
    last5 = (last5 << SHIFT_FOR_5) ^ code;
    last11 = (last11 << SHIFT_FOR_11) ^ code;
    if (filter[slotOf(last3, unusedBits)]) stops.push(end, last3);
    if (filter[slotOf(last5, unusedBits)]) stops.push(end, last5);
    if (filter[slotOf(last11, unusedBits)]) stops.push(end, last11);
    if ((code | previous) > LAST_ASCII) stops.push(-end, code);
    previous = code;
  }
  return stops;
}

interface Search {
  /** The text so far, folded and without white space. */
  codes: Uint16Array;
  starts: Hits['starts'];
  budget: Budget | undefined;
}

/** Records each of these keys that ends at `end`. */
function compare(keys: string[] | undefined, end: number, { codes, starts, budget }: Search): void {
  if (!keys) return;
  for (const key of keys) {
    const start = end - key.length;
    let same = 0;
    if (start >= 0) while (same < key.length && key.charCodeAt(same) === codes[start + same]) same++;
    budget?.spend(1 + same, key);
    if (same < key.length) continue;
    const found = starts.get(key);
    if (!found) starts.set(key, [start]);
    else if (found[found.length - 1] !== start) found.push(start);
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
