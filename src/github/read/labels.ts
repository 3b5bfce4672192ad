// A repository's labels. A timeline names a label as it was called at the time, and doesn't say what became of it.

import { z } from 'zod';
import { type RepositoryApi, tolerate } from '../api.js';
import { cacheKey, type Caches } from '../caches.js';
import { labelShape } from '../shapes.js';

const CREATED_AT = 'label(name: $name) { createdAt }';
const createdAtShape = z.object({ label: z.object({ createdAt: z.string() }) });

export class RepositoryLabels {
  #fresh?: Set<string>;

  constructor(
    private readonly api: RepositoryApi,
    private readonly cache: Caches['labels'],
  ) {}

  /** In lower case, and up to an hour old. */
  async names(): Promise<Set<string>> {
    return this.cache.get(cacheKey(this.api)) ?? (await this.#readNames()) ?? new Set();
  }

  /** Whether the label that had this name at that time has since been deleted or renamed. */
  async isGone(name: string, time: number): Promise<boolean> {
    if ((await this.#readNames())?.has(name.toLowerCase()) === false) return true;
    // The name may belong to a new label: we create ours again for the next issue that needs it.
    const answer = createdAtShape.safeParse(await this.api.tryQuery(CREATED_AT, { name })).data;
    return answer !== undefined && Date.parse(answer.label.createdAt) > time;
  }

  async #readNames(): Promise<Set<string> | undefined> {
    if (this.#fresh) return this.#fresh;
    const listed = await tolerate(404, this.api.list('GET /labels'));
    this.#fresh = listed && new Set(listed.map((label) => labelShape.parse(label).toLowerCase()));
    this.cache.set(cacheKey(this.api), this.#fresh ?? new Set());
    return this.#fresh;
  }
}
