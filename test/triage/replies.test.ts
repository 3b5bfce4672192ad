import { describe, expect, test } from 'vitest';
import { CACHE, CACHE_LABELS, GEAR, GEAR_LABELS, STALL, UNKNOWN } from './widgets.js';
import { hoursAgo, labelsOf, said, useWorld } from './world.js';

const world = useWorld();

describe('/diagnose', () => {
  test('gets a reaction and one answer, on an old and closed issue too', async () => {
    const issue = world.open(CACHE.report, { createdAt: hoursAgo(9000) });
    issue.close('maintainer');
    expect(await world.command(issue, 'reporter', '/diagnose')).toContain(CACHE.advice);
    expect(issue.comments[0]!.reactions).toHaveLength(1);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
    expect((await world.runCold(issue)).writes).toBe(0);
  });

  test('is ignored from a bot, and from before the window', async () => {
    const issue = world.open(CACHE.report, { createdAt: hoursAgo(9000) });
    issue.comment('reporter', '/diagnose', hoursAgo(73));
    issue.comment('helper[bot]', '/diagnose');
    expect((await world.run(issue)).writes).toBe(0);
  });

  test('with no match asks for output, and answers that in a new comment', async () => {
    const issue = world.open(UNKNOWN);
    expect(await world.command(issue, 'reporter', '/diagnose')).toContain('please post');
    expect(await world.command(issue, 'reporter', CACHE.report)).toContain(CACHE.advice);
    expect(said(issue)).toHaveLength(2);
  });

  test('with the answer to our question gets one new comment, not two', async () => {
    const issue = await world.answered(STALL.report);
    await world.command(issue, 'reporter', `${CACHE.report}\n/diagnose`);
    expect(said(issue)).toHaveLength(2);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  });

  test('on an issue that we have yet to see gets no unasked comment besides', async () => {
    const issue = world.open(CACHE.report);
    await world.command(issue, 'reporter', '/diagnose');
    expect(said(issue)).toHaveLength(1);
  });

  test("from a bystander reads only their output, and changes nothing of the issue's", async () => {
    const issue = await world.answered(CACHE.report);
    const before = issue.botComments[0]!.body;
    issue.comment('bystander', `Same here.\n${GEAR.report}`);
    const reply = await world.command(issue, 'bystander', '/diagnose');
    expect(reply).toContain(GEAR.advice);
    expect(reply).not.toContain(CACHE.advice);
    expect(issue.botComments[0]!.body).toBe(before);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  });

  test.each([
    ['bystander', []],
    ['triager', CACHE_LABELS],
  ])("from a %s with no output reads the author's", async (user, labels) => {
    const issue = world.open(CACHE.report, { createdAt: hoursAgo(9000) });
    expect(await world.command(issue, user, 'What is this?\n/diagnose')).toContain(CACHE.advice);
    expect(labelsOf(issue)).toEqual(labels);
  });

  test('is answered three times for one person, even if they delete their commands', async () => {
    const issue = world.open(UNKNOWN);
    for (let times = 0; times < 5; times++) {
      await world.command(issue, 'bystander', '/diagnose help');
      issue.deleteComment(
        'bystander',
        issue.comments.findLast(({ user }) => user === 'bystander')!,
      );
    }
    expect(said(issue)).toHaveLength(3);
    expect(said(issue)[2]).toContain('last automatic answer');

    for (let times = 0; times < 5; times++) issue.comment('triager', '/diagnose help');
    await world.run(issue);
    expect(said(issue)).toHaveLength(8);
  });
});

