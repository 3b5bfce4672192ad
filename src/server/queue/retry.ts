// When a task runs again. No request is ever repeated by itself: a rerun starts from reading the issue.
import { statusOf } from '../../github/errors.js';
import { Paused } from '../rate-limit.js';
import type { Rerun } from './queue.js';
import type { Task } from './task.js';

const FIRST_DELAY_MS = 1000;
const MAX_DELAY_MS = 300_000;

/** Runs given to a request that GitHub understood and refused. */
const MAX_REFUSALS = 3;

/** Client errors that pass by themselves: an expired token, and a slow request. */
const PASSING_STATUSES = [401, 408];

/**
 * A comment whose request failed may still be stored, even after the rerun has posted another. These are the pauses
 * before further runs, last first, that would find the two and delete one.
 */
const RECHECK_DELAYS_MS = [30_000, 10_000, 5000];

export function afterSuccess(task: Task): Rerun | undefined {
  const rechecks = (task.rechecks ?? 0) - 1;
  const delayMs = RECHECK_DELAYS_MS[rechecks];
  return delayMs === undefined ? undefined : { task: { ...task, failures: 0, rechecks }, delayMs };
}

/** Outages are waited out for as long as the issue could still be answered. Undefined means give up. */
export function afterFailure(task: Task, error: unknown, windowMs: number): Rerun | undefined {
  // Waiting for a limit that is already known is no failure of this task.
  const failures = (task.failures ?? 0) + (error instanceof Paused && error.cause === undefined ? 0 : 1);
  if (failures >= MAX_REFUSALS + (isRefusal(error) ? 0 : attemptsToFill(windowMs))) return undefined;
  const rechecks = mayHaveCommented(error) ? RECHECK_DELAYS_MS.length : task.rechecks;
  const delayMs = error instanceof Paused ? error.until - Date.now() + jitter(FIRST_DELAY_MS) : backoff(failures);
  return { task: { ...task, failures, rechecks }, delayMs };
}

/** Enough even if every delay is cut to half by its jitter, with ten more for the short ones at the start. */
function attemptsToFill(windowMs: number): number {
  return 10 + windowMs / (MAX_DELAY_MS / 2);
}

function backoff(failures: number): number {
  return jitter(Math.min(FIRST_DELAY_MS * 2 ** (failures - 1), MAX_DELAY_MS));
}

/** Tasks that failed together must not come back together. */
function jitter(delayMs: number): number {
  return Math.round(delayMs * (0.5 + Math.random() / 2));
}

function isRefusal(error: unknown): boolean {
  const status = statusOf(error) ?? 0;
  return status >= 400 && status < 500 && !PASSING_STATUSES.includes(status);
}

/** Octokit reports a timeout or a broken connection as status 500. */
function mayHaveCommented(error: unknown): boolean {
  const failure = error instanceof Paused ? error.cause : error;
  const request = (failure as { request?: { method?: string; url?: string; body?: unknown } } | undefined)?.request;
  const onIssue = request?.method === 'POST' && String(request.url).endsWith('/comments');
  const onDiscussion = JSON.stringify(request?.body ?? '').includes('addDiscussionComment');
  return (statusOf(failure) ?? 0) >= 500 && (onIssue || onDiscussion);
}
