// An issue, through the REST API.

import { z } from 'zod';
import type { Self } from '../../triage/types.js';
import { type RepositoryApi, tolerate } from '../api.js';
import { applyToIssue, reactionTo } from '../apply.js';
import type { Caches } from '../caches.js';
import type { ThreadReader } from '../read/thread.js';
import { actorShape } from '../shapes.js';
import type { ThreadAccess } from './access.js';

const reactionsShape = z.array(z.object({ user: actorShape, content: z.string() }));

export function issueAccess(
  api: RepositoryApi,
  number: number,
  reader: ThreadReader,
  { self, caches, sleep }: { self: Self; caches: Caches; sleep: (ms: number) => Promise<unknown> },
): ThreadAccess {
  return {
    number,
    read: () => reader.read(sleep),
    readAround: (copy) => reader.readAround(copy),
    async hasOurReaction(target) {
      const { path, content } = reactionTo(number, target);
      const reactions = reactionsShape.parse((await tolerate(404, api.list(`GET ${path}`, { content }))) ?? []);
      return reactions.some((reaction) => reaction.user.login === self.login && reaction.content === content);
    },
    apply: (writes) => applyToIssue(api, number, writes, caches),
  };
}
