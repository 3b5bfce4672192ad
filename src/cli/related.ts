// The earlier reports that the bot would link on an issue, found as it finds them. It makes no write.

import type { Diagnosis } from '../advise/types.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { type IssueKey, RepositoryApi } from '../github/api.js';
import { createCaches } from '../github/caches.js';
import { RepositoryLabels } from '../github/read/labels.js';
import { LookupFetcher } from '../github/read/lookups.js';
import { TrackerReader } from '../github/read/tracker.js';
import { fingerprintOf } from '../memory/fingerprint.js';
import { relatedIn } from '../memory/links.js';
import type { RelatedIssue } from '../memory/types.js';
import type { Post } from '../read/text/types.js';
import { ACTION_LOGIN } from '../triage/comments/own-comments.js';
import { findEarlier } from '../triage/memory/related.js';
import { describeGitHubError, githubClient } from './github.js';

export interface PostedIssue extends IssueKey {
  createdAt: number;
}

/** A failure is only a note: the diagnosis stands without the links. */
export async function findRelated(issue: PostedIssue, post: Post, { report }: Diagnosis, { vocabulary }: Catalogue): Promise<RelatedIssue[]> {
  const { owner, repo, number, createdAt } = issue;
  const repository = `${owner}/${repo}`;
  const fingerprint = fingerprintOf(report, repository);
  if (!fingerprint) return [];

  const api = new RepositoryApi(githubClient(), issue);
  const caches = createCaches();
  const fetcher = new LookupFetcher(api, { hasOurReaction: () => Promise.resolve(false) }, caches, new RepositoryLabels(api, caches.labels));
  const self = { kind: 'action', login: ACTION_LOGIN } as const;
  const tracker = new TrackerReader({ api, number, self, vocabulary, caches, onFailure: note }).lookups(fetcher);
  // Only a repository's own people may ask for a person's role.
  const search = { repository, memory: { number, tracker }, lookups: { isTriager: () => false } };
  try {
    return relatedIn(await fetcher.decide(() => findEarlier(search, { fingerprint, posts: [post], createdAt, asked: false })));
  } catch (error) {
    note('issues', error);
    return [];
  }
}

function note(what: string, error: unknown): void {
  console.error(`dejabug: earlier reports may be missing (${what}): ${describeGitHubError(error)}`);
}
