// The distinct words of many texts, as hashes. As strings, a backlog's words would take many times its size.

import { WORD } from '../fingerprint.js';
import { isSearchable } from '../query.js';

/** Sets share arrays of this length, since an array for each would cost more than its contents. */
const CHUNK_LENGTH = 2 ** 16;

export class WordSets {
  readonly #chunks: Int32Array[] = [];
  /** Three numbers for each set: its chunk, and where it starts and ends there. */
  readonly #spans: number[] = [];
  #free = 0;

  /** Keeps the words that a query could have, and returns the set's id. */
  add(text: string): number {
    const words = [...new Set(text.toLowerCase().match(WORD))].filter(isSearchable);
    if (words.length >= this.#free) {
      this.#free = Math.max(CHUNK_LENGTH, words.length);
      this.#chunks.push(new Int32Array(this.#free));
    }
    const start = (this.#chunks.at(-1)?.length ?? 0) - this.#free;
    this.#free -= words.length;
    const id = this.#spans.push(this.#chunks.length - 1, start, start + words.length) - 3;
    this.get(id).set(words.map(hashOf));
    return id;
  }

  get(id: number): Int32Array {
    return this.#chunks[this.#spans[id] ?? 0]?.subarray(this.#spans[id + 1], this.#spans[id + 2]) ?? new Int32Array();
  }
}

/** FNV-1a. */
export function hashOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < word.length; index++) hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
  return hash | 0;
}
