import { describe, expect, test } from 'vitest';
import { endingOf } from '../../src/github/errors.js';
import { taskOfEvent, taskOfListed } from '../../src/github/events.js';
import type { Delivery, FakeIssue } from '../support/fake-issue.js';
import { ok, refusal } from '../support/fake-routes.js';
import { CACHE, CACHE_LABELS, GEAR, GEAR_LABELS, UNKNOWN } from '../triage/widgets.js';
import { hoursAgo, labelsOf, said, useWorld } from '../triage/world.js';

const world = useWorld();

function taskOf({ name, payload }: Delivery) {
  return taskOfEvent(name, payload);
}

function listed(issue: FakeIssue) {
  return taskOfListed({ owner: 'acme', repo: 'widgets' }, issue.toJSON());
}

const LOOKING_BACK = ['GET /search/issues', 'GET /search/issues', 'GET /issues'];

describe('with warm caches', () => {
  test('a new issue with no failure costs no call, nor does a label from its template', async () => {
    await world.answered(CACHE.report);
    const issue = world.open('Please add a dark mode.');
    expect((await world.run(issue, taskOf(issue.opened()))).calls).toEqual([]);
    expect((await world.run(issue, taskOf(issue.label('reporter', 'bug')))).calls).toEqual([]);
  });

  test('an unknown error costs two searches once, and a look at the newest issues each time', async () => {
    await world.answered(CACHE.report);
    const issue = world.open(UNKNOWN);
    expect((await world.run(issue, taskOf(issue.opened()))).calls).toEqual(LOOKING_BACK);
    expect((await world.run(issue, taskOf(issue.label('reporter', 'bug')))).calls).toEqual(['GET /issues']);
  });

  test('a diagnosed one costs five more', async () => {
    world.repository.ensureLabel('Cause: loose-gear');
    await world.answered(CACHE.report);
    const issue = world.open(GEAR.report, { user: 'newcomer' });
    expect((await world.run(issue, taskOf(issue.opened()))).calls).toEqual([
      'GET /collaborators/newcomer/permission',
      ...LOOKING_BACK,
      'GET /issues/2',
      'GET /issues/2/timeline',
      'POST /issues/2/comments',
      'POST /issues/2/labels',
    ]);
  });

  test('a sweep pays nothing for an issue without comments, and one call for a settled one', async () => {
    const settled = await world.answered(CACHE.report);
    await world.command(settled, 'reporter', '/diagnose');
    const old = world.open(CACHE.report, { createdAt: hoursAgo(100) });
    expect((await world.run(old, listed(old))).calls).toEqual([]);
    expect((await world.run(settled, listed(settled))).calls).toEqual(['GET /issues/1/timeline']);
  });
});

describe('a task', () => {
  test('is not made for what needs no work', () => {
    const issue = world.open(CACHE.report);
    const pull = world.open(CACHE.report, { pullRequest: true });
    const deliveries = [
      pull.opened(),
      pull.comment('maintainer', '/diagnose'),
      issue.comment('dejabug[bot]', 'Comment `/diagnose`.'),
      issue.label('dejabug[bot]', 'known-issue'),
      issue.comment('bystander', 'Same here'),
      issue.lock('maintainer'),
      { id: '', name: 'push', payload: {} },
    ];
    expect([...deliveries.map(taskOf), listed(pull)].filter(Boolean)).toEqual([]);
  });

  test('never writes on the basis of its own copy of the issue', async () => {
    const issue = world.open(CACHE.report);
    const stale = taskOf(issue.opened());
    issue.edit({ body: GEAR.report });
    await world.run(issue, stale);
    await world.run(issue, stale);
    expect(said(issue)).toEqual([expect.stringContaining(GEAR.advice)]);
  });

  test('for a trigger label leads to an answer', async () => {
    const issue = world.open(CACHE.report, { createdAt: hoursAgo(100) });
    await world.run(issue, taskOf(issue.label('triager', 'diagnose')));
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  });
});

