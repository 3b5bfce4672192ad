import { Octokit } from '@octokit/rest';
import { expect, it } from 'vitest';
import { RepositoryBacklog } from '../../src/history/sources/repository.js';

const API = 'http://127.0.0.1:1/repos/acme/widgets';

/** Three rows to a second, so that a page can end in the middle of one. */
const timeOf = (index: number) =>
  new Date(Date.UTC(2025) + Math.floor(index / 3) * 1000).toISOString().replace('.000', '');

/** A GitHub that refuses numbered pages of issues past 10,000 rows, and ends a list of comments as `end` says. */
function backlogOf({ issues = 1, comments = 0, maxComments = 30_000, end = 'refusal' }) {
  const allIssues = Array.from({ length: issues }, (_, index) => ({
    number: issues - index,
    title: 'T',
    created_at: timeOf(0),
  }));
  const allComments = Array.from({ length: comments }, (_, index) => ({
    id: index + 1,
    issue_url: `${API}/issues/1`,
    body: 'A reply',
    author_association: 'MEMBER',
    updated_at: timeOf(index),
  }));

  function fetch(address: string) {
    const url = new URL(address);
    const query = url.searchParams;
    const page = Number(query.get('page') ?? 1);
    const isComments = url.pathname.endsWith('/comments');
    const cursor = isComments ? null : query.get('after');
    if (!cursor && page * 100 > (isComments ? maxComments : 10_000)) {
      return Response.json({ message: 'Pagination is limited for this resource' }, { status: 422 });
    }
    const since = Date.parse(query.get('since') ?? '');
    const listed = allComments.slice(Math.max(0, (since - Date.UTC(2025)) / 1000) * 3);
    const rows = isComments ? listed.slice(0, end === 'silence' ? maxComments : undefined) : allIssues;
    const from = cursor ? Number(cursor) : (page - 1) * 100;
    query.set('page', String(page + 1));
    if (!isComments) query.set('after', String(from + 100));
    const headers = from + 100 < rows.length ? { link: `<${url.href}>; rel="next"` } : {};
    return Response.json(rows.slice(from, from + 100), { headers });
  }

  const log = { debug() {}, info() {}, warn() {}, error() {} };
  return new RepositoryBacklog(new Octokit({ log, request: { fetch } }), { owner: 'acme', repo: 'widgets' });
}

async function issuesOf(backlog: RepositoryBacklog) {
  const issues = [];
  for await (const issue of backlog.issues()) issues.push(issue);
  return issues;
}

it('follows the cursor past 10,000 issues', async () => {
  const issues = await issuesOf(backlogOf({ issues: 10_150 }));
  expect(issues).toHaveLength(10_150);
  expect(issues.at(-1)).toMatchObject({ number: 1, repository: 'acme/widgets' });
});

it.each([
  ['refuses a page', { comments: 1000, maxComments: 200 }],
  ['stops offering pages', { comments: 30_150, end: 'silence' }],
])('reads each comment once when GitHub %s', async (_, options) => {
  const backlog = backlogOf(options);
  await issuesOf(backlog);
  const [aftermath] = await backlog.aftermaths();
  expect(aftermath.comments).toHaveLength(options.comments);
});

it('passes on a refusal of the first page', async () => {
  const backlog = backlogOf({ comments: 1, maxComments: 0 });
  await issuesOf(backlog);
  await expect(backlog.aftermaths()).rejects.toThrow('Pagination is limited');
});
