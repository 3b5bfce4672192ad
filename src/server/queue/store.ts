import { LRUCache } from 'lru-cache';

/** Notes that replicas share: sweep cursors and rate-limit pauses. Losing one costs requests, never correctness. */
export interface Store {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string, ttlMs: number): Promise<unknown>;
  /** True for one caller only, until `ttlMs` has passed. */
  claim(key: string, ttlMs: number): Promise<boolean>;
}

const MAX_CHARACTERS = 20_000_000;

export function createMemoryStore(): Store {
  const notes = new LRUCache<string, string>({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (value, key) => key.length + value.length,
  });
  return {
    get: (key) => Promise.resolve(notes.get(key)),
    set: (key, value, ttl) => Promise.resolve(notes.set(key, value, { ttl })),
    // There is no other process to yield to.
    claim: () => Promise.resolve(true),
  };
}
