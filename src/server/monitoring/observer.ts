import type { Response } from '../../github/api.js';
import type { Outcome } from '../../github/reconcile.js';
import type { Task } from '../queue/task.js';

export type DeliveryResult = 'queued' | 'noted' | 'ignored' | 'refused';
export type RunEnding = 'done' | 'ended' | 'retried' | 'abandoned';

export interface Call {
  installationId: number;
  /** Absent if there was no answer. */
  status?: number;
  headers: Response['headers'];
  seconds: number;
}

/** Where metrics attach. Under plain Probot nothing does. */
export interface Observer {
  delivered(event: string, result: DeliveryResult): void;
  called(call: Call): void;
  ran(task: Task, result: RunEnding, outcome?: Outcome): void;
}
