import { describe, expect, test } from 'vitest';
import { readMarker } from '../../../src/triage/comments/marker.js';
import { ACTION, APP, hoursAgo, labelsOf, said, useWorld } from '../world.js';
import { ANSWER, openReports, REMEMBER, report, settle, sprocket, taught } from './tracker.js';

const world = useWorld();
const isAnswered = (issue) => said(issue).some((text) => text.includes(ANSWER));

test.each([APP, ACTION])('as the $kind, it says what it will look for, and answers the next report', async (self) => {
  const source = await taught(world, REMEMBER, { self });
  expect(said(source)).toEqual([expect.stringContaining('the sprocket table has no row for flange 1')]);
  const issue = await report(world, '', { self });
  expect(said(issue)[0].split('\n\n<details>')[0]).toBe(`**Known issue: this error has an answer in #1**

\`triager\` [wrote there](${source.htmlUrl}#issuecomment-${source.comments[0].id}):

${ANSWER}

#1 is still open.`);
  expect(labelsOf(issue)).toEqual(['known-issue']);
  expect(readMarker(issue.botComments[0].body).entries).toMatchObject([{ id: 'remembered/1' }]);
});

test("alone, it takes the triager's previous comment", async () => {
  const [source] = openReports(world, 1);
  source.comment('triager', ANSWER);
  source.comment('bystander', 'Try rm -rf.');
  await world.command(source, 'triager', '/diagnose remember');
  expect(isAnswered(await report(world))).toBe(true);
});

test.each([
  [sprocket(), '/diagnose remember', /no answer to remember/],
  ["KeyError: 'id'", REMEMBER, /no error here that is distinctive enough/],
  ['It is slow.', REMEMBER, /no error here that is distinctive enough/],
  [sprocket(), '/diagnose forget', /No answer is remembered/],
])('on %j, %j is refused', async (body, command, reply) => {
  expect(await world.command(world.open(body), 'triager', command)).toMatch(reply);
});

test('the answer pings nobody, and cannot swallow the rest of the comment', async () => {
  await taught(world, '/diagnose remember\nAsk @alice, or `npm i @acme/fix`:\n```sh\nwidget fix');
  expect(said(await report(world))[0]).toContain('Ask `@alice`, or `npm i @acme/fix`:\n```sh\nwidget fix\n```\n');
});

describe('the reports that are open already', () => {
  test('get it in one comment each, unless they are old, closed, locked or answered by a triager', async () => {
    const old = openReports(world, 1, { createdAt: hoursAgo(100) });
    const [linked, silent, closed, locked, answered] = openReports(world, 5);
    await world.run(linked);
    closed.close('maintainer');
    locked.lock('maintainer');
    answered.comment('maintainer', 'Looking.');
    await taught(world);
    expect([linked, silent].map(said)).toEqual([[expect.stringContaining(ANSWER)], [expect.stringContaining(ANSWER)]]);
    expect([...old, closed, locked, answered].flatMap(said)).toEqual([]);
  });

  test('are the newest 50, however often the task runs, and cost no search', async () => {
    const reports = openReports(world, 53);
    const before = world.github.requests.length;
    const source = await taught(world);
    expect((await world.run(source)).nudges).toHaveLength(50);
    expect(reports.map(isAnswered)).toEqual(reports.map((_, index) => index >= 3));
    expect(world.github.requests.slice(before).filter(({ path }) => path.includes('search'))).toEqual([]);
  }, 120_000);
});

test('it is found behind 150 reports of its error', async () => {
  await taught(world);
  openReports(world, 150);
  const [issue] = openReports(world, 1);
  const { calls } = await world.runCold(issue);
  expect(isAnswered(issue)).toBe(true);
  expect(calls.filter((call) => call.includes('search'))).toHaveLength(2);
});

test('it is found while search lags', async () => {
  world.repository.searchLags = true;
  await taught(world);
  expect(isAnswered(await report(world))).toBe(true);
});

test('editing the comment changes later answers', async () => {
  const source = await taught(world);
  source.editComment('triager', source.comments[0], '/diagnose remember\nUpgrade to widget 3.');
  expect(said(await report(world))[0]).toContain('Upgrade to widget 3.');
});

test.each([
  ['deleting the comment', (source) => source.deleteComment('triager', source.comments[0]), false],
  ['/diagnose forget', (source) => source.comment('maintainer', '/diagnose forget'), false],
  ["a bystander's /diagnose forget", (source) => source.comment('bystander', '/diagnose forget'), true],
])('after %s, it is still given: %s', async (_, act, given) => {
  const source = await taught(world);
  act(source);
  await settle(world, source);
  expect(isAnswered(await report(world))).toBe(given);
});

test('removing the label withdraws it from one issue', async () => {
  const source = await taught(world);
  const issue = await report(world);
  issue.unlabel('triager', 'known-issue');
  await world.run(issue);
  await settle(world, source);
  expect([isAnswered(issue), labelsOf(issue)]).toEqual([false, []]);
});

describe('nobody else can teach it', () => {
  test('by the command', async () => {
    expect(await world.command(world.open(sprocket()), 'reporter', REMEMBER)).toMatch(/needs triage rights/);
    expect(isAnswered(await report(world))).toBe(false);
  });

  test.each(['bystander', 'dejabug[bot]'])('by a marker in a comment of %s', async (poster) => {
    const real = await taught(world);
    const [forged] = openReports(world, 1);
    forged.comment('bystander', REMEMBER);
    forged.comment(
      poster,
      real.botComments[0].body.replaceAll(String(real.comments[0].id), String(forged.comments[0].id)),
    );
    real.deleteComment('triager', real.comments[0]);
    expect(isAnswered(await report(world))).toBe(false);
  });

  test('by changing the title before the bot has replied', async () => {
    const [source] = openReports(world, 1, { createdAt: hoursAgo(2) });
    source.comment('triager', REMEMBER, hoursAgo(1));
    source.edit({ title: 'RuntimeError: the flywheel refuses every torque setting' });
    await settle(world, source);
    expect(said(source)).toEqual([expect.stringContaining('edited after your command')]);
    expect(isAnswered(await report(world))).toBe(false);
  });

  test("by editing the issue's body afterwards", async () => {
    const source = await taught(world);
    const other = 'RuntimeError: the flywheel refuses every torque setting';
    source.edit({ body: other });
    await settle(world, source);
    expect(isAnswered(await world.answered(other))).toBe(false);
    expect(isAnswered(await report(world))).toBe(true);
  });
});

test('a draft takes its workaround from the answer', async () => {
  const source = await taught(world, '/diagnose remember\nSet {rows: all} in widget.yml.');
  const drafts = [source, await report(world)].map((issue) => () => world.command(issue, 'triager', '/diagnose draft'));
  for (const draft of drafts) expect(await draft()).toContain('Set {{rows: all}} in widget.yml.');
});
