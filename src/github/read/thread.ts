// Reads an issue and its timeline.

import type { Issue, Timeline } from '../../triage/types.js';
import type { RepositoryApi, RepositoryKey } from '../api.js';
import { IssueUnavailable } from '../errors.js';
import { issueShape, toIssue, toTimeline } from '../shapes.js';

export async function readIssue(api: RepositoryApi, number: number): Promise<Issue> {
  const { data, url } = await api.call('GET /issues/{number}', { number });
  const json = issueShape.parse(data);
  if (json.number !== number || wasRedirected(url, api, number)) throw new IssueUnavailable('transferred');
  if (json.locked) throw new IssueUnavailable('locked');
  return toIssue(json, api);
}

export async function readTimeline(api: RepositoryApi, number: number): Promise<Timeline> {
  return toTimeline(await api.list('GET /issues/{number}/timeline', { number }));
}

/** Octokit follows a transferred issue's 301 silently. */
function wasRedirected(url: string | undefined, { owner, repo }: RepositoryKey, number: number): boolean {
  return url ? !url.toLowerCase().endsWith(`/repos/${owner}/${repo}/issues/${number}`.toLowerCase()) : false;
}
