// Fetches what a plan asks about the repository's other issues.

import { z } from 'zod';
import { withPackage } from '../../catalogue/vocabulary.js';
import { fingerprintOf } from '../../memory/fingerprint.js';
import { PAGE } from '../../memory/query.js';
import { comparedPart, wordSetOf } from '../../memory/word-set.js';
import { readReport, type Report, type Vocabulary } from '../../read/report.js';
import type { Post } from '../../read/text/types.js';
import { cached } from '../../support/caching.js';
import { runInTurns, type Steps } from '../../support/turns.js';
import { hash } from '../../triage/comments/marker.js';
import type { Found, ListedIssue, TrackerLookups } from '../../triage/memory/types.js';
import type { Self } from '../../triage/types.js';
import { pages, type RepositoryApi } from '../api.js';
import { cacheKey, type Caches } from '../caches.js';
import { toIssue } from '../shapes.js';
import type { Fetcher } from './fetcher.js';
import { isIn, type ListedJson, listedShape, readClosing, readOtherThread } from './other-thread.js';
import { firstReleaseWith } from './release.js';

/** The most pages of issues that are read for a surge, or for the reports that get a new answer. */
const MAX_PAGES = 10;
const NOTHING_FOUND: Found = { issues: [], complete: false };
/** After a failed search, the same issue may try again this much later. */
const RETRY_MS = 60_000;

const rowsShape = z.array(listedShape.optional().catch(undefined));
const resultsShape = z.object({
  total_count: z.number().default(0),
  incomplete_results: z.boolean().default(false),
  items: rowsShape,
});
const editShape = z.object({ issue: z.object({ lastEditedAt: z.string() }) });

export interface TrackerOptions {
  api: RepositoryApi;
  /** The issue whose searches these are. */
  searcher: number;
  self: Self;
  vocabulary: Vocabulary;
  /** The project's package, if it is not named like the repository. */
  ownPackage?: string;
  caches: Caches;
  /** Is told of a failure that the plan can do without. */
  onFailure: (what: string, error: unknown) => void;
}

export class TrackerReader {
  #vocabulary: Vocabulary | undefined;

  constructor(private readonly options: TrackerOptions) {}

