/** Why no task can do anything for an issue. Running it again would not help. */
export type Ending =
  'gone' | 'transferred' | 'locked' | 'archived' | 'suspended' | 'not permitted' | 'in another category';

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

/** GraphQL refuses with HTTP 200 and a type. This gives the refusal the status that REST has for it. */
export class GraphqlError extends Error {
  override readonly name = 'GraphqlError';
  readonly status: number;

  constructor(
    { type = '', message }: { type?: string; message: string },
    readonly response: { headers: object },
    readonly request: { body: string },
  ) {
    super(message);
    this.status = GRAPHQL_STATUSES.get(type) ?? 500;
  }
}

const GRAPHQL_STATUSES = new Map([
  ['FORBIDDEN', 403],
  ['INSUFFICIENT_SCOPES', 403],
  ['NOT_FOUND', 404],
  ['UNPROCESSABLE', 422],
  ['RATE_LIMIT', 429],
  ['RATE_LIMITED', 429],
]);

/** GitHub counts these apart, so when one is spent the others can still be used. */
export type RateLimit = 'core' | 'graphql' | 'search';

/** Whether a call was refused, or was never sent, only because GraphQL's or search's own budget is spent. */
export function isBudgetSpent(error: unknown): boolean {
  return error instanceof Error && 'budget' in error && error.budget !== 'core';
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
  const refusal = REFUSALS.find((word) => new RegExp(`\\b${word}\\b`, 'i').test(error.message));
  // Only discussions need GraphQL, and their permission is one that an installation may do without.
  return refusal ?? (error instanceof GraphqlError ? 'not permitted' : undefined);
}
