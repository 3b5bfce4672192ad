import { expect, test } from 'vitest';
import { ADD_COMMENT, ADD_REACTION } from '../../src/github/threads/discussion-queries.js';
import { afterFailure, afterSuccess } from '../../src/server/queue/retry.js';
import type { Task } from '../../src/server/queue/task.js';
import { Paused, waitAfter, waitAskedBy } from '../../src/server/rate-limit.js';

const TASK: Task = { kind: 'app', installationId: 0 };
const WINDOW_MS = 72 * 3_600_000;
const NOON = { date: 'Mon, 01 Jan 2024 12:00:00 GMT' };
const AT_NOON = Date.parse(NOON.date) / 1000;

function failure(status: number, message = '', headers = {}, request = { method: 'GET', url: '/issues/1' }) {
  return Object.assign(new Error(message), { status, response: { headers }, request });
}

function delaysUntilGivenUp(error: Error) {
  const delays = [];
  for (let rerun = afterFailure(TASK, error, WINDOW_MS); rerun; rerun = afterFailure(rerun.task, error, WINDOW_MS)) {
    delays.push(rerun.delayMs);
  }
  return delays;
}

test.for([
  ['retry-after', failure(403, '', { 'retry-after': '7' }), 7000],
  ['retry-after on an outage', failure(503, '', { 'retry-after': '7' }), 7000],
  [
    'an empty budget',
    failure(403, '', { ...NOON, 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': AT_NOON + 90 }),
    90_000,
  ],
  ['a reset in the past', failure(403, '', { ...NOON, 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': 1 }), 1000],
  ['a secondary limit with no time', failure(403, 'You have exceeded a secondary rate limit'), 60_000],
  ['a bare 429', failure(429), 60_000],
  ['a missing permission', failure(403, 'Resource not accessible', { 'x-ratelimit-remaining': '9' }), undefined],
  ['a server error', failure(502), undefined],
] as const)('the wait after %s', ([, error, waitMs]) => {
  expect(waitAfter(error, 0)).toBe(waitMs);
});

test('a limit that names no time is waited out for longer each time', () => {
  expect([1, 2, 20].map((earlier) => waitAfter(failure(429), earlier))).toEqual([120_000, 240_000, 3_600_000]);
});

test('the response that spends the last of the budget stops calls before GitHub has to', () => {
  const headers = { ...NOON, 'x-ratelimit-reset': AT_NOON + 90 };

  expect(waitAskedBy({ ...headers, 'x-ratelimit-remaining': '0' })).toBe(90_000);
  expect(waitAskedBy({ ...headers, 'x-ratelimit-remaining': '1' })).toBeUndefined();
});

test('an outage is retried within a second, then at most five minutes apart, for the whole window', () => {
  const delays = delaysUntilGivenUp(failure(502));

  expect(delays[0]).toBeLessThanOrEqual(1000);
  expect(Math.max(...delays)).toBeLessThanOrEqual(300_000);
  expect(delays.reduce((sum, delay) => sum + delay)).toBeGreaterThanOrEqual(WINDOW_MS);
});

test('a refusal gets three runs', () => {
  expect(delaysUntilGivenUp(failure(422))).toHaveLength(2);
});

test('waiting for a known limit is not counted as a failure', () => {
  const rerun = afterFailure(TASK, new Paused(Date.now() + 60_000), WINDOW_MS);

  expect(rerun?.task.failures).toBe(0);
  expect(rerun?.delayMs).toBeGreaterThan(30_000);
});

test.for([
  ['a comment that may have been stored', 502, '/issues/1/comments', [5000, 10_000, 30_000]],
  ['a comment that was refused', 422, '/issues/1/comments', []],
  ['labels, which can safely land twice', 502, '/issues/1/labels', []],
  ["a discussion's comment that may have been stored", 502, '/graphql', [5000, 10_000, 30_000], ADD_COMMENT],
  ["a discussion's reaction", 502, '/graphql', [], ADD_REACTION],
] as const)('the further looks after %s', ([, status, url, expected, query]) => {
  // As in Octokit's errors, the body is an object with no prototype.
  const body = Object.assign(Object.create(null), { query });
  const failed = afterFailure(TASK, failure(status, '', {}, { method: 'POST', url, body }), WINDOW_MS)!;

  const delays = [];
  for (let rerun = afterSuccess(failed.task); rerun; rerun = afterSuccess(rerun.task)) delays.push(rerun.delayMs);

  expect(delays).toEqual(expected);
});
