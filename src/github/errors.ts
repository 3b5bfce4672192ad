/** Why no task can do anything for an issue. Running it again would not help. */
export type Ending = 'gone' | 'transferred' | 'locked' | 'archived' | 'suspended';

export class IssueUnavailable extends Error {
  constructor(readonly ending: Ending) {
    super(`The issue is ${ending}`);
  }
}

/** The task can go on under this name. */
export class RepositoryRenamed extends Error {
  constructor(readonly issue: { owner: string; repo: string; number: number }) {
    super(`The repository is now ${issue.owner}/${issue.repo}`);
  }
}

/** GitHub answers all of these with 403, as it does rate limits, so only the message tells them apart. */
const REFUSALS = ['locked', 'archived', 'suspended'] as const;

/** The HTTP status of a failed Octokit call. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error && typeof error.status === 'number' ? error.status : undefined;
}

/** GitHub says "slow down" with three statuses, two of which have other meanings too. */
export function isThrottled(error: unknown): boolean {
  const status = statusOf(error);
  if (status === 422) return /submitted too quickly/i.test(String(error));
  return status === 429 || (status === 403 && /rate limit|abuse detection/i.test(String(error)));
}

/** Why a task that threw this should end for good, or undefined if it may be worth running again. */
export function endingOf(error: unknown): Ending | undefined {
  if (error instanceof IssueUnavailable) return error.ending;
  const status = statusOf(error);
  if (status === 301) return 'transferred';
  if (status === 404 || status === 410) return 'gone';
  if (status !== 403 || !(error instanceof Error)) return undefined;
  return REFUSALS.find((word) => new RegExp(`\\b${word}\\b`, 'i').test(error.message));
}
