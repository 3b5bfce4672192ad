// Runs one task, logs how it went, and says whether it must run again.
import type { Logger } from 'pino';
import type { Client } from '../github/api.js';
import { createCaches } from '../github/caches.js';
import { endingOf } from '../github/errors.js';
import { type Outcome, reconcile } from '../github/reconcile.js';
import type { GitHubApp } from './github-app.js';
import type { Observer } from './monitoring/observer.js';
import type { Queue, Rerun, Run } from './queue/queue.js';
import { afterFailure, afterSuccess } from './queue/retry.js';
import type { Store } from './queue/store.js';
import { logFieldsOf, type Task } from './queue/task.js';
import { waitForTurn } from './queue/yield-to-webhooks.js';
import { sweepApp, sweepInstallation, sweepRepository } from './sweep.js';

/** How long a sweep that found the queue full waits before it goes on. */
const WAIT_FOR_ROOM_MS = 2000;

export interface RunnerOptions {
  github: GitHubApp;
  queue: Queue;
  store: Store;
  windowMs: number;
  log: Logger;
  observer?: Observer;
}

export function createRunner(options: RunnerOptions): Run {
  const { github, windowMs, observer } = options;
  const caches = createCaches();

  async function update(task: Task & { kind: 'issue' }, client: Client, log: Logger): Promise<Outcome> {
    const self = await github.identify();
    const installedAt = await github.installedAt(task.installationId);
    return reconcile(task, { client, self, installedAt, windowMs, now: Date.now, log, caches });
  }

  async function perform(task: Task, log: Logger, lock?: AbortSignal): Promise<Rerun | undefined> {
    const client = github.clientFor(task, lock);
    if (task.kind === 'issue') {
      const outcome = await update(task, client, log);
      log[outcome.writes > 0 ? 'info' : 'debug'](outcome, 'Issue is up to date');
      observer?.ran(task, 'done', outcome);
      return afterSuccess(task);
    }
    const sweep = { ...options, client, lock };
    if (task.kind === 'app') await sweepApp(sweep);
    else if (task.kind === 'installation') await sweepInstallation(sweep, task.installationId);
    else if (!(await sweepRepository(sweep, task))) return { task, delayMs: WAIT_FOR_ROOM_MS };
    observer?.ran(task, 'done');
    return undefined;
  }

  function recover(task: Task, err: unknown, log: Logger): Rerun | undefined {
    const ending = task.kind === 'app' ? undefined : endingOf(err);
    const rerun = ending ? undefined : afterFailure(task, err, windowMs);
    if (ending) log.info({ ending }, 'Task ended: there is nothing it can do');
    else if (rerun) log.warn({ err, retryInMs: rerun.delayMs }, 'Task failed and will run again');
    else log.error({ err }, 'Task failed too often and is abandoned');
    observer?.ran(task, ending ? 'ended' : rerun ? 'retried' : 'abandoned');
    return rerun;
  }

  return async (task, lock) => {
    await waitForTurn();
    const log = options.log.child(logFieldsOf(task));
    return perform(task, log, lock).catch((error: unknown) => recover(task, error, log));
  };
}
