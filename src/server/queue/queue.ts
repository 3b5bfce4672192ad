// What the in-process queue and the Redis queue both promise.
import { type Task, withoutCopy } from './task.js';

/** Tasks that one process runs at once, in all and for one installation. */
export const MAX_RUNNING = 64;
export const MAX_RUNNING_PER_INSTALLATION = 4;

export const DEFAULT_QUEUE_LIMIT = 20_000;

/** Characters of issue text that a queue is meant to hold. */
const COPY_BUDGET = 16_000_000;

export interface Rerun {
  task: Task;
  delayMs: number;
}

/** Never rejects. `signal` aborts when the task may have been handed to another replica. */
export type Run = (task: Task, signal?: AbortSignal) => Promise<Rerun | undefined>;

export interface Queue {
  /** Tasks that are waiting, running or due to run again. */
  readonly depth: number;
  /** Whether tasks can be run just now. */
  readonly ready: boolean;
  start(run: Run): void;
  /**
   * A task joins one with its key that has yet to start, or follows one that is running.
   * Returns false if there is no room for it.
   */
  add(task: Task): Promise<boolean>;
  /** Resolves when the work that no other process would take over is done. */
  drain(): Promise<void>;
}

export interface Occupancy {
  limit: number;
  total: number;
  ofInstallation: number;
}

/**
 * An installation may hold as many places as are still free, so a flood from one leaves half the queue to the rest.
 * Listings always fit: there is at most one for each repository, and they are how refused issues are found again.
 */
export function hasRoom(task: Task, { limit, total, ofInstallation }: Occupancy): boolean {
  return task.kind !== 'issue' || ofInstallation < limit - total;
}

/** A copy of the issue saves a request but can be 256 KB, so the deeper the queue, the shorter the copies it keeps. */
export function fitToDepth(task: Task, depth: number): Task {
  const length = task.kind === 'issue' ? (task.seen?.body.length ?? 0) : 0;
  return length * depth > COPY_BUDGET ? withoutCopy(task) : task;
}
