// Whether a delivery or a listed issue is worth a task. This only saves requests: the plan would do nothing either.

import { z } from 'zod';
import { mayHaveCommand } from '../triage/commands/parse.js';
import type { OpeningPost } from '../triage/types.js';
import type { IssueKey, RepositoryKey } from './api.js';
import { actorShape, issueShape, labelShape, toIssue } from './shapes.js';

/** "Bring this issue up to date." Plain data, so that a queue can store it. */
export interface IssueTask {
  issue: IssueKey;
  /**
   * The issue as a delivery or a listing showed it. It may be stale, so it is only ever used to see that there is
   * nothing to do. When two tasks for one issue are merged, leave it out.
   */
  seen?: OpeningPost;
}

const ISSUE_ACTIONS = ['opened', 'edited', 'reopened', 'unlocked', 'labeled', 'unlabeled'];

const DISCUSSION_ACTIONS = ['created', 'edited', 'reopened', 'unlocked', 'unanswered', 'category_changed'];

const eventShape = z.object({
  action: z.string(),
  issue: issueShape.partial({ created_at: true }).optional(),
  discussion: z.object({ number: z.number(), user: actorShape }).optional(),
  repository: z.object({ name: z.string(), owner: z.object({ login: z.string() }) }),
  sender: actorShape,
  label: labelShape.nullish(),
  comment: z.object({ user: actorShape, body: z.string().nullish() }).optional(),
});

/** Undefined for pull requests, for bots (and so for the echoes of our own writes), and for what we never act on. */
export function taskOfEvent(name: string, payload: unknown): IssueTask | undefined {
  const event = eventShape.safeParse(payload).data;
  const thread = name.startsWith('discussion') ? event?.discussion : event?.issue;
  if (!event || !thread || event.issue?.pull_request) return undefined;
  const { action, issue, repository, label, comment } = event;
  const kind = thread === event.discussion && { discussion: true };
  const key = { owner: repository.owner.login, repo: repository.name, number: thread.number, ...kind };
  // A merge queue closes issues too.
  if (name === 'issues' && action === 'closed') return { issue: key };
  if (event.sender.bot) return undefined;

  if ((name === 'issue_comment' || name === 'discussion_comment') && comment && !comment.user.bot) {
    const matters = comment.user.login === thread.user.login || mayHaveCommand(comment.body ?? '');
    return matters ? { issue: key } : undefined;
  }
  if (name === 'discussion') return DISCUSSION_ACTIONS.includes(action) ? { issue: key } : undefined;
  if (name !== 'issues' || !issue || !ISSUE_ACTIONS.includes(action)) return undefined;
  // Deleting a label from the repository sends this for every issue that had it. It says nothing about any of them.
  if (action === 'unlabeled' && !label) return undefined;
  // Only the common events carry a copy: a new issue, and the labels that its template applies, each an event of its own.
  const { created_at } = issue;
  if (created_at === undefined || (action !== 'opened' && action !== 'labeled')) return { issue: key };
  const labels = label ? [...new Set([...issue.labels, label])] : issue.labels;
  const comments = action === 'opened' ? 0 : issue.comments;
  return { issue: key, seen: toIssue({ ...issue, created_at, labels, comments }, key) };
}

/** For one row of a repository's list of issues. */
export function taskOfListed({ owner, repo }: RepositoryKey, listed: unknown): IssueTask | undefined {
  const issue = issueShape.safeParse(listed).data;
  if (!issue || issue.pull_request || issue.locked) return undefined;
  return { issue: { owner, repo, number: issue.number }, seen: toIssue(issue, { owner, repo }) };
}
