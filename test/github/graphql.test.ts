import { readdirSync, readFileSync } from 'node:fs';
import { validate } from '@octokit/graphql-schema';
import { expect, test } from 'vitest';
import { RepositoryApi } from '../../src/github/api.js';
import { createCaches } from '../../src/github/caches.js';
import { Branch } from '../../src/github/read/branch.js';
import { Fetcher } from '../../src/github/read/fetcher.js';
import { RepositoryLabels } from '../../src/github/read/labels.js';
import { readClosing } from '../../src/github/read/other-thread.js';
import { TrackerReader } from '../../src/github/read/tracker.js';
import * as discussionQueries from '../../src/github/threads/discussion-queries.js';

/** The queries that are put together as they are sent, by the file that sends each. */
const SENDERS = {
  'branch.ts': (api) =>
    new Branch(api, createCaches().contents).prefetch(
      ['a', 'b', 'c', 'd', 'e'].map((path) => ({ path, sha: path.repeat(40) })),
    ),
  'labels.ts': (api) => new RepositoryLabels(api, createCaches().labels).isGone('bug', 0),
  'other-thread.ts': (api) => readClosing(api, 1),
  'tracker.ts': (api) => {
    const fetcher = new Fetcher(api);
    return fetcher.settle(() => new TrackerReader({ api, caches: createCaches() }).lookups(fetcher).editedAt(1));
  },
};

test.each(Object.entries(discussionQueries))("%s is valid in GitHub's schema", (_name, query) => {
  expect(validate(query)).toEqual([]);
});

test.each(Object.entries(SENDERS))("the query of %s is valid in GitHub's schema", async (_name, send) => {
  const queries = [];
  async function request(_route, { query }) {
    if (query) queries.push(query);
    return { status: 200, headers: {}, data: ['bug'] };
  }
  await send(new RepositoryApi({ request }, { owner: 'acme', repo: 'widgets' }));
  expect(queries.map((query) => validate(query))).toEqual([[]]);
});

test('no other query is put together', () => {
  const senders = readdirSync('src/github/read').flatMap((name) =>
    (readFileSync(`src/github/read/${name}`, 'utf8').match(/\.tryQuery\(/g) ?? []).map(() => name),
  );
  expect(senders).toEqual(Object.keys(SENDERS));
});
