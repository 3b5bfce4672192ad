// The queue that replicas share: the side that runs tasks.
import { DelayedError, Worker, type Job } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { MAX_RUNNING, MAX_RUNNING_PER_INSTALLATION, type Run } from '../queue.js';
import { keyOf, type Task, withoutCopy } from '../task.js';
import type { Ledger } from './ledger.js';

export const TASKS = 'tasks';

/** A dead replica's task is taken over when its lock has run out and a check has seen that: within 7 seconds. */
const LOCK_MS = 5000;
const CHECK_MS = 1000;

/** A task that has outlived this many replicas is probably what kills them. */
const MAX_TAKEOVERS = 10;

/** Tasks beyond an installation's share come back this far apart, or a backlog would go round in a busy loop. */
const POSTPONE_STEP_MS = 10;

export interface Stored {
  task: Task;
  /** From the ledger. */
  ticket?: string;
}

export interface RedisWorkerOptions {
  workerConnection: Redis;
  prefix: string;
  ledger: Ledger;
  log: Logger;
  run: Run;
  /** Takes a task that Redis may have forgotten while it ran. */
  onLost: (task: Task) => Promise<unknown>;
}

interface Running {
  jobId?: string;
  installationId: number;
  lock: AbortController;
}

export class RedisWorker {
  private readonly worker: Worker<Stored>;
  private readonly running = new Map<string, Running>();
  private readonly postponedUntil = new Map<number, number>();

  constructor(private readonly options: RedisWorkerOptions) {
    this.worker = new Worker<Stored>(TASKS, (job) => this.process(job), {
      connection: options.workerConnection,
      prefix: options.prefix,
      concurrency: MAX_RUNNING,
      lockDuration: LOCK_MS,
      lockRenewTime: CHECK_MS,
      stalledInterval: CHECK_MS,
      runRetryDelay: CHECK_MS,
      maxStalledCount: MAX_TAKEOVERS,
    });
    this.worker.on('error', (err) => options.log.debug({ err }, 'Worker error'));
    this.worker.on('failed', (_job, err) => options.log.error({ err }, 'Task dropped by the queue'));
    this.worker.on('lockRenewalFailed', (ids) => this.abort(({ jobId }) => ids.some((id) => id === jobId)));
    options.workerConnection.on('close', () => this.abort(() => true));
  }

  /** Waits for the tasks that are running here. */
  close(): Promise<void> {
    return this.worker.close();
  }

  private async process(job: Job<Stored>): Promise<void> {
    const { task } = job.data;
    if (!this.mayStart(task)) return putOff(job, this.nextOpening(task.installationId));

    const lock = new AbortController();
    this.running.set(keyOf(task), { jobId: job.id, installationId: task.installationId, lock });
    const rerun = await this.options.run(await this.take(job), lock.signal);
    this.running.delete(keyOf(task));

    if (lock.signal.aborted) await this.options.onLost(rerun?.task ?? task);
    if (!rerun) return;
    // It still counts toward its installation's share of the queue.
    const booking = await this.options.ledger.book(task).catch(() => undefined);
    await job.updateData({ task: withoutCopy(rerun.task), ticket: booking?.ticket });
    return putOff(job, Date.now() + rerun.delayMs);
  }

  /** The key can be running here already if Redis lost its data in the meantime. */
  private mayStart(task: Task): boolean {
    const siblings = [...this.running.values()].filter(({ installationId }) => installationId === task.installationId);
    return siblings.length < MAX_RUNNING_PER_INSTALLATION && !this.running.has(keyOf(task));
  }

  private nextOpening(installationId: number): number {
    const time = Math.max(this.postponedUntil.get(installationId) ?? 0, Date.now()) + POSTPONE_STEP_MS;
    this.postponedUntil.set(installationId, time);
    return time;
  }

  /** The task's copy of the issue holds only if no other task for the issue has been added since. */
  private async take({ data }: Job<Stored>): Promise<Task> {
    const lastTicket = await this.options.ledger.clear(data.task).catch(() => null);
    return lastTicket === data.ticket ? data.task : withoutCopy(data.task);
  }

  private abort(affected: (running: Running) => boolean): void {
    for (const running of this.running.values()) {
      if (affected(running)) running.lock.abort(new Error('The task lost its lock in Redis'));
    }
  }
}

async function putOff(job: Job<Stored>, until: number): Promise<never> {
  await job.moveToDelayed(until, job.token);
  throw new DelayedError();
}
