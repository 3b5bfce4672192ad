// What can change on GitHub under a diagnosis, and how late GitHub can be in showing it.
import { describe, expect, test } from 'vitest';
import { RepositoryRenamed } from '../../src/github/errors.js';
import { taskOfEvent } from '../../src/github/events.js';
import { CACHE, CACHE_LABELS, GEAR, UNKNOWN } from '../triage/widgets.js';
import { ACTION, APP, hoursAgo, labelsOf, said, useWorld } from '../triage/world.js';

const world = useWorld();

describe.each([
  ['with events in the timeline', true],
  ['without them', false],
])('a label that is deleted from the repository, %s,', (_, recorded) => {
  test('changes no diagnosis', async () => {
    const issue = await world.answered(CACHE.report);
    const [{ name, payload }] = world.repository.deleteLabel('maintainer', 'known-issue', recorded);
    expect(taskOfEvent(name, payload)).toBeUndefined();
    expect(await world.run(issue)).toMatchObject({ writes: 0, entries: ['widget/cache'] });
    expect(world.waits).toEqual([]);
  });

  test('changes none when it is created again either', async () => {
    const issue = await world.answered(CACHE.report);
    world.repository.deleteLabel('maintainer', 'known-issue', recorded);
    world.repository.ensureLabel('known-issue', 'ededed', null, hoursAgo(-1));
    expect(await world.runCold(issue)).toMatchObject({ writes: 0, entries: ['widget/cache'] });
    expect(world.waits).toEqual([]);
  });
});

describe.each([APP, ACTION])('a label that is renamed under the $kind', (self) => {
  test.each([
    ['in name only', {}],
    ['with a new colour', { color: '123456' }],
    ['with a new description', { description: 'We have met this' }],
  ])('%s comes off with /diagnose wrong', async (_, changes) => {
    const issue = await world.answered(CACHE.report, { self });
    world.repository.editLabel('known-issue', { name: 'seen before', ...changes });
    expect((await world.run(issue, { self })).writes).toBe(0);
    issue.comment('triager', '/diagnose wrong');
    await world.run(issue, { self });
    expect(issue.labels).toEqual([]);
    expect(world.waits).toEqual([]);
  });

  test('stays as it is when the comment is revised', async () => {
    const issue = await world.answered(CACHE.report, { self });
    world.repository.editLabel('known-issue', { name: 'seen before' });
    issue.edit({ body: GEAR.report });
    await world.run(issue, { self });
    expect(labelsOf(issue)).toEqual(['cause: loose-gear', 'seen before']);
    expect((await world.runCold(issue, { self })).writes).toBe(0);
  });

  test("is never mistaken for a person's label of the same colour", async () => {
    const issue = await world.answered(CACHE.report, { self });
    world.repository.ensureLabel('bug', world.repository.findLabel('known-issue')!.color);
    issue.label('triager', 'bug');
    world.repository.editLabel('bug', { name: 'defect' });
    world.repository.deleteLabel('maintainer', 'known-issue', false);
    issue.comment('triager', '/diagnose wrong');
    await world.run(issue, { self });
    expect(issue.labels).toEqual(['defect']);
  });
});

describe('a timeline that trails', () => {
  test('is read again until it shows the trigger label', async () => {
    const issue = world.open(CACHE.report, { createdAt: hoursAgo(100) });
    issue.freezeTimeline(3);
    const { name, payload } = issue.label('triager', 'diagnose');
    await world.run(issue, taskOfEvent(name, payload));
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  });

  test('is read again until it shows that a label was removed', async () => {
    const issue = await world.answered(CACHE.report);
    issue.freezeTimeline(2);
    issue.unlabel('triager', 'known-issue');
    expect((await world.run(issue)).retracted).toEqual(['widget/cache']);
  });

  test('never makes us comment twice, however long it trails', async () => {
    const issue = world.open(CACHE.report);
    issue.freezeTimeline(Infinity);
    await world.run(issue);
    expect((await world.runCold(issue)).writes).toBe(0);
    expect(said(issue)).toHaveLength(1);
  });

  test('is waited for if the list of comments trails too', async () => {
    const issue = await world.answered(UNKNOWN);
    issue.freezeTimeline(2, { comments: true });
    expect(await world.command(issue, 'triager', '/diagnose help')).toContain('/diagnose wrong');
  });

  test('is not waited for over a label that means nothing to us, or long after the last change', async () => {
    const [fresh, old] = [world.open(CACHE.report), world.open(CACHE.report, { createdAt: hoursAgo(2) })];
    for (const issue of [fresh, old]) issue.freezeTimeline(1);
    fresh.label('reporter', 'bug');
    old.label('triager', 'needs-info', hoursAgo(1));
    for (const issue of [fresh, old]) expect((await world.run(issue)).posted).toEqual(['widget/cache']);
    expect(world.waits).toEqual([]);
  });
});

describe('a hidden diagnosis comment', () => {
  test('counts as withdrawn', async () => {
    const issue = await world.answered(CACHE.report);
    issue.botComments[0]!.minimized = 'off-topic';
    issue.edit({ body: CACHE.report + GEAR.report });
    expect((await world.run(issue)).retracted).toEqual(['widget/cache']);
    expect(said(issue)).toEqual([expect.stringContaining('withdrew')]);
    expect(issue.labels).toEqual([]);
    expect((await world.runCold(issue)).writes).toBe(0);
    expect(await world.command(issue, 'reporter', '/diagnose')).not.toContain(CACHE.advice);
    expect(await world.command(issue, 'triager', '/diagnose widget/cache')).toContain(CACHE.advice);
  });

  test('that found nothing is not the place for a later answer', async () => {
    const issue = world.open(UNKNOWN);
    await world.command(issue, 'reporter', '/diagnose');
    issue.botComments[0]!.minimized = 'outdated';
    issue.label('triager', 'diagnose');
    await world.run(issue);
    expect(said(issue)).toHaveLength(2);
  });
});

test('after the App is renamed, it still knows its comments and labels', async () => {
  const issue = await world.answered(CACHE.report);
  world.github.renameApp('helper');
  expect((await world.run(issue)).writes).toBe(0);
  await world.command(issue, 'triager', '/diagnose wrong');
  expect(said(issue)).toEqual([expect.stringContaining('withdrew')]);
  expect(issue.labels).toEqual([]);
});

test('a task for a renamed repository learns the new name, and writes nothing under the old one', async () => {
  const issue = world.open(CACHE.report);
  world.github.renameRepository(world.repository, 'acme/gadgets');
  const error = await world.run(issue).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RepositoryRenamed);
  expect(error.issue).toEqual({ owner: 'acme', repo: 'gadgets', number: issue.number });
  expect(said(issue)).toEqual([]);
});
