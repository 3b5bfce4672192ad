import { beforeEach, describe, expect, test } from 'vitest';
import { endingOf } from '../../src/github/errors.js';
import { taskOfEvent } from '../../src/github/events.js';
import * as queries from '../../src/github/threads/discussion-queries.js';
import { ONLY_ON_ISSUES } from '../../src/triage/memory/wording.js';
import { addDiscussions, type FakeDiscussion } from '../support/fake-discussions.js';
import { ok, refusal } from '../support/fake-routes.js';
import { CACHE, GEAR, STALL, UNKNOWN } from '../triage/widgets.js';
import { ACTION, APP, useWorld } from '../triage/world.js';

const world = useWorld();
let start: ReturnType<typeof addDiscussions>;

beforeEach(() => {
  start = addDiscussions(world.github, world.repository);
  world.configure('discussions: [q&a]');
});

function run(discussion: FakeDiscussion, self = APP) {
  const { name, payload } = discussion.delivery('edited');
  return world.runCold(discussion, { ...taskOfEvent(name, payload), self });
}

function said(discussion: FakeDiscussion) {
  return discussion.botComments.map(({ body }) => body.replace(/^<!--.*\n/, ''));
}

describe.each([APP, ACTION])('the $kind', (self) => {
  test('gives the answer that an issue gets, once, and touches no label', async () => {
    world.configure('discussions: [q&a]\nrelated: off');
    const issue = await world.answered(CACHE.report, { self });
    const discussion = start(CACHE.report);
    const { calls, entries } = await run(discussion, self);
    expect(entries).toEqual(['widget/cache']);
    expect(calls.filter((call) => /labels|POST \/issues/.test(call))).toEqual([]);
    expect((await run(discussion, self)).writes).toBe(0);
    expect(said(discussion)).toEqual([issue.botComments[0].body.replace(/^<!--.*\n/, '')]);
  });

  test.each([false, true])('does not post a deleted comment again (it had a reply: %s)', async (hasReply) => {
    const discussion = start(CACHE.report);
    await run(discussion, self);
    if (hasReply) discussion.comment('reporter', 'No luck', discussion.botComments[0]);
    discussion.remove(discussion.botComments[0]);
    discussion.body = GEAR.report;
    await run(discussion, self);
    expect(said(discussion)).toEqual([]);
  });

  test('takes /diagnose wrong from a triager alone, and stays withdrawn', async () => {
    const discussion = start(CACHE.report);
    await run(discussion, self);
    discussion.comment('bystander', '/diagnose wrong');
    await run(discussion, self);
    expect(said(discussion)[0]).toContain(CACHE.advice);

    discussion.comment('triager', '/diagnose wrong', discussion.botComments[0]);
    await run(discussion, self);
    discussion.body += 'Edited';
    await run(discussion, self);
    expect(said(discussion)).toEqual([expect.stringContaining('withdrew'), expect.stringContaining('triage rights')]);
  });
});

test("the comment follows the author's replies", async () => {
  const discussion = start(CACHE.report);
  await run(discussion);
  discussion.comment('reporter', GEAR.report, discussion.botComments[0]);
  await run(discussion);
  expect(said(discussion)).toEqual([expect.stringContaining(GEAR.advice)]);
});

test('a command in a reply is answered beside it, and not again once that answer is deleted', async () => {
  const discussion = start(UNKNOWN);
  const parent = discussion.comment('bystander', GEAR.report);
  const command = discussion.comment('bystander', '/diagnose', parent);
  await run(discussion);
  expect(parent.children.at(-1).body).toContain(GEAR.advice);
  expect(command.reactions).toEqual([{ user: APP.login, content: 'THUMBS_UP' }]);
  discussion.remove(discussion.botComments[0]);
  expect((await run(discussion)).writes).toBe(0);
});

test('comments and replies past the first page are read', async () => {
  const discussion = start(UNKNOWN);
  const parent = Array.from({ length: 101 }, () => discussion.comment('bystander', 'Same')).at(-1);
  for (let count = 0; count < 100; count++) discussion.comment('bystander', 'Same', parent);
  discussion.comment('reporter', CACHE.report, parent);
  expect((await run(discussion)).entries).toEqual(['widget/cache']);
});

test('the later of two copies is deleted', async () => {
  const discussion = start(CACHE.report);
  await run(discussion);
  const [first] = discussion.botComments;
  discussion.comment(APP.login, first.body);
  await run(discussion);
  expect(discussion.botComments).toEqual([first]);
});

