// Fetches what a plan asks about its own thread and about the repository.

import { z } from 'zod';
import type { FileContent } from '../../read/attachments/types.js';
import type { Lookups, Target } from '../../triage/types.js';
import { type RepositoryApi, tolerate } from '../api.js';
import { downloadFiles } from '../attachments/download.js';
import { type Caches, reactionKey } from '../caches.js';
import type { ThreadAccess } from '../threads/access.js';
import { Fetcher } from './fetcher.js';
import type { RepositoryLabels } from './labels.js';

const TRIAGE_AND_ABOVE = ['triage', 'write', 'maintain', 'admin'];

const permissionShape = z.object({
  role_name: z.string().nullish(),
  permission: z.string().nullish(),
  user: z.object({ permissions: z.object({ triage: z.boolean().optional() }).optional() }).nullish(),
});
const repositoryShape = z.object({ default_branch: z.string() });

export class LookupFetcher extends Fetcher {
  constructor(
    api: RepositoryApi,
    private readonly thread: ThreadAccess,
    private readonly caches: Caches,
    private readonly labels: RepositoryLabels,
    private readonly site: string,
  ) {
    super(api);
  }

  decide<T>(decision: (lookups: Lookups) => T): Promise<T> {
    return this.settle(() =>
      decision({
        isTriager: (login) => this.#isTriager(login),
        hasOurReaction: (target) => this.#hasOurReaction(target),
        defaultBranch: () => this.#defaultBranch(),
        isLabelGone: (name, time) => this.#isLabelGone(name, time),
        files: (links) => this.#files(links),
        once: (name, work) => this.once(name, work),
      }),
    );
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
}

/** A custom role has a name of its own, and shows its base role in the other two fields. */
export async function fetchIsTriager(api: RepositoryApi, username: string): Promise<boolean> {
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