  lookups(fetcher: Fetcher): TrackerLookups {
    const { api, self, caches } = this.options;
    const search = (place: string, words: readonly string[]): Found =>
      fetcher.lookUpLast(`search ${place} ${words.join(' ')}`, () => this.#search(place, words)) ?? NOTHING_FOUND;
    // A lookup can't be undefined, so what may be missing is in a list.
    const maybe = <T>(name: string, fetch: () => Promise<T | undefined>): T | undefined =>
      fetcher.lookUp(undefined, name, async () => [await fetch()])?.[0];
    const release = (commit: string): Promise<string | undefined> =>
      this.#optional('releases', firstReleaseWith(api, commit));
    return {
      searchPosts: (words) => search('title,body', words),
      searchComments: (words) => search('comments', words),
      newest: () => fetcher.lookUpLast('newest', () => this.#newest()) ?? [],
      openedSince: (time, words) =>
        maybe(`since ${time} ${words.join(' ')}`, () => this.#openedSince(time, words)) ?? [],
      thread: (number) =>
        maybe(`thread ${number}`, () => readOtherThread(api, number, self, (json) => this.#toListed(json))),
      closing: (number) => maybe(`closing ${number}`, () => this.#optional('closing', readClosing(api, number))) ?? {},
      releaseWith: (commit) =>
        fetcher.lookUp(caches.releases, `release ${commit}`, async () => ({ tag: await release(commit) }))?.tag,
      editedAt: (number) => maybe(`edited ${number}`, () => this.#optional('edits', this.#editedAt(number))),
    };
  }

  /** Search has a small budget of its own, and one issue causes many tasks, so its results are kept for that issue. */
  async #search(place: string, words: readonly string[]): Promise<Found> {
    const { api, searcher, caches } = this.options;
    const key = cacheKey(api, `${searcher} ${place} ${words.join(' ')}`);
    const known = words.length === 0 ? NOTHING_FOUND : caches.searches.get(key);
    if (known) return known;
    const found = await this.#optional('search', this.#searchAfresh(`in:${place} ${words.join(' ')}`));
    caches.searches.set(key, found ?? NOTHING_FOUND, found ? {} : { ttl: RETRY_MS });
    return found ?? NOTHING_FOUND;
  }

  async #searchAfresh(query: string): Promise<Found> {
    const { data } = await this.options.api.searchIssues(query, { sort: 'created', order: 'desc', per_page: PAGE });
    const { items, total_count: total, incomplete_results: timedOut } = resultsShape.parse(data);
    return { issues: await this.#issuesAmong(items), complete: !timedOut && total <= items.length };
  }

  async #newest(): Promise<ListedIssue[]> {
    const page = await this.#optional('newest issues', this.#list({ per_page: PAGE }));
    return this.#issuesAmong(rowsShape.safeParse(page?.data).data ?? []);
  }

  async #openedSince(time: number, words: readonly string[]): Promise<ListedIssue[]> {
    const rows: ListedJson[] = [];
    let count = 0;
    for await (const { data } of pages((paging) => this.#list(paging))) {
      const page = rowsShape.parse(data).filter((row) => row !== undefined);
      const recent = page.filter((row) => row.created_at >= time);
      rows.push(...recent.filter((row) => hasWords(row, words)));
      if (++count === MAX_PAGES || (page.at(-1)?.created_at ?? 0) < time) break;
    }
    return (await this.#issuesAmong(rows)).sort((a, b) => b.number - a.number);
  }

  #list(paging: Record<string, unknown>): ReturnType<RepositoryApi['call']> {
    return this.options.api.call('GET /issues', { state: 'all', sort: 'created', direction: 'desc', ...paging });
  }

  async #editedAt(number: number): Promise<number | undefined> {
    const edit = editShape.safeParse(await this.options.api.tryQuery(`issue(number: ${number}) { lastEditedAt }`)).data;
    return edit && Date.parse(edit.issue.lastEditedAt);
  }

  /** A hundred long posts take seconds to read, and the server must go on answering meanwhile. */
  #issuesAmong(rows: readonly (ListedJson | undefined)[]): Promise<ListedIssue[]> {
    return runInTurns(this.#readEach(rows));
  }

  *#readEach(rows: readonly (ListedJson | undefined)[]): Steps<ListedIssue[]> {
    const issues: ListedIssue[] = [];
    for (const row of rows) {
      if (row && !row.pull_request && isIn(this.options.api, row)) issues.push(this.#toListed(row));
      yield;
    }
    return issues;
  }

  /** The newest issues are much the same from one task to the next, and reading a post is the slow part. */
  #toListed(json: ListedJson): ListedIssue {
    const { api, caches } = this.options;
    const { title, body, author, url, createdAt, locked, open, commentCount = 0 } = toIssue(json, api);
    const text = `${title}\n${body}`;
    const { fingerprint, words } = cached<string, Pick<ListedIssue, 'fingerprint' | 'words'>>(
      caches.fingerprints,
      cacheKey(api, hash(text)),
      () => ({
        fingerprint: structuredClone(fingerprintOf(this.#read({ title, body }), `${api.owner}/${api.repo}`)),
        words: comparedPart(wordSetOf(text)).slice(),
      }),
    );
    return {
      number: json.number,
      title,
      url,
      author,
      createdAt,
      locked,
      commentCount,
      fingerprint,
      words,
      state: open ? 'open' : 'closed',
      stateReason: json.state_reason ?? undefined,
      closedAt: !open && json.closed_at ? Date.parse(json.closed_at) : undefined,
    };
  }

  /** With the project's own version, which is the first that a surge's reports may share. */
  #read(post: Post): Report {
    const { api, vocabulary, ownPackage = api.repo } = this.options;
    return readReport([post], (this.#vocabulary ??= withPackage(vocabulary, ownPackage)));
  }

  /** A rate limit is no exception: the answer that we have must not wait for the one that we might have had. */
  async #optional<T>(what: string, request: Promise<T>): Promise<T | undefined> {
    try {
      return await request;
    } catch (error) {
      this.options.onFailure(what, error);
      return undefined;
    }
  }
}

function hasWords({ title, body }: ListedJson, words: readonly string[]): boolean {
  const text = `${title}\n${body}`.toLowerCase();
  return words.every((word) => text.includes(word));
}
