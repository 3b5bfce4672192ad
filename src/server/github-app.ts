// The App's way to GitHub: who it is, and clients that time out and keep to each installation's rate limits.
import { LRUCache } from 'lru-cache';
import type { Probot, ProbotOctokit } from 'probot';
import { z } from 'zod';
import { budgetOf, type Client, graphqlErrorIn, type RepositoryKey, type Response } from '../github/api.js';
import { siteOf } from '../github/attachments/hosts.js';
import { type RateLimit, isThrottled, statusOf } from '../github/errors.js';
import type { Self } from '../triage/types.js';
import type { Observer } from './monitoring/observer.js';
import type { Store } from './queue/store.js';
import { type Task, THE_APP } from './queue/task.js';
import { waitForTurn } from './queue/yield-to-webhooks.js';
import { budgetToPause, headersOf, Paused, waitAfter, waitAskedBy } from './rate-limit.js';
import { paceWrites } from './write-pace.js';

/** GitHub itself gives up on a request after ten seconds. */
export const DEFAULT_TIMEOUT_MS = 10_000;

const MAX_CACHED_INSTALLATIONS = 500;

const appSchema = z.object({ id: z.number().optional(), slug: z.string() });
const installationSchema = z.object({ created_at: z.string().nullish() });

export interface GitHubAppOptions {
  probot: Probot;
  store: Store;
  timeoutMs: number;
  writeGapMs: number;
  windowMs: number;
  observer?: Observer;
}

export class GitHubApp {
  private identifying?: Promise<Self>;

  private readonly octokits = new LRUCache<number, ProbotOctokit>({
    max: MAX_CACHED_INSTALLATIONS,
    fetchMethod: (id) => this.options.probot.auth(id === THE_APP ? undefined : id),
    ignoreFetchAbort: true,
  });

  private readonly installations = new LRUCache<number, { installedAt?: number }>({
    max: 100 * MAX_CACHED_INSTALLATIONS,
    fetchMethod: (id) => this.readInstallation(id),
    ignoreFetchAbort: true,
  });

  constructor(private readonly options: GitHubAppOptions) {}

  /** The login is never guessed: under a wrong one we would not know our own comments, and would post them again. */
  identify(): Promise<Self> {
    this.identifying ??= this.readSelf().catch((error: unknown) => {
      this.identifying = undefined;
      throw error;
    });
    return this.identifying;
  }

  /** Reads the login again, since the App may have been renamed. Tasks keep the old one until that succeeds. */
  async refreshIdentity(): Promise<void> {
    if (this.identifying) this.identifying = Promise.resolve(await this.readSelf());
    else await this.identify();
  }

  /** The origin of the web site of the GitHub that the App is on. */
  async site(): Promise<string> {
    return siteOf((await this.octokits.forceFetch(THE_APP)).request.endpoint.DEFAULTS.baseUrl);
  }

  /** When the App was given this repository: with the installation, or later. */
  async installedAt(installationId: number, { owner, repo }: RepositoryKey): Promise<number> {
    const { installedAt = 0 } = await this.installations.forceFetch(installationId);
    const addedAt = await this.options.store.get(addedKey(installationId, `${owner}/${repo}`));
    return Math.max(installedAt, Number(addedAt ?? 0));
  }

  /** Only a webhook tells of this. The note is needed until the window has moved past it. */
  async noteAdded(installationId: number, fullName: string): Promise<void> {
    const { store, windowMs } = this.options;
    await store.set(addedKey(installationId, fullName), String(wholeSeconds(Date.now())), windowMs);
  }

  /** Saves `installedAt` a request, given GitHub's description of the installation. */
  remember(installationId: number, description: unknown): void {
    this.installations.set(installationId, toInstallation(description));
  }

