// GitHub asks for a second between writes, and throttles those who send them faster.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, isWrite } from '../github/api.js';
import type { Store } from './queue/store.js';

export const DEFAULT_WRITE_GAP_MS = 1000;

const POLL_MS = 50;

/** A client whose writes keep `gapMs` from those of every other client with this store and key, on any replica. */
export function paceWrites(client: Client, store: Store, key: string, gapMs: number): Client {
  return {
    request: async (route, parameters) => {
      if (gapMs === 0 || !isWrite(route, parameters)) return client.request(route, parameters);
      while (!(await store.claim(key, gapMs))) await sleep(POLL_MS);
      try {
        return await client.request(route, parameters);
      } finally {
        // The request may have been slow to reach GitHub, so the gap starts again from its answer.
        await store.set(key, '', gapMs).catch(() => undefined);
      }
    },
  };
}