describe("triagers' commands", () => {
  test.each(['wrong', 'draft', 'widget/gear', '@reporter'])('/diagnose %s is refused to others', async (words) => {
    const issue = await world.answered(CACHE.report);
    expect(await world.command(issue, 'reporter', `/diagnose ${words}`)).toContain('needs triage rights');
    expect(said(issue)[0]).toContain(CACHE.advice);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  });

  test('an id posts that entry, with its labels', async () => {
    const issue = world.open(UNKNOWN);
    expect(await world.command(issue, 'triager', '/diagnose widget/gear')).toContain(GEAR.advice);
    expect(labelsOf(issue)).toEqual(GEAR_LABELS);
  });

  test("an id's reply doesn't repeat the diagnosis that is there", async () => {
    const issue = await world.answered(CACHE.report);
    expect(await world.command(issue, 'triager', '/diagnose widget/gear')).not.toContain(CACHE.advice);
    expect(issue.labels).toContain('cause: loose-gear');
  });

  test.each([
    ['widget/gaer', 'widget/gear'],
    ['lose-gear', 'loose-gear'],
    ['worng', 'wrong'],
  ])('the mistyped %s gets the nearest', async (typed, nearest) => {
    const issue = world.open(UNKNOWN);
    expect(await world.command(issue, 'triager', `/diagnose ${typed}`)).toContain(`:\n\n- \`/diagnose ${nearest}\``);
    expect(issue.labels).toEqual([]);
  });

  test("@user diagnoses that person's posts, and pings nobody", async () => {
    const issue = world.open(UNKNOWN);
    issue.comment('Bystander', GEAR.report);
    expect(await world.command(issue, 'triager', '/diagnose @bystander')).toContain(GEAR.advice);
    expect(await world.command(issue, 'triager', '/diagnose @absent')).toContain('nothing to diagnose');
    expect(said(issue).join()).not.toContain('@');
    expect(issue.labels).toEqual([]);
  });

  test('draft gives an entry, and a link to a new file that holds it', async () => {
    const reply = (await world.command(world.open(UNKNOWN), 'triager', '/diagnose draft'))!;
    const link = new URL(/\]\((.*)\)$/.exec(reply)![1]!);
    expect(link.origin + link.pathname).toBe('https://github.com/acme/widgets/new/main');
    expect(link.searchParams.get('filename')).toMatch(/^\.github\/dejabug\/[a-z-]+\.yml$/);
    expect(link.searchParams.get('value')).toContain('the sprocket table has no row');
    expect(reply).toContain(`\`\`\`yaml\n${link.searchParams.get('value')}\`\`\``);
  });

  test('draft says so if the catalogue covers the error', async () => {
    expect(await world.command(world.open(CACHE.report), 'triager', '/diagnose draft')).toContain('nothing to draft');
  });
});

describe('/diagnose wrong', () => {
  test('retracts the comment, its repeats and our labels, for good', async () => {
    const issue = await world.answered(CACHE.report);
    await world.command(issue, 'reporter', '/diagnose');
    issue.label('triager', 'bug');
    issue.comment('triager', '/diagnose wrong');
    expect((await world.run(issue)).retracted).toEqual(['widget/cache']);
    expect(said(issue)).toEqual([expect.stringContaining('withdrew'), expect.stringContaining('withdrew')]);
    expect(issue.labels).toEqual(['bug']);
    expect(issue.comments.at(-1)!.reactions).toHaveLength(1);

    issue.edit({ body: GEAR.report });
    expect((await world.runCold(issue)).writes).toBe(0);
  });

  test("doesn't reach a diagnosis that comes after it", async () => {
    const issue = await world.answered(CACHE.report);
    await world.command(issue, 'triager', '/diagnose wrong');
    await world.command(issue, 'triager', '/diagnose widget/gear');
    expect(await world.runCold(issue)).toMatchObject({ writes: 0, entries: ['widget/gear'] });
    expect(labelsOf(issue)).toEqual(GEAR_LABELS);
  });

  test('leaves the text of a comment that a person edited, and takes the labels off', async () => {
    const issue = await world.answered(CACHE.report);
    const comment = issue.botComments[0]!;
    issue.editComment('maintainer', comment, `${comment.body}\n\nAlso restart it.`);
    expect(await world.command(issue, 'triager', '/diagnose wrong')).toContain('disregard');
    expect(comment.body).toContain('Also restart it.');
    expect(issue.labels).toEqual([]);
  });

  test('retracts an answer to a bystander where that is all there is', async () => {
    const issue = world.open(UNKNOWN);
    await world.command(issue, 'bystander', `${GEAR.report}\n/diagnose`);
    await world.command(issue, 'triager', '/diagnose wrong');
    expect(said(issue)).toEqual([expect.stringContaining('withdrew')]);
  });

  test('says so if there is nothing to retract', async () => {
    expect(await world.command(world.open(UNKNOWN), 'triager', '/diagnose wrong')).toContain('no automatic diagnosis');
  });
});

test('a command that we lack gets a triager the help, and anyone else a diagnosis', async () => {
  world.configure('mode: on-request');
  const issue = world.open(CACHE.report);
  expect(await world.command(issue, 'triager', '/diagnose duplicate #1')).toMatch(/not a command[^]*\/diagnose wrong/);
  expect(issue.labels).toEqual([]);
  expect(await world.command(issue, 'reporter', '/diagnose duplicate #1')).toContain(CACHE.advice);
});
