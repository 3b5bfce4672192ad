// https://docs.github.com/rest/using-the-rest-api/best-practices-for-using-the-rest-api
import { type Response, timeOf } from '../github/api.js';
import { type RateLimit, isThrottled } from '../github/errors.js';

type Headers = Response['headers'];

/** What GitHub asks for when it names no time. */
const DEFAULT_WAIT_MS = 60_000;
const MIN_WAIT_MS = 1000;
const MAX_WAIT_MS = 3_600_000;

/** GitHub has asked us to make no calls for now. The cause, if any, is the call that it said so to. */
export class Paused extends Error {
  override readonly name = 'Paused';
  /** A pause of `core` stops every call. */
  readonly budget: RateLimit;

  constructor(
    readonly until: number,
    options?: ErrorOptions & { budget?: RateLimit },
  ) {
    super(`GitHub's rate limit holds until ${new Date(until).toISOString()}`, options);
    this.budget = options?.budget ?? 'core';
  }
}

/** The response headers of a failed Octokit call. */
export function headersOf(error: unknown): Headers {
  return (error as { response?: { headers?: Headers } } | undefined)?.response?.headers ?? {};
}

/** How long any response, a successful one too, tells us to stay away. */
export function waitAskedBy(headers: Headers): number | undefined {
  const retryAfter = Number(headers['retry-after']) * 1000;
  if (retryAfter >= 0) return bounded(retryAfter);
  const untilReset = Number(headers['x-ratelimit-reset']) * 1000 - timeOf(headers);
  return Number(headers['x-ratelimit-remaining']) === 0 && !Number.isNaN(untilReset) ? bounded(untilReset) : undefined;
}

/** How long a failed call tells us to stay away. A limit that names no time gets longer each time it is met. */
export function waitAfter(error: unknown, earlierFailures: number): number | undefined {
  return (
    waitAskedBy(headersOf(error)) ?? (isThrottled(error) ? bounded(DEFAULT_WAIT_MS * 2 ** earlierFailures) : undefined)
  );
}

/** A spent budget stops only the calls that draw on it. A secondary limit, which says "slow down", stops all. */
export function budgetToPause(drawnOn: RateLimit, headers: Headers, error?: unknown): RateLimit {
  const isSecondary = headers['retry-after'] !== undefined || /secondary|abuse|too quickly/i.test(String(error));
  return isSecondary ? 'core' : drawnOn;
}

function bounded(waitMs: number): number {
  return Math.min(Math.max(waitMs, MIN_WAIT_MS), MAX_WAIT_MS);
}
