// GraphQL's discussions as the plan's types.

import { z } from 'zod';
import { hash } from '../../triage/comments/marker.js';
import { GHOST } from '../../triage/posts.js';
import type { Actor, Comment, OpeningPost, Self } from '../../triage/types.js';

const time = z.string().transform((value) => Date.parse(value));

const postShape = z.object({
  id: z.string(),
  body: z.string(),
  createdAt: time,
  viewerDidAuthor: z.boolean(),
  author: z.object({ __typename: z.string(), login: z.string() }).nullable(),
  reactionGroups: z.array(z.object({ content: z.string(), viewerHasReacted: z.boolean() })).nullable(),
});

const replyShape = postShape.extend({
  databaseId: z.number().nullable(),
  updatedAt: time,
  deletedAt: z.string().nullable(),
  isMinimized: z.boolean(),
});

export interface Connection<Node> {
  nodes: Node[];
  /** The cursor of the next page, if there is one. */
  next?: string;
}

function pageOf<Node>(node: z.ZodType<Node>): z.ZodType<Connection<Node>> {
  const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() });
  return z.object({ nodes: z.array(node.nullable()), pageInfo }).transform((page) => ({
    nodes: page.nodes.filter((each) => each !== null),
    next: page.pageInfo.hasNextPage ? (page.pageInfo.endCursor ?? undefined) : undefined,
  }));
}

const categoryShape = z.object({ name: z.string(), slug: z.string() });

const discussionShape = postShape.extend({
  title: z.string(),
  url: z.string(),
  closed: z.boolean(),
  locked: z.boolean(),
  isAnswered: z.boolean().nullable(),
  category: categoryShape,
  comments: pageOf(replyShape.extend({ replies: pageOf(replyShape) })),
});

const listedShape = z.object({ number: z.number(), updatedAt: time, locked: z.boolean(), category: categoryShape });

export const discussionAnswer = z.object({ repository: z.object({ discussion: discussionShape.nullable() }) });
export const repliesAnswer = z.object({ node: z.object({ replies: pageOf(replyShape) }) });
export const listAnswer = z.object({ repository: z.object({ discussions: pageOf(listedShape) }) });

export type ListedDiscussionJson = z.infer<typeof listedShape>;
export type PostJson = z.infer<typeof postShape>;
export type CommentJson = z.infer<typeof replyShape>;
export type DiscussionJson = z.infer<typeof discussionShape>;

/** People know a category by its name, "Q&A", or by the end of its address, "q-a". */
export function isAmong({ name, slug }: z.infer<typeof categoryShape>, categories: readonly string[]): boolean {
  return categories.some((category) => [name.toLowerCase(), slug].includes(category.toLowerCase()));
}

export function toOpeningPost(json: DiscussionJson, self: Self): OpeningPost {
  const { title, body, url, closed, locked, createdAt, isAnswered } = json;
  const discussion = { answered: isAnswered === true };
  return { title, body, url, locked, createdAt, author: authorOf(json, self), open: !closed, labels: [], discussion };
}

export function toComment(json: CommentJson, self: Self): Comment {
  const { body, createdAt, updatedAt, isMinimized: hidden } = json;
  // Markers know a comment by a number, which the schema doesn't promise.
  const id = json.databaseId ?? Number.parseInt(hash(json.id).slice(0, 12), 16);
  return { id, author: authorOf(json, self), body, createdAt, updatedAt, hidden };
}

/** GraphQL leaves `[bot]` off a bot's login. It knows our own comments even after the App has been renamed. */
function authorOf({ author, viewerDidAuthor }: PostJson, self: Self): Actor {
  if (author?.['__typename'] !== 'Bot') return { login: author?.login ?? GHOST, bot: false };
  return { login: viewerDidAuthor ? self.login : author.login.replace(/(?:\[bot\])?$/, '[bot]'), bot: true };
}
