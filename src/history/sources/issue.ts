// Reads an issue and its comments in the spelling of the REST API, of GraphQL, or of `gh issue list --json`.
import { z } from 'zod';
import type { Authored, IssueLink, PastComment, PastIssue } from '../types.js';
import { parseDate } from './dates.js';

const MAINTAINERS = new Set(['OWNER', 'MEMBER', 'COLLABORATOR']);

/** A detail in a shape that we don't know is left out, and the issue is still read. */
function detail<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined);
}

/** GraphQL wraps a list in `nodes` or `edges`. */
function list<T>(item: z.ZodType<T>): z.ZodType<T[] | undefined> {
  const items = z.array(detail(item));
  const nodes = z.object({ nodes: items }).transform((connection) => connection.nodes);
  const edges = z
    .object({ edges: z.array(z.object({ node: detail(item) })) })
    .transform((connection) => connection.edges.map(({ node }) => node));
  return detail(z.union([items, nodes, edges]).transform((all) => all.filter((each) => each !== undefined)));
}

const text = detail(z.string().trim().min(1));
const flag = detail(z.boolean());
const id = detail(z.coerce.number().int().positive());
const link = detail(z.url({ protocol: /^https?$/ }));
// A date outside these years is a placeholder, and would stretch the chart.
const time = detail(
  z
    .string()
    .transform(parseDate)
    .pipe(z.number().min(Date.UTC(1990)).max(Date.UTC(2100))),
);

const account = detail(
  z
    .preprocess(
      (value) => (typeof value === 'string' ? { login: value } : value),
      z.object({ login: z.string().min(1), type: text, __typename: text, is_bot: flag }),
    )
    .transform(({ login, type, __typename: typeName, is_bot: isBot }) => {
      const kind = login.endsWith('[bot]') ? 'Bot' : (type ?? typeName);
      return { login, isBot: kind === undefined ? isBot : kind === 'Bot' };
    }),
);

const postSchema = z.object(
  {
    html_url: link,
    url: link,
    user: account,
    author: account,
    author_association: text,
    authorAssociation: text,
    created_at: time,
    createdAt: time,
  },
  'not a JSON object',
);

const total = detail(z.object({ totalCount: z.number() }).transform(({ totalCount }) => totalCount));
const reactionCounts = z
  .object({ '+1': z.number().default(0), '-1': z.number().default(0), nodes: z.undefined().optional() })
  .transform((counts) => ({ thumbsUp: counts['+1'], thumbsDown: counts['-1'] }));
/** Either one item for each kind of reaction, with a count, or one item for each reaction. */
const reactionList = list(z.object({ content: z.string(), users: total, reactors: total })).transform((groups) => {
  const count = (kind: string): number =>
    (groups ?? []).reduce((sum, each) => sum + (each.content === kind ? (each.reactors ?? each.users ?? 1) : 0), 0);
  return groups && { thumbsUp: count('THUMBS_UP'), thumbsDown: count('THUMBS_DOWN') };
});

const commentSchema = postSchema
  .extend({
    body: z.string(),
    id,
    databaseId: id,
    reactions: detail(z.union([reactionCounts, reactionList])),
    reactionGroups: reactionList,
    minimized: detail(z.object({ reason: text })),
    isMinimized: flag,
    minimizedReason: text,
  })
  .transform((row): PastComment => {
    const post = postOf(row);
    const idInLink = /#issuecomment-(\d+)$/.exec(post.url ?? '')?.[1];
    return {
      ...post,
      id: row.id ?? row.databaseId ?? id.parse(idInLink),
      body: row.body,
      reactions: row.reactionGroups ?? row.reactions,
      minimized: row.minimized ? true : row.isMinimized,
      minimizedReason: (row.minimized?.reason ?? row.minimizedReason)?.toLowerCase().replaceAll('_', '-'),
    };
  });

const rowSchema = postSchema
  .extend({
    title: z.string('"title" is not text').nullish(),
    body: z.string('"body" is not text').nullish(),
    number: detail(z.preprocess((value) => (typeof value === 'string' ? value.replace(/^ *#/, '') : value), id)),
    labels: list(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])),
    comments: list(commentSchema),
    state: detail(
      z
        .string()
        .toLowerCase()
        .pipe(z.enum(['open', 'closed'])),
    ),
    state_reason: text,
    stateReason: text,
    closed_at: time,
    closedAt: time,
    closed_by: account,
    timelineItems: list(z.object({ __typename: z.literal('ClosedEvent'), actor: account })),
    pull_request: detail(z.object({})),
    isPullRequest: flag,
    __typename: text,
  })
  .refine((row) => row.title !== undefined || row.body !== undefined, 'has neither "title" nor "body"');

const detailTextSchema = z.object({ created_at: text, createdAt: text, number: text });

/** The issue, or what is wrong with the value. A pull request, which GitHub lists among issues, gives neither. */
export function readIssue(value: unknown): { issue?: PastIssue; problem?: string } {
  const isEdge = typeof value === 'object' && value !== null && 'node' in value && !('title' in value);
  const { data: row, error } = rowSchema.safeParse(isEdge ? value.node : value);
  if (!row) return { problem: error.issues.map(({ message }) => message).join('; ') };
  if (row.pull_request || row.isPullRequest || row['__typename'] === 'PullRequest') return {};
  const post = postOf(row);
  return {
    issue: {
      ...post,
      number: row.number,
      title: row.title ?? '',
      body: row.body ?? '',
      repository: /\/([\w.-]+\/[\w.-]+)\/issues\/\d+(?:[/?#]|$)/.exec(post.url ?? '')?.[1],
      labels: row.labels,
      state: row.state,
      stateReason: (row.state_reason ?? row.stateReason)?.toLowerCase(),
      closedAt: row.closed_at ?? row.closedAt,
      closedBy: (row.closed_by ?? row.timelineItems?.at(-1)?.actor)?.login,
      comments: row.comments,
    },
  };
}

/** The text of an issue's date and of its number, where `readIssue` could make nothing of them. */
export function unreadDetails(value: unknown, { createdAt, number }: PastIssue): { date?: string; number?: string } {
  const row = createdAt === undefined || number === undefined ? detailTextSchema.safeParse(value).data : undefined;
  const date = [row?.created_at, row?.createdAt].find((each) => /\d/.test(each ?? ''));
  return { date: createdAt === undefined ? date : undefined, number: number === undefined ? row?.number : undefined };
}

export function readComment(value: unknown): PastComment | undefined {
  return commentSchema.safeParse(value).data;
}

function postOf(row: z.infer<typeof postSchema>): Authored & { url?: string } {
  const author = row.user ?? row.author;
  return {
    // In the REST API, `url` is the API's own address.
    url: row.html_url ?? row.url,
    author: author?.login,
    byBot: author?.isBot,
    association: (row.author_association ?? row.authorAssociation)?.toUpperCase(),
    createdAt: row.created_at ?? row.createdAt,
  };
}

/** An estimate: the bot asks GitHub for a person's role, which a backlog doesn't hold. */
export function isByMaintainer({ association = '' }: Authored): boolean {
  return MAINTAINERS.has(association);
}

export function linkTo({ number, title, url }: IssueLink): IssueLink {
  return { number, title, url };
}
