import { describe, expect, test } from 'vitest';
import { CACHE, CACHE_LABELS, GEAR, GEAR_LABELS, STALL, UNKNOWN, WIDGET_FILES } from './widgets.js';
import { HOUR, hoursAgo, labelsOf, said, useWorld } from './world.js';

const world = useWorld();

describe('a new issue', () => {
  test('gets one comment, then its labels, with colours and descriptions', async () => {
    const issue = world.open(CACHE.report);
    const { calls, posted, causes } = await world.run(issue);
    expect(said(issue)).toEqual([expect.stringContaining(CACHE.advice)]);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
    expect(calls.find((call) => call.startsWith('POST'))).toBe('POST /issues/1/comments');
    expect(world.repository.labels.filter(({ color, description }) => color === 'ededed' || !description)).toEqual([]);
    expect({ posted, causes }).toEqual({ posted: ['widget/cache'], causes: ['stale-cache'] });
    expect(await world.runCold(issue)).toMatchObject({ writes: 0, posted: [], entries: ['widget/cache'] });
  });

  test('with only a symptom gets needs-info alone', async () => {
    const issue = await world.answered(STALL.report);
    expect(said(issue)).toEqual([expect.stringContaining(STALL.advice)]);
    expect(issue.labels).toEqual(['needs-info']);
  });

  test.each([
    ['matches nothing', () => world.open(UNKNOWN)],
    ['has no body', () => world.open(null)],
    ['is older than the window', () => world.open(CACHE.report, { createdAt: hoursAgo(73) })],
    ['is by a triager', () => world.open(CACHE.report, { user: 'triager' })],
    ['is by a bot', () => world.open(CACHE.report, { user: 'nightly[bot]' })],
  ])('gets no write if it %s', async (_, open) => {
    expect((await world.run(open())).writes).toBe(0);
  });

  test('gets no write if it is closed', async () => {
    const issue = world.open(CACHE.report);
    issue.close('reporter');
    expect((await world.run(issue)).writes).toBe(0);
  });

  test('gets no write if it is older than the installation', async () => {
    const issue = world.open(CACHE.report, { createdAt: hoursAgo(2) });
    expect((await world.run(issue, { installedAt: Date.now() - HOUR })).writes).toBe(0);
  });

  test.each([
    ['triager', 0],
    ['bystander', 1],
    ['greeter[bot]', 1],
  ])('after a reply by %s gets %i comments', async (user, count) => {
    const issue = world.open(CACHE.report);
    issue.comment(user, 'Hello');
    await world.run(issue);
    expect(said(issue).filter((text) => text !== 'Hello')).toHaveLength(count);
  });

  test("is not diagnosed from a bystander's output", async () => {
    const issue = world.open(UNKNOWN);
    issue.comment('bystander', CACHE.report);
    expect((await world.run(issue)).writes).toBe(0);
  });

  test("by a deleted account is not merged with other deleted accounts' comments", async () => {
    const issue = world.open(CACHE.report, { user: 'ghost' });
    issue.comment('ghost', `${GEAR.report}\n/diagnose`);
    expect((await world.run(issue)).entries).toEqual(['widget/cache']);
    expect(said(issue)).toHaveLength(1);
  });
});