  /** Once `lock` has aborted, the client starts no more calls. One in flight runs on, so that we learn its result. */
  clientFor(task: Pick<Task, 'installationId' | 'failures'>, lock?: AbortSignal): Client {
    const { store, writeGapMs } = this.options;
    const pauseKey = (budget: RateLimit): string =>
      `pause:${task.installationId}${budget === 'core' ? '' : `:${budget}`}`;

    async function pause(budget: RateLimit, waitMs: number): Promise<number> {
      const until = Date.now() + waitMs;
      // Without the note, other tasks learn of the limit from GitHub.
      await store.set(pauseKey(budget), String(until), waitMs).catch(() => undefined);
      return until;
    }

    async function fail(drawnOn: RateLimit, error: unknown): Promise<never> {
      const waitMs = waitAfter(error, task.failures ?? 0);
      const budget = budgetToPause(drawnOn, headersOf(error), error);
      throw waitMs ? new Paused(await pause(budget, waitMs), { cause: error, budget }) : error;
    }

    const client: Client = {
      request: async (route, parameters) => {
        const drawnOn = budgetOf(route);
        for (const budget of new Set(['core', drawnOn] as const)) {
          const pausedUntil = Number(await store.get(pauseKey(budget)));
          if (pausedUntil > Date.now()) throw new Paused(pausedUntil, { budget });
        }
        lock?.throwIfAborted();
        const response = await this.call(task.installationId, route, parameters).catch((error: unknown) =>
          fail(drawnOn, error),
        );
        const refusal = drawnOn === 'graphql' ? graphqlErrorIn(response) : undefined;
        if (isThrottled(refusal)) return fail(drawnOn, refusal);
        const waitMs = waitAskedBy(response.headers);
        if (waitMs) await pause(budgetToPause(drawnOn, response.headers), waitMs);
        return response;
      },
    };
    return paceWrites(client, store, `write:${task.installationId}`, writeGapMs);
  }

  private async call(installationId: number, route: string, parameters?: Record<string, unknown>): Promise<Response> {
    const { timeoutMs, observer } = this.options;
    const octokit = await this.octokits.forceFetch(installationId);
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(new Error(`GitHub did not answer in ${timeoutMs} ms`)), timeoutMs);
    const request = { ...(parameters?.request as object | undefined), retries: 0, signal: timeout.signal };
    const started = performance.now();
    function report(status: number | undefined, headers: Response['headers']): void {
      observer?.called({ installationId, status, headers, seconds: (performance.now() - started) / 1000 });
    }
    try {
      const response = await octokit.request(route, { ...parameters, request });
      // Octokit passes off a body that was cut short as an empty one.
      timeout.signal.throwIfAborted();
      report(response.status, response.headers);
      return response;
    } catch (error) {
      const headers = headersOf(error);
      report(Object.keys(headers).length > 0 ? statusOf(error) : undefined, headers);
      throw error;
    } finally {
      clearTimeout(timer);
      await waitForTurn();
    }
  }

  private async readSelf(): Promise<Self> {
    const { data } = await this.clientFor({ installationId: THE_APP }).request('GET /app');
    const { id, slug } = appSchema.parse(data);
    return { kind: 'app', login: `${slug}[bot]`, appId: id };
  }

  private async readInstallation(id: number): Promise<{ installedAt?: number }> {
    const client = this.clientFor({ installationId: THE_APP });
    try {
      return toInstallation((await client.request('GET /app/installations/{id}', { id })).data);
    } catch (error) {
      // If the installation is really gone, the task's own first call says so.
      if (statusOf(error) === 404) return {};
      throw error;
    }
  }
}

function toInstallation(description: unknown): { installedAt?: number } {
  const createdAt = installationSchema.parse(description).created_at;
  return { installedAt: createdAt ? wholeSeconds(Date.parse(createdAt)) : undefined };
}

/** Like the issues' times that it is compared with. */
function wholeSeconds(time: number): number {
  return Math.floor(time / 1000) * 1000;
}

function addedKey(installationId: number, fullName: string): string {
  return `added:${installationId}/${fullName.toLowerCase()}`;
}
