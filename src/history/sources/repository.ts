// Reads a repository's backlog from GitHub. It makes GET requests only.
import type { Octokit } from '@octokit/rest';
import { isFeedback } from '../feedback.js';
import type { Aftermath, Backlog, PastIssue } from '../types.js';
import { readIssue } from './issue.js';

const PAGE_SIZE = 100;

export class RepositoryBacklog implements Backlog {
  share = 0;
  private readonly labels = new Map<number, string[] | undefined>();
  private oldest: string | undefined;

  constructor(
    private readonly octokit: Octokit,
    private readonly name: { owner: string; repo: string },
    private readonly since?: number,
  ) {}

  /** Open and closed, newest first. */
  async *issues(): AsyncGenerator<PastIssue> {
    const pages = this.octokit.paginate.iterator('GET /repos/{owner}/{repo}/issues', {
      ...this.name,
      state: 'all',
      sort: 'created',
      direction: 'desc',
      per_page: PAGE_SIZE,
      ...(this.since !== undefined && { since: new Date(this.since).toISOString() }),
    });
    let newest: number | undefined;
    for await (const { data } of pages) {
      for (const row of data) {
        // GitHub's own `since` is about the last update, so it lets older issues through.
        if (this.since !== undefined && Date.parse(row.created_at) < this.since) return;
        const { issue } = readIssue(row);
        // An issue that is opened while we read pushes one that we have seen onto the next page.
        if (!issue || this.labels.has(row.number)) continue;
        // The list has no total, but its numbers count down to 1.
        newest ??= row.number;
        this.share = 1 - row.number / newest;
        this.labels.set(row.number, issue.labels);
        this.oldest = row.created_at;
        yield issue;
      }
    }
  }

  /** Lists the whole repository's comments: that is a request for each hundred, and not one for each issue. */
  async aftermaths(): Promise<Aftermath[]> {
    if (this.labels.size === 0) return [];
    const query = { ...this.name, since: this.oldest, per_page: PAGE_SIZE };
    const comments = new Map<number, string[]>();
    for await (const { data } of this.octokit.paginate.iterator('GET /repos/{owner}/{repo}/issues/comments', query)) {
      for (const { issue_url: url, body = '', user } of data) {
        const number = Number(url.split('/').at(-1));
        if (!this.labels.has(number) || !isFeedback(body, user?.type === 'Bot')) continue;
        comments.set(number, [...(comments.get(number) ?? []), body]);
      }
    }
    return [...comments].map(([number, bodies]) => ({ labels: this.labels.get(number), comments: bodies }));
  }
}
