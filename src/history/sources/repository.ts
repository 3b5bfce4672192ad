// Reads a repository's backlog from GitHub. It makes GET requests only.
import type { Octokit } from '@octokit/rest';
import { statusOf } from '../../github/errors.js';
import { cached } from '../../support/caching.js';
import { keptForFeedback } from '../feedback.js';
import type { Aftermath, Backlog, PastComment, PastIssue } from '../types.js';
import { readComment, readIssue } from './issue.js';

const PAGE_SIZE = 100;
/** GitHub ends a list of comments at about 300 pages. */
const MAX_COMMENT_PAGES = 250;

export class RepositoryBacklog implements Backlog {
  share = 0;
  /** The issues read so far, by number, without their text. */
  private readonly read = new Map<number, Aftermath>();
  private oldest: string | undefined;

  constructor(
    private readonly octokit: Octokit,
    private readonly name: { owner: string; repo: string },
    private readonly since?: number,
  ) {}

  /** Open and closed, newest first. */
  async *issues(): AsyncGenerator<PastIssue> {
    // GitHub refuses numbered pages past 10,000 rows. The iterator follows the cursor in each `Link` header instead.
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
        if (!issue || this.read.has(row.number)) continue;
        // The list has no total, but its numbers count down to 1.
        newest ??= row.number;
        this.share = 1 - row.number / newest;
        const { author, labels, state, closedAt, closedBy } = issue;
        this.read.set(row.number, { author, labels, state, closedAt, closedBy });
        this.oldest = row.created_at;
        yield { ...issue, repository: `${this.name.owner}/${this.name.repo}` };
      }
    }
  }

  /** Lists the whole repository's comments, which takes a request for each hundred rather than one for each issue. */
  async aftermaths(): Promise<Aftermath[]> {
    if (this.oldest === undefined) return [];
    // By id, because two listings overlap, and an edited comment is listed again.
    const threads = new Map<number, Map<number, PastComment>>();
    for await (const row of this.commentsSince(this.oldest)) {
      const number = Number(row.issue_url.split('/').at(-1));
      const comment = this.read.has(number) ? readComment(row) : undefined;
      const kept = comment && keptForFeedback(comment);
      if (kept) cached(threads, number, () => new Map<number, PastComment>()).set(row.id, kept);
    }
    return [...threads].map(([number, comments]) => ({ ...this.read.get(number), comments: [...comments.values()] }));
  }

  /** This list has no cursor. Where GitHub ends it, a new one starts from the time of the last comment read. */
  private async *commentsSince(since: string): AsyncGenerator<{ id: number; issue_url: string }> {
    const query = { ...this.name, since, sort: 'updated', direction: 'asc', per_page: PAGE_SIZE } as const;
    let reached = since;
    let pages = 0;
    try {
      for await (const { data } of this.octokit.paginate.iterator('GET /repos/{owner}/{repo}/issues/comments', query)) {
        yield* data;
        reached = data.at(-1)?.updated_at ?? reached;
        if (++pages >= MAX_COMMENT_PAGES && reached > since) break;
      }
      if (pages < MAX_COMMENT_PAGES || reached <= since) return;
    } catch (error) {
      if (statusOf(error) !== 422 || reached <= since) throw error;
    }
    // One second earlier, so that no comment of that same second is missed.
    const next = new Date(Date.parse(reached) - 1000).toISOString().replace('.000', '');
    yield* this.commentsSince(next > since ? next : reached);
  }
}
