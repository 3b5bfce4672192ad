// The catch-up for discussions. It is a task of its own, so that GraphQL's budget and permission never hold up issues.
import { RepositoryApi } from '../github/api.js';
import { endingOf } from '../github/errors.js';
import { changedDiscussions } from '../github/threads/discussion.js';
import type { Settings } from '../triage/types.js';
import { keyOf, type Task } from './queue/task.js';
import { OVERLAP_MS, type Sweep } from './sweep.js';

/** Most repositories name no category or haven't given the permission. Those are looked at only this often. */
const REST_MS = 3_600_000;

/** Queues the discussions that changed since the last sweep. Returns false if the queue filled up first. */
export async function sweepDiscussions(
  { client, queue, store, windowMs, lock }: Sweep,
  task: Task & { kind: 'repository' },
  settingsOf: (api: RepositoryApi) => Promise<Settings>,
): Promise<boolean> {
  const [cursorKey, restKey] = [`cursor:${keyOf(task)}`, `rest:${keyOf(task)}`];
  if (await store.get(restKey)) return true;
  const rest = async (): Promise<true> => store.set(restKey, 'yes', REST_MS).then(() => true);

  const api = new RepositoryApi(client, task.repository);
  const categories = (await settingsOf(api)).config.discussions;
  if (categories.length === 0) return rest();

  const startedAt = Date.now();
  const since = Number((await store.get(cursorKey)) ?? startedAt - windowMs);
  try {
    for await (const number of changedDiscussions(api, categories, since)) {
      const issue = { ...task.repository, number, discussion: true };
      if (!(await queue.add({ kind: 'issue', installationId: task.installationId, issue }))) return false;
    }
  } catch (error) {
    if (endingOf(error) === 'not permitted') await rest();
    throw error;
  }
  lock?.throwIfAborted();
  await store.set(cursorKey, String(startedAt - OVERLAP_MS), windowMs);
  return true;
}
