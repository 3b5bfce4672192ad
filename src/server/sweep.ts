// The catch-up. Each step is a task that queues the next, so sweeps get the queue's fairness, retries and takeover.
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { type Client, pages, type RepositoryKey, type Response, timeOf } from '../github/api.js';
import { statusOf } from '../github/errors.js';
import { taskOfListed } from '../github/events.js';
import type { GitHubApp } from './github-app.js';
import type { Queue } from './queue/queue.js';
import type { Store } from './queue/store.js';
import { keyOf, type Task } from './queue/task.js';

/** A change can take a moment to reach GitHub's listings, so each sweep looks back a little before the last. */
export const OVERLAP_MS = 60_000;

/** Timestamps have whole seconds: an issue this fresh could change again and keep the same one. */
const SETTLING_MS = 2000;

const MAX_ETAGS = 50_000;

const installationsSchema = z.array(z.looseObject({ id: z.number(), suspended_at: z.string().nullish() }));
const repositoriesSchema = z.object({
  repositories: z.array(
    z.object({
      name: z.string(),
      owner: z.object({ login: z.string() }),
      archived: z.boolean().nullish(),
      has_issues: z.boolean().nullish(),
      has_discussions: z.boolean().nullish(),
    }),
  ),
});
const issuesSchema = z.array(z.looseObject({ number: z.number(), updated_at: z.string().default('') }));

/** How far a repository has been swept. */
interface Cursor {
  since: number;
  /** Issues at or after `since` that are queued already, each with the time of its last change. */
  queued: Record<number, string>;
}

/**
 * The ETag of each repository's last empty listing. Asking again with it is free of the rate limit.
 * An ETag holds only for the token that got it, and each replica has its own tokens, so these are not shared.
 */
type Etags = LRUCache<string, string>;

export function createEtags(): Etags {
  return new LRUCache({ max: MAX_ETAGS });
}

export interface Sweep {
  github: GitHubApp;
  client: Client;
  queue: Queue;
  store: Store;
  etags: Etags;
  windowMs: number;
  /** Aborts when the queue may have lost what this sweep gave it. */
  lock?: AbortSignal;
}

export async function sweepApp({ github, client, queue }: Sweep): Promise<void> {
  // Every issue's task needs it, and wrong credentials show here, at start.
  await github.refreshIdentity();
  for await (const { data } of listing(client, 'GET /app/installations')) {
    for (const installation of installationsSchema.parse(data)) {
      github.remember(installation.id, installation);
      if (!installation.suspended_at) await queue.add({ kind: 'installation', installationId: installation.id });
    }
  }
}

export async function sweepInstallation({ client, queue }: Sweep, installationId: number): Promise<void> {
  for await (const { data } of listing(client, 'GET /installation/repositories')) {
    for (const { owner, name, archived, has_issues, has_discussions } of repositoriesSchema.parse(data).repositories) {
      if (archived) continue;
      const task = { kind: 'repository', installationId, repository: { owner: owner.login, repo: name } } as const;
      if (has_issues !== false) await queue.add(task);
      if (has_discussions) await queue.add({ ...task, discussions: true });
    }
  }
}

/** Queues the issues that changed since the last sweep. Returns false if the queue filled up first. */
export async function sweepRepository(sweep: Sweep, task: Task & { kind: 'repository' }): Promise<boolean> {
  const { client, queue, store, etags, windowMs, lock } = sweep;
  const key = `cursor:${keyOf(task)}`;
  const stored = await store.get(key);
  const cursor = stored ? (JSON.parse(stored) as Cursor) : { since: Date.now() - windowMs, queued: {} };

  /** A cursor says that earlier issues are queued. If Redis has lost them, saving it would hide them from later sweeps. */
  async function save(reached: Cursor): Promise<void> {
    lock?.throwIfAborted();
    await store.set(key, JSON.stringify(reached), windowMs);
  }

  let first: Response | undefined;
  for await (const page of changedIssues(client, task.repository, cursor.since, etags.get(key))) {
    first ??= page;
    for (const row of issuesSchema.parse(page.data)) {
      const issueTask = cursor.queued[row.number] === row.updated_at ? undefined : taskOfListed(task.repository, row);
      if (!issueTask) continue;
      if (!(await queue.add({ kind: 'issue', installationId: task.installationId, ...issueTask }))) {
        await save(cursor);
        return false;
      }
      if (Date.parse(row.updated_at) < timeOf(page.headers) - SETTLING_MS) cursor.queued[row.number] = row.updated_at;
    }
  }
  const isQuiet = !first || (Array.isArray(first.data) && first.data.length === 0);
  if (first) etags.set(key, isQuiet ? first.headers.etag?.toString() : undefined);
  // A quiet repository keeps its `since`, and so its URL, or the ETag would be of no use.
  await save(first && !isQuiet ? advance(cursor, timeOf(first.headers)) : cursor);
  return true;
}

function advance(cursor: Cursor, listedAt: number): Cursor {
  const since = listedAt - OVERLAP_MS;
  const queued = Object.entries(cursor.queued).filter(([, updatedAt]) => Date.parse(updatedAt) >= since);
  return { since, queued: Object.fromEntries(queued) };
}

/** Newest first: an issue that changes while we page then repeats a row, where oldest first would skip one. */
async function* changedIssues(
  client: Client,
  repository: RepositoryKey,
  since: number,
  etag: string | undefined,
): AsyncGenerator<Response> {
  try {
    yield* listing(client, 'GET /repos/{owner}/{repo}/issues', {
      ...repository,
      state: 'all',
      sort: 'updated',
      direction: 'desc',
      since: new Date(since).toISOString().replace(/\.\d+/, ''),
      headers: etag ? { 'if-none-match': etag } : {},
    });
  } catch (error) {
    if (statusOf(error) !== 304) throw error;
  }
}

function listing(client: Client, route: string, parameters: object = {}): AsyncGenerator<Response> {
  return pages((paging) => client.request(route, { ...parameters, ...paging }));
}
