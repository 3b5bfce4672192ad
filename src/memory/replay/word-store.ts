// Holds the word sets of a whole backlog.

import type { WordSet } from '../word-set.js';

/** Sets share arrays of this length, since an array for each would cost more than its contents. */
const CHUNK_LENGTH = 2 ** 16;

export class WordStore {
  readonly #chunks: Int32Array[] = [];
  /** Three numbers for each set: its chunk, and where it starts and ends there. */
  readonly #spans: number[] = [];
  #free = 0;

  /** Returns the set's id. */
  add(words: WordSet): number {
    if (words.length >= this.#free) {
      this.#free = Math.max(CHUNK_LENGTH, words.length);
      this.#chunks.push(new Int32Array(this.#free));
    }
    const start = (this.#chunks.at(-1)?.length ?? 0) - this.#free;
    this.#free -= words.length;
    const id = this.#spans.push(this.#chunks.length - 1, start, start + words.length) - 3;
    this.get(id).set(words);
    return id;
  }

  get(id: number): WordSet {
    return this.#chunks[this.#spans[id] ?? 0]?.subarray(this.#spans[id + 1], this.#spans[id + 2]) ?? new Int32Array();
  }
}
