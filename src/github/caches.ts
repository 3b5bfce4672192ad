// What jobs remember between them. All of it is disposable: losing it costs requests, never correctness.

import { LRUCache } from 'lru-cache';
import type { RepositoryFiles } from '../triage/settings/settings.js';
import type { Settings } from '../triage/types.js';
import type { RepositoryKey } from './types.js';

const MAX_REPOSITORIES = 1000;
const LABELS_LIFE_MS = 3_600_000;
const MAX_FACTS = 20_000;
const MAX_CONTENT_CHARACTERS = 32_000_000;

/** GitHub's answer for one path of a repository. */
export interface Contents {
  etag?: string;
  data: unknown;
}

export interface LoadedSettings {
  files: RepositoryFiles;
  settings: Settings;
}

export interface Caches {
  /** A promise, so that jobs that start together share one read. */
  settings: LRUCache<string, { loading: Promise<LoadedSettings>; checkedAt: number }>;
  contents: LRUCache<string, Contents>;
  /** Each repository's label names, in lower case. */
  labels: LRUCache<string, Set<string>>;
  /** Roles, reactions and default branches. */
  facts: LRUCache<string, { value: boolean | string; expiresAt: number }>;
}

export function createCaches(): Caches {
  return {
    settings: new LRUCache({ max: MAX_REPOSITORIES }),
    contents: new LRUCache({ maxSize: MAX_CONTENT_CHARACTERS, sizeCalculation: (each) => JSON.stringify(each).length }),
    labels: new LRUCache({ max: MAX_REPOSITORIES, ttl: LABELS_LIFE_MS }),
    facts: new LRUCache({ max: MAX_FACTS }),
  };
}

export function cacheKey({ owner, repo }: RepositoryKey, name = ''): string {
  return `${`${owner}/${repo}`.toLowerCase()} ${name}`;
}
