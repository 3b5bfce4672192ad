// Probot, with Octokit's own retries and throttling turned off, and a timeout on every call.
import type { Logger } from 'pino';
import { Probot, ProbotOctokit } from 'probot';
import type { ServerOptions } from '../options.js';

/** Octokit would repeat a failed POST, and sleep through a rate limit while holding a place in the queue. */
const PlainOctokit = ProbotOctokit.defaults((defaults: object) => ({
  ...defaults,
  retry: { enabled: false },
  throttle: { enabled: false },
}));

export function createProbot(options: ServerOptions, log: Logger): Probot {
  const { appId, privateKey, secret, webhookPath, apiUrl, timeoutMs } = options;

  /** Our own calls bring a signal. Those that Probot makes for tokens would wait for minutes. */
  function timedFetch(url: string, init: RequestInit): Promise<Response> {
    return fetch(url, { ...init, signal: init.signal ?? AbortSignal.timeout(timeoutMs) });
  }

  return new Probot({
    appId,
    privateKey,
    secret,
    webhookPath,
    baseUrl: apiUrl,
    Octokit: PlainOctokit,
    request: { fetch: timedFetch },
    // At debug level Probot logs the bodies of requests, which quote reports.
    log: log.child({}, { level: log.isLevelEnabled('debug') ? 'info' : log.level }),
  });
}
