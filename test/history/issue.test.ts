import { expect, it } from 'vitest';
import { readIssue } from '../../src/history/sources/issue.js';

const URL = 'https://github.com/acme/widgets/issues/7';
const COMMENT_URL = `${URL}#issuecomment-91`;
const [OPENED, REPLIED, CLOSED] = ['2025-01-02T03:04:05Z', '2025-01-03T00:00:00Z', '2025-01-04T00:00:00Z'];

const REST = {
  number: 7,
  title: 'T',
  body: 'B',
  url: 'https://api.github.com/repos/acme/widgets/issues/7',
  html_url: URL,
  user: { login: 'ada' },
  author_association: 'NONE',
  created_at: OPENED,
  labels: [{ name: 'bug' }],
  state: 'closed',
  state_reason: 'not_planned',
  closed_at: CLOSED,
  comments: [
    {
      id: 91,
      html_url: COMMENT_URL,
      body: 'Reply',
      user: { login: 'grace' },
      author_association: 'MEMBER',
      created_at: REPLIED,
      reactions: { total_count: 3, '+1': 2, '-1': 1 },
      minimized: { reason: 'off-topic' },
    },
  ],
};

const GH_COMMENT = {
  id: 'IC_kwDO',
  url: COMMENT_URL,
  body: 'Reply',
  author: { login: 'grace' },
  authorAssociation: 'MEMBER',
  createdAt: REPLIED,
  reactionGroups: [
    { content: 'THUMBS_UP', users: { totalCount: 2 } },
    { content: 'THUMBS_DOWN', reactors: { totalCount: 1 } },
    { content: 'EYES', users: { totalCount: 5 } },
  ],
  isMinimized: true,
  minimizedReason: 'OFF_TOPIC',
};

const GH = {
  number: 7,
  title: 'T',
  body: 'B',
  url: URL,
  author: { login: 'ada' },
  authorAssociation: 'NONE',
  createdAt: OPENED,
  labels: [{ name: 'bug' }],
  state: 'CLOSED',
  stateReason: 'NOT_PLANNED',
  closedAt: CLOSED,
  comments: [GH_COMMENT],
};

const reactions = { nodes: ['THUMBS_UP', 'THUMBS_DOWN', 'THUMBS_UP'].map((content) => ({ content })) };
const GRAPHQL = {
  ...GH,
  labels: { edges: [{ node: { name: 'bug' } }] },
  comments: { nodes: [null, { ...GH_COMMENT, reactionGroups: undefined, reactions }] },
};

it.each([
  ['the REST API', REST],
  ['gh', GH],
  ['a GraphQL node', GRAPHQL],
  ['a GraphQL edge', { cursor: 'abc', node: GRAPHQL }],
])('reads the same issue from %s', (_, row) => {
  expect(readIssue(row).issue).toEqual({
    number: 7,
    title: 'T',
    body: 'B',
    url: URL,
    repository: 'acme/widgets',
    author: 'ada',
    association: 'NONE',
    createdAt: Date.parse(OPENED),
    labels: ['bug'],
    state: 'closed',
    stateReason: 'not_planned',
    closedAt: Date.parse(CLOSED),
    comments: [
      {
        id: 91,
        url: COMMENT_URL,
        body: 'Reply',
        author: 'grace',
        association: 'MEMBER',
        createdAt: Date.parse(REPLIED),
        reactions: { thumbsUp: 2, thumbsDown: 1 },
        minimized: true,
        minimizedReason: 'off-topic',
      },
    ],
  });
});

it.each([
  [{ login: 'a[bot]' }, true],
  [{ login: 'a', __typename: 'Bot' }, true],
  [{ login: 'app/a', is_bot: true }, true],
  [{ login: 'a', type: 'User' }, false],
  ['a', undefined],
])('tells whether %j is a bot', (author, byBot) => {
  expect(readIssue({ title: 'T', author }).issue?.byBot).toBe(byBot);
});

it.each([
  { closed_by: { login: 'ada' } },
  { timelineItems: { nodes: [{ __typename: 'ClosedEvent', actor: { login: 'ada' } }, { __typename: 'LockedEvent' }] } },
])('reads who closed it from %j', (fields) => {
  expect(readIssue({ title: 'T', ...fields }).issue?.closedBy).toBe('ada');
});

it.each([{ pull_request: {} }, { isPullRequest: true }, { __typename: 'PullRequest' }])('skips %j', (fields) => {
  expect(readIssue({ title: 'T', ...fields })).toEqual({});
});
