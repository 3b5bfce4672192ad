// Files and folders on a repository's default branch. Only a 404 means that one is absent: any other failure is thrown.

import { z } from 'zod';
import type { RepositoryApi } from '../api.js';
import { cacheKey, type Caches } from '../caches.js';
import { statusOf } from '../errors.js';

/** REST takes a request for each file or folder. More than this many are fetched in one GraphQL query. */
const MAX_SINGLE_READS = 4;

const SYMBOLIC_LINK_MODE = 0o120000;

const itemShape = z.object({
  type: z.string().default('file'),
  name: z.string(),
  size: z.number().default(0),
  sha: z.string().optional(),
});
const fileShape = z.object({ content: z.string(), size: z.number().default(0) });

const OBJECT_FIELDS = '... on Blob { text byteSize } ... on Tree { entries { name type mode size oid } }';
const blobShape = z.object({ text: z.string(), byteSize: z.number() });
const treeShape = z.object({
  entries: z.array(
    z.object({ name: z.string(), type: z.string(), mode: z.number(), size: z.number(), oid: z.string() }),
  ),
});

/** With the hash from a listing, a file or folder that has not changed costs no request. */
export interface FileRef {
  path: string;
  sha?: string;
}

export type Item = z.infer<typeof itemShape> & FileRef;

export class Branch {
  constructor(
    private readonly api: RepositoryApi,
    private readonly cache: Caches['contents'],
  ) {}

  /** GitHub sends a very large file's size without its bytes. */
  async file(place: FileRef): Promise<{ bytes: Buffer; size: number } | 'absent' | 'not a file'> {
    const data = await this.#contents(place);
    if (data === undefined) return 'absent';
    const file = fileShape.safeParse(data).data;
    if (!file) return 'not a file';
    const bytes = Buffer.from(file.content, 'base64');
    return { bytes, size: Math.max(file.size, bytes.length) };
  }

  async list(folder: FileRef): Promise<Item[]> {
    const data = await this.#contents(folder);
    const items = Array.isArray(data) ? z.array(itemShape).parse(data) : [];
    return items.map((item) => ({ ...item, path: `${folder.path}/${item.name}` }));
  }

  /** Fetches many files or folders into the cache at once. What it leaves out is fetched when it is read. */
  async prefetch(places: readonly FileRef[]): Promise<void> {
    const wanted = places.filter((place) => place.sha && !this.#isCached(place));
    if (wanted.length <= MAX_SINGLE_READS) return;
    const fields = wanted.map(
      ({ sha }, index) => `o${index}: object(oid: ${JSON.stringify(sha)}) { ${OBJECT_FIELDS} }`,
    );
    const objects = await this.api.tryQuery(fields.join('\n'));
    for (const [index, { path, sha }] of wanted.entries()) {
      const data = asRestContents(objects?.[`o${index}`]);
      if (data) this.cache.set(cacheKey(this.api, path), { sha, data });
    }
  }

  #isCached({ path, sha }: FileRef): boolean {
    return sha !== undefined && this.cache.get(cacheKey(this.api, path))?.sha === sha;
  }

  async #contents(place: FileRef): Promise<unknown> {
    const { path, sha } = place;
    const key = cacheKey(this.api, path);
    const cached = this.cache.get(key);
    if (this.#isCached(place)) return cached?.data;
    try {
      const headers = cached?.etag ? { 'if-none-match': cached.etag } : {};
      const response = await this.api.call('GET /contents/{path}', { path, headers });
      this.cache.set(key, { sha, etag: response.headers.etag?.toString(), data: response.data });
      return response.data;
    } catch (error) {
      if (cached && statusOf(error) === 304) return cached.data;
      if (statusOf(error) !== 404) throw error;
      this.cache.delete(key);
      return undefined;
    }
  }
}

/** GraphQL gives a file as text and not as bytes, so one that is not plain UTF-8 is left to REST. */
function asRestContents(object: unknown): object | undefined {
  const blob = blobShape.safeParse(object).data;
  if (blob && Buffer.byteLength(blob.text) === blob.byteSize) {
    return { content: Buffer.from(blob.text).toString('base64'), size: blob.byteSize };
  }
  return treeShape.safeParse(object).data?.entries.map(({ name, type, mode, size, oid }) => {
    const isFile = type === 'blob' && mode !== SYMBOLIC_LINK_MODE;
    return { name, size, sha: oid, type: isFile ? 'file' : 'other' };
  });
}