describe('after a failure', () => {
  test('a comment that was stored is not posted again, and gets its labels', async () => {
    const issue = world.open(CACHE.report);
    world.github.inject({ on: /POST .*comments/, stored: true, reply: refusal(502, 'Bad Gateway') });
    await expect(world.run(issue)).rejects.toMatchObject({ status: 502 });
    await world.runCold(issue);
    expect(said(issue)).toHaveLength(1);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  });

  test('labels finish moving', async () => {
    const issue = await world.answered(CACHE.report);
    issue.edit({ body: GEAR.report });
    world.github.inject({ on: /DELETE /, reply: refusal(500, 'Server Error') });
    await expect(world.run(issue)).rejects.toMatchObject({ status: 500 });
    await world.runCold(issue);
    expect(labelsOf(issue)).toEqual(GEAR_LABELS);
  });

  test('a throttled label is not taken for one that exists', async () => {
    const issue = world.open(CACHE.report);
    world.github.inject({ on: /POST .*widgets\/labels/, reply: refusal(422, 'was submitted too quickly') });
    await expect(world.run(issue)).rejects.toMatchObject({ status: 422 });
    await world.run(issue);
    expect(world.repository.findLabel('known-issue')?.description).toBeTruthy();
  });

  test('an unknown role is not taken for no role', async () => {
    const issue = world.open(CACHE.report, { user: 'maintainer' });
    world.github.inject({ on: /permission/, reply: refusal(500, 'Server Error') });
    await expect(world.run(issue)).rejects.toMatchObject({ status: 500 });
    expect((await world.run(issue)).writes).toBe(0);
  });
});

test.each<[string | undefined, (issue: FakeIssue) => unknown]>([
  ['gone', (issue) => (issue.gone = 'deleted')],
  ['transferred', (issue) => (issue.gone = { transferredTo: world.github.addRepository('acme/other').openIssue() })],
  ['locked', (issue) => issue.lock('maintainer')],
  ['archived', () => (world.repository.archived = true)],
  ['suspended', () => world.github.inject({ on: /./, reply: refusal(403, 'This installation has been suspended') })],
  [undefined, () => world.github.inject({ on: /./, reply: refusal(403, 'You have exceeded a secondary rate limit') })],
])('a task that cannot go on has the ending %s', async (ending, arrange) => {
  const issue = world.open(CACHE.report);
  arrange(issue);
  expect(await world.run(issue).then(() => 'no error', endingOf)).toBe(ending);
  expect(said(issue)).toEqual([]);
});

test.each([
  [ok({ role_name: 'triage', permission: 'read' }), true],
  [ok({ permission: 'admin' }), true],
  [ok({ role_name: 'release-manager', permission: 'write' }), true],
  [ok({ role_name: 'helpdesk', permission: 'read', user: { permissions: { triage: true } } }), true],
  [ok({ role_name: 'auditor', permission: 'read', user: { permissions: { triage: false } } }), false],
  [ok({ role_name: '', permission: 'none', user: null }), false],
  [refusal(404, 'Not Found'), false],
])('the permission %j has triage rights: %s', async (reply, triager) => {
  world.github.inject({ on: /permission/, reply });
  expect(said(await world.answered(CACHE.report))).toHaveLength(triager ? 0 : 1);
});

test('a long timeline is read to its end', async () => {
  const issue = await world.answered(CACHE.report);
  for (let count = 0; count < 250; count++) issue.comment('bystander', 'Same here');
  expect(await world.command(issue, 'triager', '/diagnose help')).toContain('/diagnose wrong');
  expect((await world.runCold(issue)).writes).toBe(0);
});

test("deleted accounts and other kinds of event don't stop a task", async () => {
  const issue = world.open(CACHE.report);
  const created_at = issue.createdAt;
  const timeline = [
    { event: 'commented', id: 1, user: null, actor: null, body: null, created_at },
    { event: 'labeled', actor: null, label: { name: 'bug' }, created_at },
    { event: 'cross-referenced', source: {} },
    { event: 'committed', sha: 'abc' },
  ];
  world.github.inject({ on: /timeline/, reply: ok(timeline) });
  world.github.inject({ on: /issues\/1$/, reply: ok({ ...issue.toJSON(), user: null }) });
  expect((await world.run(issue)).posted).toEqual(['widget/cache']);
});

test("a label that the repository already has keeps the repository's colour", async () => {
  world.repository.ensureLabel('known-issue', '123456', 'Ours');
  expect(labelsOf(await world.answered(CACHE.report))).toEqual(CACHE_LABELS);
  expect(world.repository.findLabel('known-issue')).toMatchObject({ color: '123456', description: 'Ours' });
});
