// One pass over a text finds every key, however many keys there are, skipping white space and folding case.
//
// At each position the last few characters are hashed, and a small filter says whether any key ends so. Only then are
// keys compared. An Aho-Corasick automaton does the same job more slowly: see bench/literals.ts.

import { codesOf } from '../../support/codes.js';
import type { Budget } from '../limits.js';

// A 32-bit hash that is shifted left by this much for each character depends on the last 3, 5 or 11 characters alone.
// A key is filed under the longest ending that it has. A key that is shorter still is filed under its last character.
const SHIFT_FOR_3 = 11;
const SHIFT_FOR_5 = 7;
const SHIFT_FOR_11 = 3;

const MIN_ASCII_LENGTH = 3;
const LAST_ASCII = 127;
const NONE = -1;

/** Each ASCII code in lower case, or 0 for white space. Looking it up is faster than testing for either. */
const FOLDED = Uint8Array.from({ length: LAST_ASCII + 1 }, (_, code) =>
  code <= 32 ? 0 : code >= 65 && code <= 90 ? code + 32 : code,
);

const BLOCK_LENGTH = 512;
/** In a block of the text, each place at which a key may end, followed by that ending. A place has at most four. */
const STOPS = new Int32Array(2 * 4 * BLOCK_LENGTH);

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
  readonly #keys: readonly string[];
  /** The characters of all keys in one array, and where each key's start. Objects would lie all over memory. */
  readonly #codes: Uint16Array;
  readonly #bounds: Int32Array;
  readonly #filter: Int32Array;
  readonly #unusedBits: number;
  /** A hash table of keys' numbers: the first for each word of the filter, and for each key the next. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #endings: Int32Array;

  /** The keys must be distinct and searchable, in lower case and without white space. */
  constructor(keys: readonly string[]) {
    const bits = Math.ceil(Math.log2(keys.length + 2));
    this.#keys = keys;
    this.#codes = codesOf(keys.join(''));
    this.#bounds = new Int32Array(keys.length + 1);
    this.#filter = new Int32Array(2 ** bits);
    this.#unusedBits = 32 - bits;
    this.#first = new Int32Array(2 ** bits).fill(NONE);
    this.#next = new Int32Array(keys.length);
    this.#endings = new Int32Array(keys.length);
    // Backwards, so that the table lists the keys in order.
    this.#bounds[keys.length] = this.#codes.length;
    for (let id = keys.length - 1; id >= 0; id--) this.#add(id, keys[id] ?? '');
  }

  #add(id: number, key: string): void {
    const ending = endingOf(key);
    const hash = spread(ending);
    const word = hash >>> this.#unusedBits;
    this.#bounds[id] = (this.#bounds[id + 1] ?? 0) - key.length;
    this.#endings[id] = ending;
    this.#filter[word] = (this.#filter[word] ?? 0) | bitsOf(hash);
    this.#next[id] = this.#first[word] ?? NONE;
    this.#first[word] = id;
  }

  search(text: string, budget?: Budget): Hits {
    const { codes, offsets } = withoutSpace(text);
    const starts: Hits['starts'] = new Map();
    for (let from = 0; from < codes.length; from += BLOCK_LENGTH) {
      const count = findStops(codes, from, this.#filter, this.#unusedBits);
      for (let at = 0; at < count; at += 2) this.#compare(STOPS[at] ?? 0, STOPS[at + 1] ?? 0, codes, starts, budget);
    }
    return { starts, offsets };
  }

  /** Records each key with this ending that ends at `end`. */
  #compare(end: number, ending: number, codes: Uint16Array, starts: Hits['starts'], budget: Budget | undefined): void {
    for (let id = this.#first[spread(ending) >>> this.#unusedBits] ?? NONE; id !== NONE; id = this.#next[id] ?? NONE) {
      const start = this.#endings[id] === ending ? this.#startOf(id, codes, end, budget) : NONE;
      if (start !== NONE) record(starts, this.#keys[id] ?? '', start);
    }
  }

  /** Where a key starts, if it ends at `end`. */
  #startOf(id: number, codes: Uint16Array, end: number, budget: Budget | undefined): number {
    const keyCodes = this.#codes;
    const from = this.#bounds[id] ?? 0;
    const length = (this.#bounds[id + 1] ?? 0) - from;
    const start = end - length;
    let same = 0;
    if (start >= 0) while (same < length && keyCodes[from + same] === codes[start + same]) same++;
    budget?.spend(1 + same, this.#keys[id] ?? '');
    return same === length ? start : NONE;
  }
}

function record(starts: Hits['starts'], key: string, start: number): void {
  const found = starts.get(key);
  if (!found) starts.set(key, [start]);
  else if (found[found.length - 1] !== start) found.push(start);
}

function withoutSpace(text: string): { codes: Uint16Array; offsets: Int32Array } {
  const codes = codesOf(text);
  const offsets = new Int32Array(text.length);
  let count = 0;
  for (let index = 0, { length } = codes; index < length; index++) {
    const written = codes[index] ?? 0;
    const code = written > LAST_ASCII ? written : FOLDED[written];
    if (!code) continue;
    codes[count] = code;
    offsets[count++] = index;
  }
  return { codes: codes.subarray(0, count), offsets: offsets.subarray(0, count) };
}

/** Fills `STOPS` for one block, and tells how far. Comparing keys here would slow the whole loop. */
function findStops(codes: Uint16Array, from: number, filter: Int32Array, unusedBits: number): number {
  const to = Math.min(codes.length, from + BLOCK_LENGTH);
  let count = 0;
  let previous = 0;
  let last3 = 0;
  let last5 = 0;
  let last11 = 0;
  // The hashes need the characters before the block.
  for (let end = Math.max(1, from - 9); end <= to; end++) {
    const code = codes[end - 1] ?? 0;
    last3 = (last3 << SHIFT_FOR_3) ^ code;
    last5 = (last5 << SHIFT_FOR_5) ^ code;
    last11 = (last11 << SHIFT_FOR_11) ^ code;
    if (end > from) {
      if (mayEndKey(last3, filter, unusedBits)) count = addStop(count, end, last3);
      if (mayEndKey(last5, filter, unusedBits)) count = addStop(count, end, last5);
      if (mayEndKey(last11, filter, unusedBits)) count = addStop(count, end, last11);
      if ((code | previous) > LAST_ASCII) count = addStop(count, end, code);
    }
    previous = code;
  }
  return count;
}

function addStop(count: number, end: number, ending: number): number {
  STOPS[count] = end;
  STOPS[count + 1] = ending;
  return count + 2;
}

function endingOf(key: string): number {
  if (key.length < MIN_ASCII_LENGTH) return key.charCodeAt(key.length - 1);
  const shift = key.length >= 11 ? SHIFT_FOR_11 : key.length >= 5 ? SHIFT_FOR_5 : SHIFT_FOR_3;
  let hash = 0;
  for (let at = Math.max(0, key.length - 11); at < key.length; at++) hash = (hash << shift) ^ key.charCodeAt(at);
  return hash;
}

/** A Bloom filter, with an ending's two bits in one word. A larger one would not stay in the processor's cache. */
function mayEndKey(ending: number, filter: Int32Array, unusedBits: number): boolean {
  const hash = spread(ending);
  return (bitsOf(hash) & ~(filter[hash >>> unusedBits] ?? 0)) === 0;
}

/** Multiplying spreads all of a number's bits into the higher ones. */
function spread(ending: number): number {
  return Math.imul(ending, 0x9e3779b1);
}

function bitsOf(hash: number): number {
  return (1 << (hash >>> 10)) | (1 << (hash >>> 15));
}
