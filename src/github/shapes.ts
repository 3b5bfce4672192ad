// GitHub's JSON as the plan's types. Whatever GitHub may leave out or make null has a meaning here.

import { z } from 'zod';
import { GHOST } from '../triage/posts.js';
import type { Actor, Issue, Timeline } from '../triage/types.js';
import type { RepositoryKey } from './api.js';

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');

const time = z.string().transform((value) => Date.parse(value));

export const actorShape = z
  .object({ login: z.string(), type: z.string().optional() })
  .nullish()
  .transform((user): Actor => {
    const login = user?.login ?? GHOST;
    return { login, bot: user?.type === 'Bot' || login.endsWith('[bot]') };
  });

export const labelShape = z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]);

export const issueShape = z.object({
  number: z.number(),
  title: text,
  body: text,
  user: actorShape,
  state: z.string().default('open'),
  locked: z.boolean().default(false),
  created_at: time,
  labels: z.array(labelShape).default([]),
  html_url: z.string().optional(),
  comments: z.number().optional().catch(undefined),
  pull_request: z.unknown().optional(),
});

const commentShape = z.object({
  id: z.number(),
  user: actorShape,
  actor: actorShape,
  body: text,
  created_at: time,
  updated_at: time.nullish(),
});

const labelEventShape = z.object({ id: z.number().optional(), label: labelShape, actor: actorShape, created_at: time });

const eventShape = z.object({ event: z.string().optional() });

export function toIssue(json: z.infer<typeof issueShape>, { owner, repo }: RepositoryKey): Issue {
  return {
    title: json.title,
    body: json.body,
    author: json.user,
    open: json.state === 'open',
    locked: json.locked,
    createdAt: json.created_at,
    labels: json.labels,
    url: json.html_url ?? `https://github.com/${owner}/${repo}/issues/${json.number}`,
    commentCount: json.comments,
  };
}

/** Throws on an item that can't be read: skipping one of our own comments would lead to a second. */
export function toTimeline(items: readonly unknown[]): Timeline {
  const timeline: Timeline = { comments: [], labelEvents: [] };
  for (const item of items) {
    const { event } = eventShape.parse(item);
    if (event === 'commented') {
      const { id, user, actor, body, created_at, updated_at } = commentShape.parse(item);
      const author = user.login === GHOST ? actor : user;
      timeline.comments.push({ id, author, body, createdAt: created_at, updatedAt: updated_at ?? created_at });
    } else if (event === 'labeled' || event === 'unlabeled') {
      const { id = timeline.labelEvents.length + 1, label, actor, created_at } = labelEventShape.parse(item);
      timeline.labelEvents.push({ id, label, added: event === 'labeled', actor, createdAt: created_at });
    }
  }
  return timeline;
}
