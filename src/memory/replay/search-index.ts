// Answers searches over an export as GitHub would: whole words in any case, no symbols, every word required.

import { LRUCache } from 'lru-cache';
import { lastAtOrBefore } from '../../support/binary-search.js';
import { PAGE } from '../query.js';
import { hashOf } from '../word-set.js';
import type { WordStore } from './word-store.js';

const MAX_REMEMBERED = 1000;

export class SearchIndex {
  /** For each word that will be searched for, the places of the texts that have it, rising. */
  readonly #places = new Map<number, Int32Array>();
  /** A common error is searched for again and again, and only the texts since the last time need a look. */
  readonly #last = new LRUCache<readonly string[], { before: number; found: number[] }>({ max: MAX_REMEMBERED });

  /** `texts` has the id of each text's set, in the order of their places. */
  constructor(sets: WordStore, texts: readonly number[], searched: Iterable<string>) {
    const counts = new Map(Array.from(searched, (word) => [hashOf(word), 0]));
    for (const id of texts) {
      for (const word of sets.get(id)) {
        const count = counts.get(word);
        if (count !== undefined) counts.set(word, count + 1);
      }
    }
    for (const [word, count] of counts) this.#places.set(word, new Int32Array(count));
    for (let place = texts.length - 1; place >= 0; place--) {
      for (const word of sets.get(texts[place] ?? 0)) {
        const places = this.#places.get(word);
        if (!places) continue;
        const index = (counts.get(word) ?? 0) - 1;
        counts.set(word, index);
        places[index] = place;
      }
    }
  }

  /** A page of the last texts before this place that have all the words, the latest first. Places must not fall. */
  search(words: readonly string[], before: number): number[] {
    const last = this.#last.get(words) ?? { before: 0, found: [] };
    const [rarest = [], ...others] = words
      .map((word) => this.#places.get(hashOf(word)) ?? [])
      .sort((a, b) => a.length - b.length);
    const since: number[] = [];
    for (let index = lastAtOrBefore(rarest, before - 1); since.length < PAGE; index--) {
      const place = rarest[index] ?? -1;
      if (place < last.before) break;
      if (others.every((places) => places[lastAtOrBefore(places, place)] === place)) since.push(place);
    }
    const found = [...since, ...last.found].slice(0, PAGE);
    this.#last.set(words, { before, found });
    return found;
  }
}
