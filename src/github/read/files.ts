// Reads a repository's config and entries from its default branch. Only a 404 means that a file is absent: any other
// failure is thrown, so that it is never taken for the defaults.

import { z } from 'zod';
import type { Problem } from '../../catalogue/types.js';
import { decodeText } from '../../read/text/decode.js';
import { CONFIG_FILE, ENTRIES_FOLDER } from '../../triage/settings/config.js';
import type { RepositoryFile, RepositoryFiles } from '../../triage/settings/settings.js';
import type { RepositoryApi } from '../api.js';
import { cacheKey, type Caches } from '../caches.js';
import { statusOf } from '../errors.js';

const ORGANISATION_REPOSITORY = '.github';
const MAX_FILE_BYTES = 64 * 1024;
const MAX_ENTRY_FILES = 100;
const MAX_SUBFOLDERS = 20;

const itemShape = z.object({
  type: z.string().default('file'),
  name: z.string(),
  size: z.number().default(0),
  sha: z.string().optional(),
});
const fileShape = z.object({ content: z.string(), size: z.number().default(0), sha: z.string().optional() });

type Item = z.infer<typeof itemShape> & { path: string };

export async function readRepositoryFiles(api: RepositoryApi, cache: Caches['contents']): Promise<RepositoryFiles> {
  const own = new Branch(api, cache);
  const config = await own.file(CONFIG_FILE);
  const entries = await own.entries();
  if (config || api.repo === ORGANISATION_REPOSITORY) return { config, folders: [entries] };

  const organisation = new Branch(
    api.sibling(ORGANISATION_REPOSITORY),
    cache,
    `${api.owner}/${ORGANISATION_REPOSITORY}/`,
  );
  const shared = await organisation.file(CONFIG_FILE);
  return { config: shared, folders: shared ? [await organisation.entries(), entries] : [entries] };
}

/** A repository's default branch. */
class Branch {
  constructor(
    private readonly api: RepositoryApi,
    private readonly cache: Caches['contents'],
    /** Goes before a path in messages. */
    private readonly prefix = '',
  ) {}

  /** With the hash from a listing, an unchanged file costs no request. */
  async file(path: string, sha?: string): Promise<RepositoryFile | undefined> {
    const cached = this.cache.get(cacheKey(this.api, path))?.data;
    const data = sha && fileShape.safeParse(cached).data?.sha === sha ? cached : await this.#contents(path);
    if (data === undefined) return undefined;
    const file = fileShape.safeParse(data).data;
    if (!file) return this.#problem(path, 'is not a file');
    const bytes = Buffer.from(file.content, 'base64');
    // GitHub sends a very large file's size without its content.
    if (Math.max(file.size, bytes.length) > MAX_FILE_BYTES) return this.#tooLarge(path);
    const text = decodeText(bytes);
    return text === undefined ? this.#problem(path, 'is not text') : { path: this.prefix + path, text };
  }

  /** The YAML files in the entries folder and in the folders directly within it. */
  async entries(): Promise<RepositoryFile[]> {
    const items = await this.#list(ENTRIES_FOLDER);
    const folders = items.filter(({ type }) => type === 'dir');
    for (const { path } of folders.slice(0, MAX_SUBFOLDERS)) items.push(...(await this.#list(path)));
    const yaml = items.filter(({ type, name }) => type === 'file' && /\.ya?ml$/.test(name));

    const files: (RepositoryFile | undefined)[] = [];
    for (const { path, size, sha } of yaml.slice(0, MAX_ENTRY_FILES)) {
      files.push(size > MAX_FILE_BYTES ? this.#tooLarge(path) : await this.file(path, sha));
    }
    if (yaml.length > MAX_ENTRY_FILES || folders.length > MAX_SUBFOLDERS) {
      const limits = `${MAX_ENTRY_FILES} files and ${MAX_SUBFOLDERS} folders`;
      files.push(this.#problem(ENTRIES_FOLDER, `only the first ${limits} are read`));
    }
    return files.filter((file) => file !== undefined);
  }

  async #list(folder: string): Promise<Item[]> {
    const data = await this.#contents(folder);
    const items = Array.isArray(data) ? z.array(itemShape).parse(data) : [];
    return items.map((item) => ({ ...item, path: `${folder}/${item.name}` }));
  }

  async #contents(path: string): Promise<unknown> {
    const { api, cache } = this;
    const key = cacheKey(this.api, path);
    const cached = cache.get(key);
    try {
      const headers = cached?.etag ? { 'if-none-match': cached.etag } : {};
      const response = await api.call('GET /contents/{path}', { path, headers });
      cache.set(key, { etag: response.headers.etag?.toString(), data: response.data });
      return response.data;
    } catch (error) {
      if (cached && statusOf(error) === 304) return cached.data;
      if (statusOf(error) !== 404) throw error;
      cache.delete(key);
      return undefined;
    }
  }

  #tooLarge(path: string): Problem {
    return this.#problem(path, `is larger than ${MAX_FILE_BYTES / 1024} KB`);
  }

  #problem(path: string, message: string): Problem {
    return { path: this.prefix + path, line: 1, message };
  }
}
