import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import { siteOf } from '../github/attachments/hosts.js';

const TIMEOUT_MS = 20_000;
const MAX_RETRIES = 3;
/** Without a token, the limit is 60 requests an hour: setting one is quicker than waiting. */
const MAX_WAIT_WITHOUT_TOKEN_SECONDS = 60;

/** A client with the token and API address of the environment, if it has them. It repeats no request. */
export function githubClient(): Octokit {
  return new Octokit(clientOptions());
}

/** A client that waits out rate limits and brief outages, so that a long read is not lost to one of them. */
export function retryingClient(onWait: (message: string) => void): Octokit {
  const onLimit = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean => {
    if (retries >= MAX_RETRIES || (!process.env.GITHUB_TOKEN && seconds > MAX_WAIT_WITHOUT_TOKEN_SECONDS)) return false;
    onWait(`GitHub's rate limit is reached: waiting ${seconds} s`);
    return true;
  };
  return new (Octokit.plugin(throttling, retry))({
    ...clientOptions(),
    throttle: { onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
    // A 429 is left to the throttle, which knows how long to wait.
    retry: { retries: MAX_RETRIES, retryAfterBaseValue: 250, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
  });
}

/** The origin of GitHub's web site. A workflow run is told it. */
export function githubSite(): string {
  return siteOf(process.env.GITHUB_SERVER_URL || apiUrl());
}

function apiUrl(): string {
  return (process.env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '');
}

function clientOptions(): ConstructorParameters<typeof Octokit>[0] {
  const quiet = (): void => {};
  return {
    auth: process.env.GITHUB_TOKEN || undefined,
    baseUrl: apiUrl(),
    userAgent: 'dejabug',
    // Failures are reported by the command, in one line.
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    request: {
      fetch: (url: string, init: RequestInit) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    },
  };
}

/** Says in one line why a call failed, and what would mend it. */
export function describeGitHubError(error: unknown): string {
  const {
    status,
    response,
    message = String(error),
  } = error as { status?: number; response?: unknown; message?: string };
  const reason = (message.split('\n', 1)[0] ?? '').replace(/ - https?:\S+$/, '').slice(0, 200);
  if (!response) return `GitHub could not be reached: ${reason}`;
  const hasToken = Boolean(process.env.GITHUB_TOKEN);
  if (status === 401) return 'GitHub answered 401: it does not accept GITHUB_TOKEN';
  if (status === 404)
    return `GitHub answered 404: not found${hasToken ? '' : ' (a private repository needs GITHUB_TOKEN)'}`;
  if (/rate limit/i.test(reason))
    return `GitHub answered ${status}: the rate limit is used up${hasToken ? '' : ' (GITHUB_TOKEN raises it)'}`;
  return `GitHub answered ${status}: ${reason}`;
}
