// Deciding is pure, but some of what it asks costs a request. So it runs, we fetch what it asked for, and it runs again.

import { setTimeout as sleep } from 'node:timers/promises';
import type { LRUCache } from 'lru-cache';
import { cached } from '../../support/caching.js';
import type { RepositoryApi } from '../api.js';
import { cacheKey } from '../caches.js';

/** How long a decision may do slow work before the server's other tasks get a turn. */
const TURN_MS = 50;

/** Stops a decision, which then runs again with the work that it has done so far. */
class TurnIsOver extends Error {}

export class Fetcher {
  /** Kept for the whole task, so that an answer can't expire between two runs of a decision. */
  readonly #answers = new Map<string, unknown>();
  readonly #toFetch = new Map<string, () => Promise<unknown>>();
  readonly #toFetchLast = new Map<string, () => Promise<unknown>>();
  #workedMs = 0;

  constructor(protected readonly api: RepositoryApi) {}

  /** Runs the decision until it asks for nothing new, and returns its last result. */
  async settle<T>(decision: () => T): Promise<T> {
    for (;;) {
      const result = await this.#inTurns(decision);
      const wanted = this.#toFetch.size > 0 ? this.#toFetch : this.#toFetchLast;
      if (wanted.size === 0) return result;
      for (const [key, fetch] of wanted) this.#answers.set(key, await fetch());
      this.#toFetch.clear();
      this.#toFetchLast.clear();
    }
  }

  /** For slow work that needs no request. */
  once<T extends {}>(name: string, work: () => T): T {
    return cached(this.#answers, name, () => {
      if (this.#workedMs >= TURN_MS) throw new TurnIsOver();
      const start = performance.now();
      const result = work();
      this.#workedMs += performance.now() - start;
      return result;
    }) as T;
  }

  /** For a dear request. It waits until all else is known, since the decision may then no longer ask for it. */
  lookUpLast<T extends {}>(name: string, fetch: () => Promise<T>): T | undefined {
    const key = cacheKey(this.api, name);
    if (!this.#answers.has(key)) this.#toFetchLast.set(key, fetch);
    return this.#answers.get(key) as T | undefined;
  }

  /** The answer, or undefined if it has to be fetched first. */
  lookUp<T extends {}>(
    cache: LRUCache<string, T> | undefined,
    name: string,
    fetch: () => Promise<T>,
    mayCache: (answer: T) => boolean = () => true,
  ): T | undefined {
    const key = cacheKey(this.api, name);
    const known = (this.#answers.get(key) as T | undefined) ?? cache?.get(key);
    if (known !== undefined) {
      this.#answers.set(key, known);
      return known;
    }
    this.#toFetch.set(key, async () => {
      const answer = await fetch();
      if (mayCache(answer)) cache?.set(key, answer);
      return answer;
    });
    return undefined;
  }

  async #inTurns<T>(decision: () => T): Promise<T> {
    for (;;) {
      this.#workedMs = 0;
      try {
        return decision();
      } catch (error) {
        if (!(error instanceof TurnIsOver)) throw error;
        await sleep(TURN_MS);
      }
    }
  }
}
