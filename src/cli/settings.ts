// Reads a repository's settings and entries, from disk or from GitHub, with the functions that the bot uses.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { renderUnasked } from '../advise/comment/render.js';
import { builtInCatalogue } from '../catalogue/built-in.js';
import { readCatalogueFiles } from '../catalogue/load/files.js';
import { formatProblem } from '../catalogue/load/yaml.js';
import type { CatalogueFile } from '../catalogue/types.js';
import { toJson } from '../diagnosis/json.js';
import { RepositoryApi, type RepositoryKey } from '../github/api.js';
import { createCaches } from '../github/caches.js';
import { readRepositoryFiles } from '../github/read/files.js';
import { decodeText } from '../read/text/decode.js';
import { defuse } from '../support/safe-markdown.js';
import { LabelNames } from '../triage/labels/names.js';
import { ENTRIES_FOLDER } from '../triage/settings/config.js';
import {
  diagnosisOptions,
  type RepositoryFile,
  type RepositoryFiles,
  settingsFrom,
} from '../triage/settings/settings.js';
import type { Settings } from '../triage/types.js';
import { catalogueFilesAt } from './catalogue-files.js';
import type { Setup, SetupOptions } from './setup.js';
import { cannotRead, UsageError } from './usage-error.js';

const MODE_NOTES = {
  auto: undefined,
  'on-request': 'the mode is on-request, so the bot would say this only when asked',
  'dry-run': 'the mode is dry-run, so the bot would only log this',
};

export async function setupFromSettings(options: SetupOptions, source: RepositoryKey | undefined): Promise<Setup> {
  const settings = settingsFrom(await filesFor(options, source), builtInCatalogue());
  // A repository's files are other people's text, and this goes to a terminal.
  const problems = settings.problems.map((problem) => defuse(formatProblem(problem)));
  if (settings.broken) throw new UsageError(`${problems[0]}; the bot says nothing while its settings are invalid`);
  for (const note of [...problems, MODE_NOTES[settings.config.mode]]) if (note) console.error(`dejabug: ${note}`);
  return setupOf(settings);
}

function setupOf(settings: Settings): Setup {
  const labels = new LabelNames(settings);
  const { footer } = settings.config;
  return {
    settings,
    catalogue: settings.catalogue,
    options: diagnosisOptions(settings),
    toJson(diagnosis) {
      const json = toJson(diagnosis);
      const comment = renderUnasked(diagnosis, { footer }) ?? null;
      return { ...json, labels: labels.forFindings(diagnosis.findings, diagnosis.request), comment };
    },
  };
}

/** What is on disk comes on top of what is on GitHub, so that a change can be tried before it is pushed. */
async function filesFor(options: SetupOptions, source: RepositoryKey | undefined): Promise<RepositoryFiles> {
  const config = options.config === undefined ? undefined : settingsFileAt(options.config);
  const local = [entriesBeside(options.config, options.catalogue), catalogueFilesAt(options.catalogue)];
  const remote = options.repoConfig ? await fetchFiles(source) : { folders: [] };
  return { config: config ?? remote.config, folders: [...remote.folders, ...local] };
}

export function settingsFileAt(path: string): RepositoryFile {
  try {
    const text = decodeText(readFileSync(path));
    return text === undefined ? { path, line: 1, message: 'is not text' } : { path, text };
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** Settings in a `.github` folder come with the entries there, as they do for the bot, unless `given` names those. */
export function entriesBeside(config: string | undefined, given: readonly string[]): CatalogueFile[] {
  if (config === undefined || basename(dirname(resolve(config))) !== dirname(ENTRIES_FOLDER)) return [];
  const folder = join(dirname(config), basename(ENTRIES_FOLDER));
  if (!existsSync(folder)) return [];
  const named = new Set(catalogueFilesAt(given).map(({ path }) => resolve(path)));
  try {
    return readCatalogueFiles([folder]).filter(({ path }) => !named.has(resolve(path)));
  } catch (error) {
    throw cannotRead(folder, error);
  }
}

async function fetchFiles(source: RepositoryKey | undefined): Promise<RepositoryFiles> {
  if (!source) throw new UsageError("--repo-config needs OWNER/REPO or an issue's address; for a file, use --config");
  const name = `${source.owner}/${source.repo}`;
  const { describeGitHubError, githubClient } = await import('./github.js');
  try {
    const files = await readRepositoryFiles(new RepositoryApi(githubClient(), source), createCaches().contents);
    if (!files.config) console.error(`dejabug: found no settings file in ${name}, so the defaults apply`);
    return files;
  } catch (error) {
    throw new UsageError(`cannot read the settings of ${name}: ${describeGitHubError(error)}`);
  }
}
