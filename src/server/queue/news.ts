// How one issue's task has another issue brought up to date. The other gets a task of its own, so that no two tasks
// write to it at once. What it should look at goes in the store, because tasks for one issue are merged.
import type { News, Nudge } from '../../triage/memory/types.js';
import type { Queue } from './queue.js';
import type { Store } from './store.js';
import { keyOf, type Task } from './task.js';

/** Long enough to wait out a rate limit. While it lasts, each of the issue's tasks costs a few more requests. */
const TTL_MS = 2 * 3_600_000;
const MAX_NEWS = 5;

export async function readNews(store: Store, task: Task): Promise<News[]> {
  return JSON.parse((await store.get(`news:${keyOf(task)}`)) ?? '[]') as News[];
}

/** Returns the tasks that it queued, which are fewer than the nudges if the queue is full. */
export async function queueNudges(
  { store, queue }: { store: Store; queue: Queue },
  { installationId, issue }: Task & { kind: 'issue' },
  nudges: readonly Nudge[],
): Promise<Task[]> {
  const queued: Task[] = [];
  for (const { number, news } of nudges) {
    const task: Task = { kind: 'issue', installationId, issue: { ...issue, number } };
    // One report is as good as another for having a surge counted again.
    const others = (await readNews(store, task)).filter(
      ({ kind, from }) => kind !== news.kind || (kind !== 'report' && from !== news.from),
    );
    await store.set(`news:${keyOf(task)}`, JSON.stringify([...others, news].slice(-MAX_NEWS)), TTL_MS);
    if (!(await queue.add(task))) break;
    queued.push(task);
  }
  return queued;
}
