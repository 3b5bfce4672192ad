// The distinct words of a post, as hashes. As strings, a tracker's words would take many times its size.

import { WORD } from './fingerprint.js';
import { isSearchable } from './query.js';

/** In the order in which the post first has them. */
export type WordSet = Int32Array;

/** A long post's later words are those of its logs. */
const MAX_COMPARED = 600;
/** Words share this many counters, which is far more than a page of posts has words. */
const SLOTS = 2 ** 16;
/** With few posts to go by, all words weigh nearly the same. */
const IMAGINED_POSTS = 6;

/** The words that a search would find in it. */
export function wordSetOf(text: string): WordSet {
  return Int32Array.from([...new Set(text.toLowerCase().match(WORD))].filter(isSearchable), hashOf);
}

/** The part of a set that comparisons use. */
export function comparedPart(words: WordSet): WordSet {
  return words.subarray(0, MAX_COMPARED);
}

/** FNV-1a. */
export function hashOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < word.length; index++) hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
  return hash | 0;
}

/** How much each word says on one tracker. Those of its issue form, and of its everyday talk, say next to nothing. */
export class Rarity {
  readonly #counts = new Uint8ClampedArray(SLOTS);
  readonly #posts: number;

  /** At most a page of posts. */
  constructor(posts: readonly WordSet[]) {
    this.#posts = posts.length + IMAGINED_POSTS;
    for (const words of posts) for (const word of words) this.#counts[slotOf(word)] = this.#countOf(word) + 1;
  }

  of(word: number): number {
    return Math.max(0, Math.log(this.#posts / (1 + this.#countOf(word))));
  }

  /** From 0 to 1: the cosine of the two sets, with each word weighed by its rarity. */
  similarity(a: ReadonlySet<number>, b: ReadonlySet<number>): number {
    let [common, ofA, ofB] = [0, 0, 0];
    for (const word of a) ofA += this.of(word) ** 2;
    for (const word of b) {
      const square = this.of(word) ** 2;
      ofB += square;
      if (a.has(word)) common += square;
    }
    return common > 0 ? common / Math.sqrt(ofA * ofB) : 0;
  }

  #countOf(word: number): number {
    return this.#counts[slotOf(word)] ?? 0;
  }
}

function slotOf(word: number): number {
  return word & (SLOTS - 1);
}
