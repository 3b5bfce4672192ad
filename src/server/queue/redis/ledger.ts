// Which of an installation's tasks have yet to start. BullMQ can't say, and it drops a duplicate without a trace, yet
// we need both: the count for fairness, and word of a duplicate because it makes the first one's copy of the issue stale.
import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { keyOf, type Task } from '../task.js';

/** Clears what a crash between two commands may leave behind. */
const TTL_SECONDS = 86_400;

export interface Booking {
  ticket: string;
  /** False if a task with this key was booked already. */
  first: boolean;
  /** How many of the installation's other tasks are booked. */
  ahead: number;
}

export class Ledger {
  constructor(
    private readonly redis: Redis,
    private readonly prefix: string,
  ) {}

  async book(task: Task): Promise<Booking> {
    const ticket = randomUUID();
    const page = this.pageOf(task);
    const replies = await this.redis
      .multi()
      .hset(page, keyOf(task), ticket)
      .hlen(page)
      .expire(page, TTL_SECONDS)
      .exec();
    const [created, size] = valuesOf(replies);
    return { ticket, first: created === 1, ahead: Number(size) - 1 };
  }

  /** Removes the task's booking, and returns the ticket of whoever booked it last. */
  async clear(task: Task): Promise<unknown> {
    const page = this.pageOf(task);
    return valuesOf(await this.redis.multi().hget(page, keyOf(task)).hdel(page, keyOf(task)).exec())[0];
  }

  private pageOf(task: Task): string {
    return `${this.prefix}:booked:${task.installationId}`;
  }
}

function valuesOf(replies: [Error | null, unknown][] | null): unknown[] {
  return (replies ?? []).map(([error, value]) => {
    if (error) throw error;
    return value;
  });
}
