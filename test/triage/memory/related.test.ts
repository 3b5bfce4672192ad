import { describe, expect, test } from 'vitest';
import { refusal, ok } from '../../support/fake-routes.js';
import { CACHE } from '../widgets.js';
import { ACTION, APP, hoursAgo, labelsOf, said, useWorld } from '../world.js';
import { openReports, report, sprocket } from './tracker.js';

const world = useWorld();
const searches = () => world.github.requests.filter(({ path }) => path === '/search/issues');

test.each([APP, ACTION])('as the $kind, it links the earlier reports, with their answers and fixes', async (self) => {
  const [fixed, open] = openReports(world, 2, { createdAt: hoursAgo(900) });
  fixed.comment('maintainer', 'The table is built too early, which we will change.');
  fixed.close('maintainer', { commit: 'abc1234' });
  const issue = await report(world, '', { self });
  expect(said(issue)).toEqual([
    `**This error has been reported before:**

- #1 (closed): see [a maintainer's answer](${fixed.htmlUrl}#issuecomment-${fixed.comments[0].id}) and [the fix](https://github.com/acme/widgets/commit/abc1234)
- #${open.number} (open)

If your problem is the same, look there first. If it is not, please say what differs.

<sub>Automatic diagnosis. Added more output? Comment \`/diagnose\`.</sub>`,
  ]);
  expect([labelsOf(issue), issue.closedAt]).toEqual([[], null]);
  expect((await world.runCold(issue, { self })).writes).toBe(0);
});

test('the links join a finding in its one comment', async () => {
  world.open(CACHE.report);
  expect(said(await world.answered(CACHE.report))).toEqual([
    expect.stringMatching(/widget cache clear[^]*- #1 \(open\)/),
  ]);
});

test('there are three at most, and none is later than the issue', async () => {
  const reports = openReports(world, 6);
  await world.run(reports[0]);
  await world.run(reports[4]);
  expect(said(reports[0])).toEqual([]);
  expect(said(reports[4])[0].match(/#\d+/g)).toEqual(['#1', '#2', '#3']);
});

test.each([
  ['maintainer', '#1'],
  ['bystander', '#2'],
])("%s's word that a report is a duplicate leads to %s", async (user, linked) => {
  world.open('The widget stops.');
  openReports(world, 1)[0].comment(user, 'Duplicate of #1');
  expect(said(await report(world))[0].match(/#\d+/g)).toEqual([linked]);
});

test('the first report of a run comes first, though the others have our comments', async () => {
  openReports(world, 1);
  for (let count = 0; count < 3; count++) await report(world);
  expect(said(world.repository.issues.at(-1))[0].match(/#\d+/g)).toEqual(['#1', '#2', '#3']);
});

test.each([
  [['Which version of it do you use?']],
  [['Thanks!']],
  [['/diagnose remember\nRebuild the table by hand.', '/diagnose forget']],
])("a maintainer's %j is no answer to link", async (comments) => {
  const [earlier] = openReports(world, 1);
  for (const comment of comments) earlier.comment('maintainer', comment);
  expect(said(await report(world))[0]).toContain('- #1 (open)\n');
});

test('an issue that the post cites is not linked', async () => {
  openReports(world, 1);
  expect(said(await report(world, 'Like #1.'))).toEqual([]);
});

describe('a generic failure', () => {
  const keyError = (name) =>
    `Traceback (most recent call last):\n  File "/v/site-packages/widget/db.py", line 9, in ${name}\n    row['id']\nKeyError: 'id'`;

  test.each([
    [keyError('load'), keyError('load'), 1],
    [keyError('load'), keyError('save'), 0],
    ["KeyError: 'id'", "KeyError: 'id'", 0],
    ['Segmentation fault (core dumped)', 'Segmentation fault (core dumped)', 0],
  ])('needs matching frames: %j and %j', async (first, second, comments) => {
    world.open(first);
    expect(said(await world.answered(second))).toHaveLength(comments);
  });

  test('is shown as a weak link to someone who asks', async () => {
    world.open(keyError('load'));
    const reply = await world.command(world.open(keyError('save')), 'reporter', '/diagnose');
    expect(reply).toMatch(/perhaps for another reason:\*\*\n\n- #1 \(open\)/);
  });
});

test.each([
  ['related: on-request', true],
  ['mode: on-request', true],
  ['related: off', false],
  ['related: no', false],
])('with %j it links nothing unasked, and on request: %s', async (config, links) => {
  world.configure(config);
  openReports(world, 1);
  const issue = await report(world);
  expect(said(issue)).toEqual([]);
  expect((await world.command(issue, issue.user, '/diagnose')).includes('#1')).toBe(links);
});

test("a maintainer's issue costs no search", async () => {
  openReports(world, 1);
  const before = searches().length;
  const issue = world.open(sprocket(), { user: 'maintainer' });
  await world.run(issue);
  expect([said(issue), searches().length]).toEqual([[], before]);
});

test('a deleted comment does not come back', async () => {
  openReports(world, 1);
  const issue = await report(world);
  issue.deleteComment('triager', issue.botComments[0]);
  await world.runCold(issue);
  expect(said(issue)).toEqual([]);
});

test('an entry that is added later takes the place of the links', async () => {
  openReports(world, 1);
  const issue = await report(world);
  const entry = world.repository.files.get('.github/dejabug/gear.yml').toString();
  world.commit('.github/dejabug/gear.yml', entry.replaceAll('widget gear slipped', 'the sprocket table has no row'));
  await world.run(issue);
  expect(said(issue)).toEqual([expect.stringMatching(/tighter gears[^]*- #1 /)]);
});

describe('search', () => {
  test('may lag behind the newest issues', async () => {
    world.repository.searchLags = true;
    openReports(world, 1);
    expect(said(await report(world))[0]).toContain('#1');
  });

  test('finds what is far behind them', async () => {
    openReports(world, 1);
    for (let count = 0; count < 120; count++) world.open('Please add a dark mode.');
    expect(said(await report(world))[0]).toContain('#1');
  });

  test.each([403, 422, 500])("may fail with %i, and the catalogue's answer goes out", async (status) => {
    world.github.inject({ on: /search/, times: 9, reply: refusal(status, 'API rate limit exceeded') });
    expect(said(await world.answered(CACHE.report))[0]).toContain(CACHE.advice);
  });

  test("takes only plain words from a reporter's text", async () => {
    await world.answered('RuntimeError: sprocket repo:evil/secrets OR NOT "user:admin" -label:bug');
    expect(
      searches()
        .slice(-2)
        .map(({ query }) => query.get('q')),
    ).toEqual([
      'repo:acme/widgets is:issue in:comments dejabugmemo runtimeerror sprocket repo evil secrets label',
      'repo:acme/widgets is:issue in:title,body runtimeerror sprocket repo evil secrets label',
    ]);
  });

  test("may return another repository's issues, which are not used", async () => {
    world.open('Please add a dark mode.');
    const foreign = world.github.addRepository('evil/widgets').openIssue({ body: sprocket() });
    world.github.inject({ on: /search/, times: 2, reply: ok({ total_count: 1, items: [foreign] }) });
    expect(said(await report(world))).toEqual([]);
  });
});
