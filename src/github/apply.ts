// The only module that writes to GitHub.

import type { Label, Write } from '../triage/types.js';
import { type RepositoryApi, tolerate } from './api.js';
import { cacheKey, type Caches } from './caches.js';
import { RepositoryLabels } from './read/labels.js';
import { reactionTo } from './read/lookups.js';

/** Stops at the first failure, and repeats nothing. */
export async function apply(
  api: RepositoryApi,
  number: number,
  writes: readonly Write[],
  caches: Caches,
): Promise<void> {
  for (const write of writes) await send(api, number, write, caches);
}

async function send(api: RepositoryApi, number: number, write: Write, caches: Caches): Promise<unknown> {
  switch (write.kind) {
    case 'create-comment':
      return api.call('POST /issues/{number}/comments', { number, body: write.body });
    case 'update-comment':
      return api.call('PATCH /issues/comments/{id}', { id: write.id, body: write.body });
    case 'delete-comment':
      return tolerate(404, api.call('DELETE /issues/comments/{id}', { id: write.id }));
    case 'add-labels':
      await createMissing(api, write.labels, new RepositoryLabels(api, caches.labels));
      return api.call('POST /issues/{number}/labels', { number, labels: write.labels.map(({ name }) => name) });
    case 'remove-label':
      return tolerate(404, api.call('DELETE /issues/{number}/labels/{name}', { number, name: write.name }));
    case 'react': {
      const { path, content } = reactionTo(number, write.target);
      await tolerate(404, api.call(`POST ${path}`, { content }));
      return caches.reactions.set(cacheKey(api, path), true);
    }
  }
}

/** Adding an unknown label to an issue would create it grey, and with no description. */
async function createMissing(api: RepositoryApi, labels: readonly Label[], known: RepositoryLabels): Promise<void> {
  const existing = await known.names();
  for (const label of labels.filter(({ name }) => !existing.has(name.toLowerCase()))) {
    // 422: someone has created it since we looked.
    await tolerate(422, api.call('POST /labels', { ...label }));
    existing.add(label.name.toLowerCase());
  }
}
