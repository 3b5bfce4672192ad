import type { Probot } from 'probot';
import { DEFAULT_WINDOW_HOURS } from '../triage/settings/config.js';
import { startBot } from './bot.js';
import { DEFAULT_TIMEOUT_MS } from './github-app.js';
import { describeError } from './monitoring/log.js';
import { MemoryQueue } from './queue/memory-queue.js';
import { DEFAULT_QUEUE_LIMIT } from './queue/queue.js';
import { createMemoryStore } from './queue/store.js';
import { keyOf, type Task } from './queue/task.js';
import { DEFAULT_WRITE_GAP_MS } from './write-pace.js';

/**
 * dejabug as a Probot app function, for a server of your own.
 *
 * An event's handler resolves once its issue, and any that it concerns, have been worked on, because some hosts freeze a process that has answered.
 * Failures are retried while the process lives. Sweeps, Redis and metrics come only with `dejabug serve`.
 */
export function app(probot: Probot): void {
  const queue = new MemoryQueue(DEFAULT_QUEUE_LIMIT);
  const nudged = new Map<string, Task[]>();

  async function settled(task: Task): Promise<void> {
    await queue.settled(task);
    const others = nudged.get(keyOf(task)) ?? [];
    nudged.delete(keyOf(task));
    await Promise.all(others.map(settled));
  }

  startBot(probot, probot, {
    queue,
    store: createMemoryStore(),
    windowMs: DEFAULT_WINDOW_HOURS * 3_600_000,
    timeoutMs: DEFAULT_TIMEOUT_MS,
    writeGapMs: DEFAULT_WRITE_GAP_MS,
    log: probot.log.child({ name: 'dejabug' }, { serializers: { err: describeError } }),
    onNudged: (task, others) => others.length > 0 && nudged.set(keyOf(task), others),
    afterQueuing: settled,
  });
}
