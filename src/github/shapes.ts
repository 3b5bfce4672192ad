// GitHub's JSON as the plan's types. Whatever GitHub may leave out or make null has a meaning here.

import { z } from 'zod';
import { GHOST } from '../triage/posts.js';
import type { Actor, Comment, OpeningPost, Self, Timeline } from '../triage/types.js';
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

const appShape = z.object({ id: z.number() }).nullish().catch(undefined);

const commentShape = z.object({
  id: z.number(),
  user: actorShape,
  actor: actorShape,
  performed_via_github_app: appShape,
  body: text,
  created_at: time,
  updated_at: time.nullish(),
  minimized: z.unknown().optional(),
});

const labelEventShape = z.object({
  id: z.number().optional(),
  label: z.object({ name: z.string(), color: z.string().nullish() }).nullish(),
  actor: actorShape,
  performed_via_github_app: appShape,
  created_at: time,
});

const renameShape = z.object({ created_at: time });
const eventShape = z.object({ event: z.string().optional() });

export function toIssue(json: z.infer<typeof issueShape>, { owner, repo }: RepositoryKey): OpeningPost {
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
export function toTimeline(items: readonly unknown[], self: Self): Timeline {
  const timeline: Timeline = { comments: [], labelEvents: [] };
  for (const item of items) {
    const { event } = eventShape.parse(item);
    if (event === 'commented') timeline.comments.push(toComment(item, self));
    if (event === 'renamed') timeline.renamedAt = renameShape.parse(item).created_at;
    if (event !== 'labeled' && event !== 'unlabeled') continue;
    const { id, label, actor, performed_via_github_app: app, created_at } = labelEventShape.parse(item);
    if (!label) continue;
    timeline.labelEvents.push({
      id: id ?? timeline.labelEvents.length + 1,
      label: label.name,
      color: label.color ?? undefined,
      added: event === 'labeled',
      actor: recognise(actor, app?.id, self),
      createdAt: created_at,
    });
  }
  return timeline;
}

export function toComment(item: unknown, self: Self): Comment {
  const json = commentShape.parse(item);
  const author = json.user.login === GHOST ? json.actor : json.user;
  return {
    id: json.id,
    author: recognise(author, json.performed_via_github_app?.id, self),
    body: json.body,
    createdAt: json.created_at,
    updatedAt: json.updated_at ?? json.created_at,
    hidden: Boolean(json.minimized),
  };
}

/** Renaming an App changes its login but not its id, so whatever our App did is put under the login that we know. */
function recognise(actor: Actor, appId: number | undefined, self: Self): Actor {
  return actor.bot && appId !== undefined && appId === self.appId ? { ...actor, login: self.login } : actor;
}
