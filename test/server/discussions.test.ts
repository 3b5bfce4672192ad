import { expect } from 'vitest';
import { addDiscussions } from '../support/fake-discussions.js';
import { ok, refusal } from '../support/fake-routes.js';
import { KNOWN } from '../support/reports.js';
import { until } from '../support/until.js';
import { expectOneAnswer, requestsTo, test } from './scene.js';

function withDiscussions(github) {
  const repository = github.addRepository();
  repository.files.set('.github/dejabug.yml', 'discussions: [Q&A]');
  return { repository, start: addDiscussions(github, repository) };
}

function graphqlRefusal(type: string, headers = {}) {
  return { on: /graphql/, reply: { ...ok({ errors: [{ type, message: 'No' }] }), headers }, times: Infinity };
}

test('a delivery gets its answer, which a triager can withdraw', async ({ github, server }) => {
  const discussion = withDiscussions(github).start(KNOWN.body);
  await server.deliver(discussion.delivery('created'));
  await server.idle();
  expect(discussion.botComments).toMatchObject([{ body: expect.stringContaining('12.2.5') }]);

  await server.deliver(discussion.delivery('created', discussion.comment('triager', '/diagnose wrong')));
  await server.idle();
  expect(discussion.botComments).toMatchObject([{ body: expect.stringContaining('withdrew') }]);
});

test('a sweep finds one whose delivery was lost, in the named categories alone', async ({ github, serve }) => {
  const { start } = withDiscussions(github);
  const [question, idea] = [start(KNOWN.body), start(KNOWN.body)];
  idea.category = { name: 'Ideas', slug: 'ideas' };
  await (await serve()).idle();
  expect([question.botComments.length, idea.botComments.length]).toEqual([1, 0]);
});

test('a comment that was stored despite a 502 is not posted again', async ({ github, server }) => {
  const discussion = withDiscussions(github).start(KNOWN.body);
  const isComment = ({ body }) => body?.query?.includes('addDiscussionComment');
  github.inject({ on: isComment, stored: true, reply: refusal(502, 'Bad Gateway') });
  await server.deliver(discussion.delivery('created'));
  await until(() => discussion.reactions.length > 0);
  expect(discussion.botComments).toHaveLength(1);
});

test('without the permission, issues are answered and nothing fails', async ({ github, serve }) => {
  const { repository } = withDiscussions(github);
  const issue = repository.openIssue(KNOWN);
  github.inject(graphqlRefusal('FORBIDDEN'));
  const server = await serve();
  await expectOneAnswer(issue);
  await server.firstLogged(/^Task ended/, { ending: 'not permitted' });
  expect(server.logged(/failed/)).toEqual([]);
  expect(requestsTo(github, /graphql/)).toHaveLength(1);
});

test("while GraphQL's budget is spent, discussions wait and issues go on", async ({ github, server }) => {
  const { repository, start } = withDiscussions(github);
  const reset = String(Math.round(Date.now() / 1000) + 3600);
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset, 'x-ratelimit-resource': 'graphql' };
  github.inject(graphqlRefusal('RATE_LIMITED', headers));
  await server.deliver(start(KNOWN.body).delivery('created'));
  expect((await server.firstLogged(/will run again/)).retryInMs).toBeGreaterThan(3_000_000);

  const issue = repository.openIssue(KNOWN);
  await server.deliver(issue.opened());
  await expectOneAnswer(issue);
});
