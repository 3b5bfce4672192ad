// The queue that replicas share: the side that adds tasks. worker.ts runs them.
import { randomUUID } from 'node:crypto';
import { Queue as BullQueue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { MemoryQueue } from '../memory-queue.js';
import { fitToDepth, hasRoom, type Queue, type Rerun, type Run } from '../queue.js';
import { keyOf, type Task, withoutCopy } from '../task.js';
import { Ledger } from './ledger.js';
import { RedisWorker, type Stored, TASKS } from './worker.js';

/** BullMQ runs low numbers first, from 1 to about two million. Deliveries get the lower half. */
const PRIORITY_BAND = 1_000_000;
const RECOUNT_MS = 1000;
const RESEND_MS = 1000;

export interface RedisQueueOptions {
  /** Fails at once when Redis is away. */
  commands: Redis;
  /** Waits for Redis to come back. */
  workerConnection: Redis;
  prefix: string;
  limit: number;
  log: Logger;
}

export class RedisQueue implements Queue {
  private readonly tasks: BullQueue<Stored>;
  private readonly ledger: Ledger;
  /** Holds what Redis could not take, until it can. */
  private readonly outbox: MemoryQueue;
  private worker?: RedisWorker;
  /** Counting at every delivery would double its cost, so this is our own additions on top of a recent count. */
  private stored = 0;
  private answering = true;

  constructor(private readonly options: RedisQueueOptions) {
    const { commands, prefix, limit, log } = options;
    // BullMQ never recovers if its version check times out. The worker's connection makes that check.
    this.tasks = new BullQueue(TASKS, { connection: commands, prefix, skipVersionCheck: true });
    this.tasks.on('error', (err) => log.debug({ err }, 'Queue error'));
    this.ledger = new Ledger(commands, prefix);
    this.outbox = new MemoryQueue(limit);
    this.outbox.start((task) => this.resend(task));
    commands.on('ready', () => void this.recount());
    setInterval(() => void this.recount(), RECOUNT_MS).unref();
  }

  get depth(): number {
    return this.stored + this.outbox.depth;
  }

  get ready(): boolean {
    return this.options.commands.status === 'ready' && this.answering;
  }

  start(run: Run): void {
    const onLost = (task: Task): Promise<boolean> => this.outbox.add(withoutCopy(task));
    this.worker = new RedisWorker({ ...this.options, ledger: this.ledger, run, onLost });
  }

  async add(task: Task): Promise<boolean> {
    // A sweep must learn of a failure: it is about to record, for all replicas, that this task is safely queued.
    if (!task.delivery) return this.send(task);
    if (!this.ready) return this.outbox.add(task);
    return this.send(task).catch(() => this.outbox.add(task));
  }

  async drain(): Promise<void> {
    if (!this.ready) return;
    await this.worker?.close();
    await this.outbox.drain();
  }

  private async send(task: Task): Promise<boolean> {
    const { ticket, first, ahead } = await this.ledger.book(task);
    if (first && !hasRoom(task, { limit: this.options.limit, total: this.stored, ofInstallation: ahead })) {
      await this.ledger.clear(task);
      return false;
    }
    if (first) this.stored++;
    await this.tasks.add(
      task.kind,
      { task: first ? fitToDepth(task, this.stored) : withoutCopy(task), ticket },
      {
        // BullMQ's own ids start again when Redis comes back empty, and an older job could overwrite a new one with its id.
        jobId: randomUUID(),
        deduplication: { id: keyOf(task), keepLastIfActive: true, reschedule: true },
        // Each installation's first task goes before any installation's second.
        priority: (task.delivery ? 0 : PRIORITY_BAND) + Math.min(ahead + 1, PRIORITY_BAND),
        removeOnComplete: true,
        removeOnFail: true,
      },
    );
    return true;
  }

  private async resend(task: Task): Promise<Rerun | undefined> {
    const sent = this.ready && (await this.send(task).catch(() => false));
    return sent ? undefined : { task, delayMs: RESEND_MS };
  }

  /** Doubles as the check that a connected Redis still answers. */
  private async recount(): Promise<void> {
    if (this.options.commands.status !== 'ready') return;
    try {
      this.stored = await this.tasks.getJobCountByTypes('active', 'waiting', 'prioritized', 'delayed');
      this.answering = true;
    } catch (err) {
      if (this.answering) this.options.log.error({ err }, 'Redis is not answering');
      this.answering = false;
    }
  }
}
