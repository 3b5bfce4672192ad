// Keeps each repository's settings for a minute, and compiles them again only when a file has changed.

import { isDeepStrictEqual } from 'node:util';
import { builtInCatalogue } from '../catalogue/built-in.js';
import { formatProblem } from '../catalogue/load/yaml.js';
import { settingsFrom } from '../triage/settings/settings.js';
import type { Settings } from '../triage/types.js';
import { cacheKey, type LoadedSettings } from './caches.js';
import { readRepositoryFiles } from './files.js';
import type { Job } from './types.js';

const FRESH_MS = 60_000;

export async function readSettings(job: Job): Promise<Settings> {
  const cache = job.caches.settings;
  const key = cacheKey(job.issue);
  let entry = cache.get(key);
  if (!entry || job.now() - entry.checkedAt >= FRESH_MS) {
    entry = { loading: load(job, entry?.loading), checkedAt: job.now() };
    cache.set(key, entry);
  }
  try {
    return (await entry.loading).settings;
  } catch (error) {
    if (cache.peek(key) === entry) cache.delete(key);
    throw error;
  }
}

async function load(job: Job, earlier: Promise<LoadedSettings> | undefined): Promise<LoadedSettings> {
  const previous = await earlier;
  const files = await readRepositoryFiles(job);
  if (previous && isDeepStrictEqual(files, previous.files)) return previous;
  const settings = settingsFrom(files, builtInCatalogue());
  for (const problem of settings.problems) {
    job.log.warn({ problem: formatProblem(problem), paused: settings.broken }, 'A repository file has a problem');
  }
  return { files, settings };
}
