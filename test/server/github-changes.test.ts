// GitHub's limits, and changes to the App and its repositories, as the running server meets them.
import { expect } from 'vitest';
import { KNOWN, UNKNOWN } from '../support/reports.js';
import { until } from '../support/until.js';
import { expectOneAnswer, requestsTo, route, test } from './scene.js';

const LISTING = /^GET \/repos\/[^/]+\/[^/]+\/issues$/;

function anHourAgo() {
  return new Date(Date.now() - 3_600_000);
}

test('writes are far enough apart that GitHub throttles none', async ({ github, serve }) => {
  const repository = github.addRepository();
  const issues = [repository.openIssue(KNOWN), repository.openIssue(KNOWN)];
  github.minWriteGapMs = 200;

  await (await serve({ DEJABUG_WRITE_GAP_SECONDS: '0.25' })).idle();

  for (const issue of issues) await expectOneAnswer(issue);
  expect(github.throttled).toBe(0);
});

test('a comment that "was submitted too quickly" waits, and is not given up', async ({ github, server }) => {
  const issue = github.addRepository().openIssue(KNOWN);
  github.minWriteGapMs = Infinity;

  await server.deliver(issue.opened());

  expect((await server.firstLogged(/will run again/)).err.type).toBe('Paused');
});

test("a repository's earlier issues are not answered when it is added", async ({ github, serve }) => {
  github.addRepository();
  const server = await serve({ DEJABUG_SWEEP_SECONDS: '1' });
  const added = github.addRepository('acme/gadgets');

  expect(await server.deliver(added.addedToInstallation('maintainer'))).toBe(200);
  const earlier = added.openIssue({ ...KNOWN, createdAt: anHourAgo() });
  await expectOneAnswer(added.openIssue(KNOWN));
  await server.firstLogged(/up to date/, { repository: 'acme/gadgets', issue: earlier.number });

  expect(earlier.botComments).toEqual([]);
});

test('a task that was queued before its repository was renamed is answered', async ({ github, server }) => {
  const repository = github.addRepository();
  const issue = repository.openIssue(KNOWN);
  const delivery = issue.opened();
  github.renameRepository(repository, 'acme/gadgets');

  await server.deliver(delivery);

  await expectOneAnswer(issue);
  expect(requestsTo(github, route('POST', issue, '/comments'))).toHaveLength(1);
});

test('a renamed App does not comment again', async ({ github, server }) => {
  const issue = github.addRepository().openIssue(KNOWN);
  await server.deliver(issue.opened());
  await server.idle();

  github.renameApp('helper');
  await server.deliver(issue.edit({ title: 'Still broken' }));
  await server.idle();

  await expectOneAnswer(issue);
});

test('a sweep follows cursors past the last numbered page', async ({ github, serve }) => {
  const repository = github.addRepository();
  const oldest = repository.openIssue({ ...KNOWN, createdAt: anHourAgo() });
  for (let count = 0; count < 110; count++) repository.openIssue(UNKNOWN);
  github.maxNumberedRows = 100;

  await serve();

  await expectOneAnswer(oldest);
});

test('each replica asks with the ETag that its own token got', async ({ github, serve, redis }) => {
  github.addRepository();
  await redis.start();
  const settings = { REDIS_URL: redis.url, DEJABUG_SWEEP_SECONDS: '1' };
  await Promise.all([serve(settings), serve(settings)]);

  const listings = () => requestsTo(github, LISTING).filter(({ status }) => status);
  await until(() => listings().length >= 5 && new Set(listings().map(({ token }) => token)).size === 2);

  expect(listings().filter(({ status }) => status === 200)).toHaveLength(2);
});
