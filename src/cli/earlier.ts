// The earlier reports of an issue on GitHub, found as the bot finds them.

import { RepositoryApi } from '../github/api.js';
import { createCaches } from '../github/caches.js';
import { Fetcher } from '../github/read/fetcher.js';
import { fetchIsTriager } from '../github/read/lookups.js';
import { TrackerReader } from '../github/read/tracker.js';
import { fingerprintOf } from '../memory/fingerprint.js';
import type { Report } from '../read/report.js';
import type { Post } from '../read/text/types.js';
import { ACTION_LOGIN } from '../triage/comments/own-comments.js';
import { type EarlierIssue, findEarlier } from '../triage/memory/related.js';
import { describeGitHubError, githubClient } from './github.js';
import type { FetchedIssue } from './input.js';
import type { Setup } from './setup.js';

/** Weak links too. A failed request is only a note, since the diagnosis stands without the links. */
export async function fetchEarlier(
  issue: FetchedIssue,
  post: Post,
  report: Report,
  setup: Setup,
): Promise<EarlierIssue[]> {
  const { owner, repo, number, createdAt } = issue;
  const repository = `${owner}/${repo}`;
  const fingerprint = fingerprintOf(report, repository);
  const related = setup.settings?.config.related ?? 'auto';
  if (!fingerprint || related === 'off') return [];

  const api = new RepositoryApi(githubClient(), issue);
  const fetcher = new Fetcher(api);
  const tracker = new TrackerReader({
    api,
    searcher: number,
    self: { kind: 'action', login: ACTION_LOGIN },
    vocabulary: setup.catalogue.vocabulary,
    caches: createCaches(),
    onFailure: (what, error) => note(`links may be missing, as the request for ${what} failed`, error),
  }).lookups(fetcher);
  // Most tokens may not ask for a role. Then those count whom GitHub shows as owners, members or collaborators.
  const isTriager = (login: string): boolean =>
    fetcher.lookUp(undefined, `role ${login}`, () => fetchIsTriager(api, login).catch(() => false)) ?? false;
  const search = { repository, memory: { number, tracker }, lookups: { isTriager } };
  try {
    const links = await fetcher.settle(() =>
      findEarlier(search, { fingerprint, posts: [post], createdAt, asked: true }),
    );
    return related === 'auto' ? links : links.map((link) => ({ ...link, sure: false }));
  } catch (error) {
    note('earlier issues are left out', error);
    return [];
  }
}

function note(effect: string, error: unknown): void {
  console.error(`dejabug: ${effect}: ${describeGitHubError(error)}`);
}
