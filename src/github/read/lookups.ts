// Planning is pure, but some of what it asks costs a request. So it runs, we fetch what it asked for, and it runs again.

import type { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { FileContent } from '../../read/attachments/types.js';
import type { Lookups, Target } from '../../triage/types.js';
import { type RepositoryApi, tolerate } from '../api.js';
import { downloadFiles } from '../attachments/download.js';
import { cacheKey, type Caches, reactionKey } from '../caches.js';
import type { ThreadAccess } from '../threads/access.js';
import type { RepositoryLabels } from './labels.js';

const TRIAGE_AND_ABOVE = ['triage', 'write', 'maintain', 'admin'];

const permissionShape = z.object({
  role_name: z.string().nullish(),
  permission: z.string().nullish(),
  user: z.object({ permissions: z.object({ triage: z.boolean().optional() }).optional() }).nullish(),
});
const repositoryShape = z.object({ default_branch: z.string() });

export class LookupFetcher {
  /** Kept for the whole task, so that an answer can't expire between two runs of a decision. */
  readonly #answers = new Map<string, unknown>();
  readonly #toFetch = new Map<string, () => Promise<unknown>>();
  readonly #toFetchLast = new Map<string, () => Promise<unknown>>();

  constructor(
    private readonly api: RepositoryApi,
    private readonly thread: ThreadAccess,
    private readonly caches: Caches,
    private readonly labels: RepositoryLabels,
    private readonly site: string,
  ) {}

  /** Runs the decision until it asks for nothing new, and returns its last result. */
  async decide<T>(decision: (lookups: Lookups) => T): Promise<T> {
    for (;;) {
      const result = decision({
        isTriager: (login) => this.#isTriager(login),
        hasOurReaction: (target) => this.#hasOurReaction(target),
        defaultBranch: () => this.#defaultBranch(),
        isLabelGone: (name, time) => this.#isLabelGone(name, time),
        files: (links) => this.#files(links),
      });
      const wanted = this.#toFetch.size > 0 ? this.#toFetch : this.#toFetchLast;
      if (wanted.size === 0) return result;
      for (const [key, fetch] of wanted) this.#answers.set(key, await fetch());
      this.#toFetch.clear();
      this.#toFetchLast.clear();
    }
  }

  #isTriager(login: string): boolean {
    return this.lookUp(this.caches.triagers, `role ${login}`, () => fetchIsTriager(this.api, login)) ?? false;
  }

  #hasOurReaction(target: Target): boolean {
    const name = reactionKey(this.thread.number, target);
    const fetch = (): Promise<boolean> => this.thread.hasOurReaction(target);
    // Another replica may react at any moment, so only a yes is cached.
    return this.lookUp(this.caches.reactions, name, fetch, (reacted) => reacted) ?? false;
  }

  #defaultBranch(): string {
    return this.lookUp(this.caches.defaultBranches, 'default branch', () => fetchDefaultBranch(this.api)) ?? '';
  }

  #isLabelGone(name: string, time: number): boolean {
    return this.lookUp(undefined, `label ${time} ${name}`, () => this.labels.isGone(name, time)) ?? false;
  }

  #files(links: string[]): ReadonlyMap<string, FileContent> {
    const source = { site: this.site, cache: this.caches.files };
    return this.lookUp(undefined, `files ${links.join(' ')}`, () => downloadFiles(links, source)) ?? new Map();
  }

  /** For a dear request. It waits until all else is known, since the decision may then no longer ask for it. */
  lookUpLast<T extends {}>(name: string, fetch: () => Promise<T>): T | undefined {
    const key = cacheKey(this.api, name);
    if (!this.#answers.has(key)) this.#toFetchLast.set(key, fetch);
    return this.#answers.get(key) as T | undefined;
  }

  /** The answer, or undefined if it has to be fetched first. */
  lookUp<T extends {}>(
    cache: LRUCache<string, T> | undefined,
    name: string,
    fetch: () => Promise<T>,
    mayCache: (answer: T) => boolean = () => true,
  ): T | undefined {
    const key = cacheKey(this.api, name);
    const known = (this.#answers.get(key) as T | undefined) ?? cache?.get(key);
    if (known !== undefined) {
      this.#answers.set(key, known);
      return known;
    }
    this.#toFetch.set(key, async () => {
      const answer = await fetch();
      if (mayCache(answer)) cache?.set(key, answer);
      return answer;
    });
    return undefined;
  }
}

/** A custom role has a name of its own, and shows its base role in the other two fields. */
async function fetchIsTriager(api: RepositoryApi, username: string): Promise<boolean> {
  const response = await tolerate(404, api.call('GET /collaborators/{username}/permission', { username }));
  const { role_name, permission, user } = permissionShape.parse(response?.data ?? {});
  return (
    [role_name, permission].some((role) => TRIAGE_AND_ABOVE.includes(role ?? '')) || user?.permissions?.triage === true
  );
}

async function fetchDefaultBranch(api: RepositoryApi): Promise<string> {
  const response = await tolerate(404, api.call('GET '));
  return repositoryShape.safeParse(response?.data).data?.default_branch ?? 'main';
}
