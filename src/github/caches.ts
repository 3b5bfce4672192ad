// What is remembered from one task to the next. Losing it costs requests, and changes no answer.

import { LRUCache } from 'lru-cache';
import type { Found, ListedIssue } from '../triage/memory/types.js';
import type { FileContent } from '../read/attachments/types.js';
import type { RepositoryFiles } from '../triage/settings/settings.js';
import type { Settings, Target } from '../triage/types.js';
import type { RepositoryKey } from './api.js';

const MINUTE = 60_000;
const MAX_REPOSITORIES = 1000;
const MAX_LOOKUPS = 10_000;
const MAX_FOUND = 20_000;
const MAX_CONTENT_CHARACTERS = 32_000_000;
const MAX_FILE_CHARACTERS = 8_000_000;
/** Of the files that the settings come from. A loaded catalogue takes several times as much memory. */
const MAX_SETTINGS_CHARACTERS = 16_000_000;

export interface LoadedSettings {
  files: RepositoryFiles;
  settings: Settings;
}

export interface Caches {
  /** A promise, so that tasks that start together share one read. */
  settings: LRUCache<string, { loading: Promise<LoadedSettings>; checkedAt: number; characters: number }>;
  /** GitHub's answer for each path of a repository, with the hash that its folder's listing gave. */
  contents: LRUCache<string, { sha?: string; etag?: string; data: unknown }>;
  /** Each repository's label names, in lower case. */
  labels: LRUCache<string, Set<string>>;
  /** Whether a person has triage rights. */
  triagers: LRUCache<string, boolean>;
  /** What we have reacted to. Only its maker can take a reaction back, so these never expire. */
  reactions: LRUCache<string, boolean>;
  defaultBranches: LRUCache<string, string>;
  /** Attached files, by their link. */
  files: LRUCache<string, FileContent>;
  /** What each issue's searches found, so that its later tasks spend none. */
  searches: LRUCache<string, Found>;
  /** By the hash of a post. */
  fingerprints: LRUCache<string, Pick<ListedIssue, 'fingerprint' | 'words'>>;
  /** The first release with a commit. */
  releases: LRUCache<string, { tag?: string }>;
}

export function createCaches(now: () => number = Date.now): Caches {
  const clock = { perf: { now }, ttlResolution: 0 };
  return {
    settings: new LRUCache({
      max: MAX_REPOSITORIES,
      maxSize: MAX_SETTINGS_CHARACTERS,
      sizeCalculation: ({ characters }) => characters + 1,
    }),
    contents: new LRUCache({ maxSize: MAX_CONTENT_CHARACTERS, sizeCalculation: (each) => JSON.stringify(each).length }),
    labels: new LRUCache({ max: MAX_REPOSITORIES, ttl: 60 * MINUTE, ...clock }),
    triagers: new LRUCache({ max: MAX_LOOKUPS, ttl: MINUTE, ...clock }),
    reactions: new LRUCache({ max: MAX_LOOKUPS }),
    searches: new LRUCache({
      maxSize: MAX_FOUND,
      sizeCalculation: ({ issues }) => issues.length + 1,
      ttl: 60 * MINUTE,
      ...clock,
    }),
    fingerprints: new LRUCache({ max: MAX_LOOKUPS }),
    releases: new LRUCache({ max: MAX_REPOSITORIES, ttl: 10 * MINUTE, ...clock }),
    files: new LRUCache({
      max: MAX_LOOKUPS,
      maxSize: MAX_FILE_CHARACTERS,
      sizeCalculation: (each) => JSON.stringify(each).length,
      ttl: 60 * MINUTE,
      ...clock,
    }),
    defaultBranches: new LRUCache({ max: MAX_REPOSITORIES, ttl: MINUTE, ...clock }),
  };
}

export function reactionKey(number: number, target: Target): string {
  return `reaction ${number} ${target}`;
}

export function cacheKey({ owner, repo }: RepositoryKey, name = ''): string {
  return `${`${owner}/${repo}`.toLowerCase()} ${name}`;
}
