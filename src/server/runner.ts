// Runs one task, logs how it went, and says whether it must run again.
import type { Logger } from 'pino';
import type { Client } from '../github/api.js';
import { createCaches } from '../github/caches.js';
import { endingOf, RepositoryRenamed } from '../github/errors.js';
import { type Outcome, reconcile, settingsOf } from '../github/reconcile.js';
import { LimitError } from '../support/limit-error.js';
import type { GitHubApp } from './github-app.js';
import type { Observer } from './monitoring/observer.js';
import { queueNudges, readNews } from './queue/news.js';
import type { Queue, Rerun, Run } from './queue/queue.js';
import { afterFailure, afterSuccess } from './queue/retry.js';
import type { Store } from './queue/store.js';
import { logFieldsOf, type Task, withoutCopy } from './queue/task.js';
import { waitForTurn } from './queue/yield-to-webhooks.js';
import { sweepDiscussions } from './sweep-discussions.js';
import { createEtags, type Sweep, sweepApp, sweepInstallation, sweepRepository } from './sweep.js';

/** How long a task that found the queue full waits before it goes on. */
const WAIT_FOR_ROOM_MS = 2000;

export interface RunnerOptions {
  github: GitHubApp;
  queue: Queue;
  store: Store;
  windowMs: number;
  log: Logger;
  observer?: Observer;
  /** Is told of the tasks that a task has queued for other issues. */
  onNudged?: (task: Task, others: Task[]) => void;
}

export function createRunner(options: RunnerOptions): Run {
  const { github, windowMs, observer } = options;
  const caches = createCaches();
  const etags = createEtags();

  async function update(task: Task & { kind: 'issue' }, client: Client, log: Logger): Promise<Outcome> {
    const self = await github.identify();
    const installedAt = await github.installedAt(task.installationId, task.issue);
    const news = await readNews(options.store, task);
    const site = await github.site();
    return reconcile(task, { news, client, site, self, installedAt, windowMs, now: Date.now, log, caches });
  }

  async function perform(task: Task, log: Logger, lock?: AbortSignal): Promise<Rerun | undefined> {
    const client = github.clientFor(task, lock);
    if (task.kind === 'issue') {
      const outcome = await update(task, client, log);
      log[outcome.writes > 0 ? 'info' : 'debug'](outcome, 'Issue is up to date');
      observer?.ran(task, 'done', outcome);
      const others = await queueNudges(options, task, outcome.nudges);
      options.onNudged?.(task, others);
      return others.length < outcome.nudges.length ? { task, delayMs: WAIT_FOR_ROOM_MS } : afterSuccess(task);
    }
    const sweep = { ...options, client, etags, lock };
    if (task.kind === 'app') await sweepApp(sweep);
    else if (task.kind === 'installation') await sweepInstallation(sweep, task.installationId);
    else if (!(await sweepThreads(sweep, task, log))) return { task, delayMs: WAIT_FOR_ROOM_MS };
    observer?.ran(task, 'done');
    return undefined;
  }

  function sweepThreads(sweep: Sweep, task: Task & { kind: 'repository' }, log: Logger): Promise<boolean> {
    return task.discussions
      ? sweepDiscussions(sweep, task, (api) => settingsOf(api, caches, Date.now(), log))
      : sweepRepository(sweep, task);
  }

  /** Through the queue, because a task for the new name may be running already. */
  async function requeue(task: Task, { issue }: RepositoryRenamed, log: Logger): Promise<Rerun | undefined> {
    const renamed = withoutCopy({ ...task, kind: 'issue', issue });
    if (!(await options.queue.add(renamed).catch(() => false))) return { task, delayMs: WAIT_FOR_ROOM_MS };
    log.info({ renamedTo: `${issue.owner}/${issue.repo}` }, "Task queued again under the repository's new name");
    observer?.ran(task, 'retried');
    return undefined;
  }

  async function recover(task: Task, err: unknown, log: Logger): Promise<Rerun | undefined> {
    if (err instanceof RepositoryRenamed) return requeue(task, err, log);
    if (err instanceof LimitError) {
      log.warn({ problem: err.message }, 'Task ended: it is past a limit');
      observer?.ran(task, 'ended');
      return undefined;
    }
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
