import { LRUCache } from 'lru-cache';

/** Notes that replicas share: sweep cursors, rate-limit pauses, and when a repository was added. Any may be lost. */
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
    claim: (key, ttl) => {
      const free = !notes.has(key);
      if (free) notes.set(key, '', { ttl });
      return Promise.resolve(free);
    },
  };
}
