// Answers searches over an export as GitHub would: whole words in any case, no symbols, every word required.

import { lastAtOrBefore } from '../../support/binary-search.js';
import { WORD } from '../fingerprint.js';

/** A text's distinct words, as sorted hashes: a backlog's words would take many times its size as strings. */
export type WordSet = Int32Array;

export function wordSetOf(text: string): WordSet {
  return Int32Array.from(new Set((text.toLowerCase().match(WORD) ?? []).map(hashOf))).sort();
}

export class SearchIndex {
  /** For each word that will be searched for, the places of the texts that have it, rising. */
  readonly #places = new Map<number, number[]>();

  constructor(
    private readonly texts: readonly WordSet[],
    searched: Iterable<string>,
  ) {
    for (const word of searched) this.#places.set(hashOf(word), []);
    texts.forEach((words, place) => {
      for (const word of words) this.#places.get(word)?.push(place);
    });
  }

  /** The places of the last texts before this place that have all the words, the latest first. */
  search(words: readonly string[], before: number, limit: number): number[] {
    const hashes = words.map(hashOf);
    const [rarest = []] = hashes.map((word) => this.#places.get(word) ?? []).sort((a, b) => a.length - b.length);
    const found: number[] = [];
    for (let index = lastAtOrBefore(rarest, before - 1); index >= 0 && found.length < limit; index--) {
      const place = rarest[index] ?? 0;
      if (hashes.every((word) => has(this.texts[place] ?? [], word))) found.push(place);
    }
    return found;
  }
}

function has(words: ArrayLike<number>, word: number): boolean {
  return words[lastAtOrBefore(words, word)] === word;
}

/** FNV-1a. */
function hashOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < word.length; index++) hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
  return hash | 0;
}
