/** Why no task can do anything for an issue. Running it again would not help. */
export type Ending = 'gone' | 'transferred' | 'locked' | 'archived' | 'suspended';

export class IssueUnavailable extends Error {
  constructor(readonly ending: Ending) {
    super(`The issue is ${ending}`);
  }
}

/** GitHub answers all of these with 403, as it does rate limits, so only the message tells them apart. */
const REFUSALS = ['locked', 'archived', 'suspended'] as const;

/** The HTTP status of a failed Octokit call. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error && typeof error.status === 'number' ? error.status : undefined;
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