test.each([
  ['answered', (discussion) => (discussion.isAnswered = true)],
  ['closed', (discussion) => (discussion.closed = true)],
  ['in the hands of a triager', (discussion) => discussion.comment('triager', 'Looking')],
])('a discussion that is %s is left alone', async (_name, change) => {
  const discussion = start(CACHE.report);
  change(discussion);
  expect((await run(discussion)).writes).toBe(0);
});

test('once it is answered, an edit changes nothing and a command still works', async () => {
  const discussion = start(CACHE.report);
  await run(discussion);
  Object.assign(discussion, { isAnswered: true, body: GEAR.report });
  expect((await run(discussion)).writes).toBe(0);
  discussion.comment('triager', '/diagnose wrong');
  await run(discussion);
  expect(said(discussion)).toEqual([expect.stringContaining('withdrew')]);
});

test.each(['discussions: Q&A', 'discussions: [Ideas, Q-A]', 'discussions: Ideas, Q&A', 'discussions:\n  - " q&a "'])(
  '%j names Q&A',
  async (text) => {
    world.configure(text);
    expect((await run(start(CACHE.report))).entries).toEqual(['widget/cache']);
  },
);

test.each(['', 'discussions: off', 'discussions: []'])('with %j, no discussion is even read', async (text) => {
  world.configure(text);
  const discussion = start(CACHE.report);
  discussion.comment('reporter', '/diagnose');
  const before = world.github.requests.length;
  await expect(run(discussion)).rejects.toMatchObject({ ending: 'in another category' });
  expect(world.github.requests.slice(before).map(({ route }) => route)).not.toContain('POST /graphql');
});

test('in another category, even a command gets no answer', async () => {
  const discussion = start(CACHE.report);
  discussion.category = { name: 'Ideas', slug: 'ideas' };
  discussion.comment('reporter', '/diagnose');
  await expect(run(discussion)).rejects.toMatchObject({ ending: 'in another category' });
  expect(said(discussion)).toEqual([]);
});

test('a question of ours and its answer are one comment', async () => {
  const discussion = start(STALL.report);
  await run(discussion);
  discussion.comment('reporter', CACHE.report, discussion.botComments[0]);
  await run(discussion);
  expect(said(discussion)).toEqual([expect.stringContaining(CACHE.advice)]);
});

test('a reaction that failed is left by the next task, so the comment can still be deleted for good', async () => {
  const discussion = start(CACHE.report);
  world.github.inject({ on: ({ body }) => body?.query === queries.ADD_REACTION, reply: refusal(502, 'Bad Gateway') });
  await expect(run(discussion)).rejects.toMatchObject({ status: 502 });
  await run(discussion);
  discussion.remove(discussion.botComments[0]);
  expect((await run(discussion)).writes).toBe(0);
});

test('it gets the links and the remembered answers of the issues, and teaches none', async () => {
  const issue = world.open(UNKNOWN, { user: 'first' });
  const linked = start(UNKNOWN);
  await run(linked);
  expect(said(linked)).toEqual([expect.stringContaining(`#${issue.number}`)]);

  await world.command(issue, 'triager', '/diagnose remember\nRebuild the sprocket table.');
  const answered = start(UNKNOWN);
  expect((await run(answered)).nudges).toEqual([]);
  expect(said(answered)).toEqual([expect.stringContaining('Rebuild the sprocket table.')]);

  answered.comment('triager', '/diagnose remember\nOil it.');
  await run(answered);
  expect(said(answered)[1]).toBe(ONLY_ON_ISSUES);
});

test.each([
  ['FORBIDDEN', 'Resource not accessible by integration', 'not permitted'],
  ['NOT_FOUND', 'Could not resolve to a Discussion', 'gone'],
  ['RATE_LIMITED', 'API rate limit exceeded', undefined],
  [undefined, 'Something went wrong', undefined],
])('the error %s, %s, ends the task as %s', async (type, message, ending) => {
  world.github.inject({ on: /graphql/, reply: ok({ data: null, errors: [{ type, message }] }) });
  const error = await run(start(CACHE.report)).catch((thrown) => thrown);
  expect([error.message, endingOf(error)]).toEqual([message, ending]);
});

test("no task is made for a bot's comment, a bystander's chat or a pin", () => {
  const discussion = start(CACHE.report);
  const deliveries = [
    discussion.delivery('created', discussion.comment(APP.login, '/diagnose')),
    discussion.delivery('created', discussion.comment('bystander', 'Same here')),
    discussion.delivery('pinned'),
  ];
  expect(deliveries.flatMap(({ name, payload }) => taskOfEvent(name, payload) ?? [])).toEqual([]);
});