describe('the one comment', () => {
  test('follows an edit in place, and moves our labels but no one else’s', async () => {
    const issue = await world.answered(CACHE.report);
    issue.label('maintainer', 'bug');
    issue.edit({ body: GEAR.report });
    expect(await world.run(issue)).toMatchObject({ posted: ['widget/gear'], retracted: [] });
    expect(said(issue)).toEqual([expect.stringContaining(GEAR.advice)]);
    expect(labelsOf(issue)).toEqual(['bug', ...GEAR_LABELS]);
  });

  test("takes in the author's follow-up", async () => {
    const issue = await world.answered(CACHE.report);
    await world.command(issue, 'reporter', GEAR.report);
    expect(said(issue)).toEqual([expect.stringContaining(GEAR.advice)]);
    expect(labelsOf(issue)).toEqual(['cause: loose-gear', ...CACHE_LABELS]);
  });

  test('ignores thanks, and output that the author only quotes', async () => {
    const issue = await world.answered(CACHE.report);
    issue.comment('bystander', GEAR.report);
    issue.comment('reporter', 'Thanks, I will try that.');
    issue.comment('reporter', `${GEAR.report.trim().replace(/^/gm, '> ')}\n\nThat is another thing.`);
    expect((await world.run(issue)).writes).toBe(0);
  });

  test('shrinks when nothing matches any more, and grows again', async () => {
    const issue = await world.answered(CACHE.report);
    issue.edit({ body: UNKNOWN });
    await world.run(issue);
    expect(said(issue)).toEqual([expect.stringContaining('no longer matches')]);
    expect(issue.labels).toEqual([]);

    issue.edit({ body: CACHE.report });
    await world.run(issue);
    expect(said(issue)).toEqual([expect.stringContaining(CACHE.advice)]);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  });

  test('is followed by a new one when our question is answered', async () => {
    const issue = await world.answered(STALL.report);
    const [question] = said(issue);
    await world.command(issue, 'reporter', CACHE.report);
    expect(said(issue)).toEqual([question, expect.stringContaining(CACHE.advice)]);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
    expect((await world.runCold(issue)).writes).toBe(0);
  });

  test('is left alone by a new catalogue until someone asks', async () => {
    const issue = await world.answered(CACHE.report);
    const path = '.github/dejabug/cache.yml';
    world.commit(path, WIDGET_FILES[path].replace(CACHE.advice, 'widget cache purge'));
    expect((await world.run(issue)).writes).toBe(0);

    issue.label('triager', 'diagnose');
    await world.run(issue);
    expect(said(issue)).toEqual([expect.stringContaining('widget cache purge')]);
  });

  test('is theirs once a person has edited it', async () => {
    const issue = await world.answered(CACHE.report);
    const comment = issue.botComments[0]!;
    issue.editComment('maintainer', comment, `${comment.body}\n\nAlso restart it.`);
    issue.edit({ body: GEAR.report });
    expect((await world.run(issue)).writes).toBe(0);
  });

  test('is not posted again when a person edits its marker away', async () => {
    const issue = await world.answered(CACHE.report);
    issue.editComment('maintainer', issue.botComments[0]!, 'Clear the cache.');
    expect((await world.runCold(issue)).writes).toBe(0);
  });
});

describe('a deleted comment stays deleted', () => {
  test('through edits, until someone asks', async () => {
    const issue = await world.answered(CACHE.report);
    issue.deleteComment('maintainer', issue.botComments[0]!);
    issue.edit({ body: GEAR.report });
    expect((await world.runCold(issue)).writes).toBe(0);

    expect(await world.command(issue, 'reporter', '/diagnose')).toContain(GEAR.advice);
    expect(labelsOf(issue)).toEqual(GEAR_LABELS);
  });

  test('if it followed our question', async () => {
    const issue = await world.answered(STALL.report);
    await world.command(issue, 'reporter', CACHE.report);
    issue.deleteComment('maintainer', issue.botComments[1]!);
    expect((await world.runCold(issue)).writes).toBe(0);
  });

  test('if it had no labels', async () => {
    world.configure('labels: { known-issue: false, cause: false }');
    const issue = await world.answered(CACHE.report);
    expect(issue.labels).toEqual([]);
    issue.deleteComment('maintainer', issue.botComments[0]!);
    expect((await world.runCold(issue)).writes).toBe(0);
  });

  test('if it had no labels, and followed our question', async () => {
    world.configure('labels: { known-issue: false, cause: false }');
    const issue = await world.answered(STALL.report);
    issue.edit({ body: CACHE.report });
    await world.run(issue);
    expect(said(issue).at(-1)).toContain(CACHE.advice);
    issue.deleteComment('maintainer', issue.botComments.at(-1)!);
    await world.runCold(issue);
    expect(said(issue).join()).not.toContain(CACHE.advice);
  });

  test("if it answered a person's label", async () => {
    const issue = await world.answered(CACHE.report);
    issue.label('maintainer', 'cause: loose-gear');
    await world.run(issue);
    issue.deleteComment('maintainer', issue.botComments[0]!);
    expect((await world.runCold(issue)).writes).toBe(0);
  });

  test('if it answered a command', async () => {
    const issue = world.open(UNKNOWN);
    await world.command(issue, 'reporter', '/diagnose');
    issue.deleteComment('maintainer', issue.botComments[0]!);
    expect((await world.runCold(issue)).writes).toBe(0);
  });
});
