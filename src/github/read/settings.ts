// Keeps each repository's settings for a minute, and compiles them again only when a file has changed.

import { isDeepStrictEqual } from 'node:util';
import { builtInCatalogue } from '../../catalogue/built-in.js';
import { type RepositoryFiles, settingsInTurns } from '../../triage/settings/settings.js';
import type { Settings } from '../../triage/types.js';
import type { Caches, LoadedSettings } from '../caches.js';

const FRESH_MS = 60_000;

export interface SettingsSource {
  key: string;
  readFiles: () => Promise<RepositoryFiles>;
  /** Called when the files are new or have changed. */
  onCompiled: (settings: Settings) => void;
}

export async function readSettings(source: SettingsSource, cache: Caches['settings'], now: number): Promise<Settings> {
  let entry = cache.get(source.key);
  if (!entry || now - entry.checkedAt >= FRESH_MS) {
    entry = { loading: load(source, entry?.loading), checkedAt: now, characters: entry?.characters ?? 0 };
    cache.set(source.key, entry);
  }
  try {
    const { files, settings } = await entry.loading;
    const characters = files.folders.flat().reduce((sum, file) => sum + ('text' in file ? file.text.length : 0), 0);
    if (cache.peek(source.key) === entry && characters !== entry.characters)
      cache.set(source.key, { ...entry, characters });
    return settings;
  } catch (error) {
    if (cache.peek(source.key) === entry) cache.delete(source.key);
    throw error;
  }
}

async function load(source: SettingsSource, earlier: Promise<LoadedSettings> | undefined): Promise<LoadedSettings> {
  const previous = await earlier;
  const files = await source.readFiles();
  if (previous && isDeepStrictEqual(files, previous.files)) return previous;
  const settings = await settingsInTurns(files, builtInCatalogue());
  source.onCompiled(settings);
  return { files, settings };
}
