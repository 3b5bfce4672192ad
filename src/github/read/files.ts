// Reads a repository's config and entries. A failure to fetch one is thrown, so that it is never taken for the defaults.

import { posix } from 'node:path';
import type { Problem } from '../../catalogue/types.js';
import { decodeText } from '../../read/text/decode.js';
import { CONFIG_FILE, ENTRIES_FOLDER } from '../../triage/settings/config.js';
import type { RepositoryFile, RepositoryFiles } from '../../triage/settings/settings.js';
import type { RepositoryApi } from '../api.js';
import type { Caches } from '../caches.js';
import { Branch, type FileRef } from './branch.js';

const ORGANISATION_REPOSITORY = '.github';
const MAX_FILE_BYTES = 64 * 1024;
const MAX_ENTRY_FILES = 100;
const MAX_SUBFOLDERS = 20;

const CONFIG_NAME = /^dejabug\.ya?ml$/i;
const YAML_NAME = /\.ya?ml$/i;

export async function readRepositoryFiles(api: RepositoryApi, cache: Caches['contents']): Promise<RepositoryFiles> {
  const own = new Branch(api, cache);
  const [config, ...rivals] = await readConfig(own);
  const entries = [...rivals, ...(await readEntries(own))];
  if (config || api.repo === ORGANISATION_REPOSITORY) return { config, folders: [entries] };

  const organisation = new Branch(api.sibling(ORGANISATION_REPOSITORY), cache);
  const [shared, ...sharedRivals] = await readConfig(organisation);
  if (!shared) return { folders: [entries] };
  const withRepository = (file: RepositoryFile): RepositoryFile => ({
    ...file,
    path: `${api.owner}/${ORGANISATION_REPOSITORY}/${file.path}`,
  });
  const sharedEntries = [...sharedRivals, ...(await readEntries(organisation))];
  return { config: withRepository(shared), folders: [sharedEntries.map(withRepository), entries] };
}

/**
 * The config file, and then a problem for each other file that could be it. The usual name wins over `dejabug.yaml`,
 * and over either in another letter case.
 */
async function readConfig(branch: Branch): Promise<RepositoryFile[]> {
  const usual = await readFile(branch, { path: CONFIG_FILE });
  const beside = await branch.list({ path: posix.dirname(CONFIG_FILE) });
  const others = beside.filter(({ name, path }) => CONFIG_NAME.test(name) && path !== CONFIG_FILE);
  const config = usual ?? (others[0] && (await readFile(branch, others[0])));
  if (!config) return [];
  const message = `is ignored, because the settings are read from ${config.path}: keep only one of the two`;
  return [config, ...others.filter(({ path }) => path !== config.path).map(({ path }) => problem(path, message))];
}

/** The YAML files in the entries folder and in the folders directly within it. */
async function readEntries(branch: Branch): Promise<RepositoryFile[]> {
  const items = await branch.list({ path: ENTRIES_FOLDER });
  const allFolders = items.filter(({ type }) => type === 'dir');
  const folders = allFolders.slice(0, MAX_SUBFOLDERS);
  await branch.prefetch(folders);
  for (const folder of folders) items.push(...(await branch.list(folder)));

  const allYaml = items.filter(({ type, name }) => type === 'file' && YAML_NAME.test(name));
  const yaml = allYaml.slice(0, MAX_ENTRY_FILES);
  await branch.prefetch(yaml.filter(({ size }) => size <= MAX_FILE_BYTES));
  const files: (RepositoryFile | undefined)[] = [];
  for (const item of yaml) files.push(item.size > MAX_FILE_BYTES ? tooLarge(item.path) : await readFile(branch, item));

  if (allYaml.length > MAX_ENTRY_FILES || allFolders.length > MAX_SUBFOLDERS) {
    files.push(
      problem(ENTRIES_FOLDER, `only the first ${MAX_ENTRY_FILES} files and ${MAX_SUBFOLDERS} folders are read`),
    );
  }
  return files.filter((file) => file !== undefined);
}

async function readFile(branch: Branch, place: FileRef): Promise<RepositoryFile | undefined> {
  const { path } = place;
  const file = await branch.file(place);
  if (file === 'absent') return undefined;
  if (file === 'not a file') return problem(path, 'is not a file');
  if (file.size > MAX_FILE_BYTES) return tooLarge(path);
  const text = decodeText(file.bytes);
  return text === undefined ? problem(path, 'is not text') : { path, text };
}

function tooLarge(path: string): Problem {
  return problem(path, `is larger than ${MAX_FILE_BYTES / 1024} KB`);
}

function problem(path: string, message: string): Problem {
  return { path, line: 1, message };
}
