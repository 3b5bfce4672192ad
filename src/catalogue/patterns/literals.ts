// One pass over a text finds every key, however many keys there are, skipping white space and folding case.
//
// At each position the next few characters are hashed, and a small filter says whether any key begins so. If one may,
// more characters are hashed, and only at the end are keys compared. An Aho-Corasick automaton does the same job, but
// is slower to build at each start of the command, and too large for the processor's cache.

import { cached } from '../../support/caching.js';

/** The lengths at which the filter is asked. A key is filed under the longest that it has. */
const LENGTHS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48];
const MIN_ASCII_LENGTH = 3;
const FIRST_ASCII_STEP = LENGTHS.indexOf(MIN_ASCII_LENGTH);
const LAST_ASCII = 127;

/** What the filter knows of a hash: some key goes on from here, or is filed here. */
const CONTINUES = 1;
const FILED = 2;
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
  readonly #shift: number;
  readonly #keysByHash = new Map<number, string[]>();

  /** The keys must be distinct and searchable, in lower case and without white space. */
  constructor(keys: readonly string[]) {
    const bits = Math.ceil(Math.log2((keys.length + 1) * FILTER_SLOTS_FOR_A_KEY));
    this.#filter = new Uint8Array(2 ** bits);
    this.#shift = 32 - bits;
    for (const key of keys) this.#file(key);
  }

  search(text: string): Hits {
    const { codes, offsets } = withoutSpace(text);
    const starts = new Map<string, number[]>();
    const filter = this.#filter;
    const shift = this.#shift;
    for (let start = 0; start < codes.length; start++) {
      let hash = 0;
      let end = start;
      for (let step = (codes[start] ?? 0) > LAST_ASCII ? 0 : FIRST_ASCII_STEP; step < LENGTHS.length; step++) {
        const stop = start + (LENGTHS[step] ?? 0);
        if (stop > codes.length) break;
        while (end < stop) hash = mix(hash, codes[end++] ?? 0);
        const marks = filter[hash >>> shift] ?? 0;
        if (marks & FILED) this.#collect(hash, codes, start, starts);
        if (!(marks & CONTINUES)) break;
      }
    }
    return { starts, offsets };
  }

  #file(key: string): void {
    let hash = 0;
    let end = 0;
    for (let step = 0; end < key.length; step++) {
      for (const stop = LENGTHS[step] ?? 0; end < stop;) hash = mix(hash, key.charCodeAt(end++));
      const isLast = (LENGTHS[step + 1] ?? Infinity) > key.length;
      const slot = hash >>> this.#shift;
      this.#filter[slot] = (this.#filter[slot] ?? 0) | (isLast ? FILED : CONTINUES);
      if (isLast) break;
    }
    cached(this.#keysByHash, hash, () => []).push(key);
  }

  #collect(hash: number, codes: Uint16Array, start: number, starts: Hits['starts']): void {
    for (const key of this.#keysByHash.get(hash) ?? []) {
      // From the end, where keys that are filed together differ.
      let index = key.length - 1;
      while (index >= 0 && key.charCodeAt(index) === codes[start + index]) index--;
      if (index >= 0) continue;
      const found = starts.get(key);
      if (!found) starts.set(key, [start]);
      else if (found.at(-1) !== start) found.push(start);
    }
  }
}

function mix(hash: number, code: number): number {
  return Math.imul((hash ^ (hash >>> 15)) + code, 0x9e3779b1);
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
