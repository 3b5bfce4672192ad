import { describe, expect, test } from 'vitest';
import { GEAR } from '../widgets.js';
import { ACTION, APP, labelsOf, said, useWorld } from '../world.js';
import { openReports, REMEMBER, report, settle, taught } from './tracker.js';

const world = useWorld();
const followUps = (issue) => said(issue).filter((text) => text.includes('which this report matched'));
const fixesAmong = (nudges) => nudges.filter(({ news }) => news.kind === 'fix');

function release() {
  const commits = [[], ['abc1234'], [], []];
  world.repository.releases.push(
    ...['v2.9.0', 'v2.10.0', 'v2.11.0', 'v3.0.0'].map((tag, index) => ({ tag, commits: commits[index] })),
  );
}

test.each([APP, ACTION])(
  'as the $kind, it tells of the fix once, through repeats, reopening and deletion',
  async (self) => {
    release();
    const source = await taught(world, REMEMBER, { self });
    const issue = await report(world, '', { self });
    source.close('maintainer', { commit: 'abc1234' });
    await settle(world, source, { self });
    source.reopen('maintainer');
    source.close('maintainer');
    await settle(world, source, { self });
    expect(followUps(issue)).toEqual([
      `**#1, which this report matched, is closed as fixed.** [The fix](https://github.com/acme/widgets/commit/abc1234) is in \`v2.10.0\`.

If the error stays once you have it, please say so here.`,
    ]);
    expect(said(issue)[0]).toContain('#1 is closed as fixed in `v2.10.0`.');
    issue.deleteComment('triager', issue.botComments.at(-1));
    await settle(world, source, { self });
    expect([followUps(issue), followUps(source)]).toEqual([[], []]);
  },
);

test('it tells only the open issues whose answer stands', async () => {
  const source = await taught(world);
  const [told, closed, locked, withdrawn, unlabelled] = openReports(world, 5);
  await settle(world, source);
  const mentioning = world.open('Something else.');
  mentioning.comment('bystander', 'See #1');
  closed.close('maintainer');
  locked.lock('maintainer');
  await world.command(withdrawn, 'triager', '/diagnose wrong');
  unlabelled.unlabel('triager', 'known-issue');
  source.close('maintainer');
  await settle(world, source);
  expect(followUps(told)).toEqual([expect.stringContaining('may not be in a release yet')]);
  expect([closed, locked, withdrawn, unlabelled, mentioning].flatMap(followUps)).toEqual([]);
});

test('it tells the newest 50, and no more on a repeat', async () => {
  const source = await taught(world);
  const reports = openReports(world, 53);
  for (const issue of reports) await world.run(issue, { news: [{ kind: 'answer', from: 1 }] });
  reports.at(-1).unlabel('triager', 'known-issue');
  source.close('maintainer');
  await settle(world, source);
  expect(fixesAmong(await settle(world, source))).toEqual([]);
  expect(reports.map((issue) => followUps(issue).length)).toEqual(
    reports.map((_, index) => Number(index >= 2 && index < 52)),
  );
}, 120_000);

test.each(['not_planned', 'duplicate'])('closing as %s is no fix', async (reason) => {
  const source = await taught(world);
  await report(world);
  source.close('maintainer', { reason });
  expect(fixesAmong(await settle(world, source))).toEqual([]);
});

test.each([
  ['widgets 2.9.0', ['known-issue'], /#1 is closed as fixed in `v2.10.0`\.\n/],
  ['widgets 2.10.1', ['possible-regression'], /You have `widgets 2.10.1`, so it may have come back/],
])('a later report on %s gets %j, and no follow-up', async (version, labels, text) => {
  release();
  const source = await taught(world);
  source.close('maintainer', { commit: 'abc1234' });
  const issue = await report(world, `I use ${version}.`);
  await settle(world, source);
  expect([said(issue), labelsOf(issue)]).toEqual([[expect.stringMatching(text)], labels]);
});

test('an answer that joins a comment after the fix says so, and gets no follow-up', async () => {
  await taught(world);
  const [source, issue] = [await report(world), await report(world)];
  source.close('maintainer');
  source.comment('triager', '/diagnose remember\nUpgrade to widget 3.');
  await settle(world, source);
  await settle(world, source);
  expect(said(issue)).toEqual([expect.stringContaining('#2 is closed as fixed.')]);
});

test("a triager's word names the release where no commit does", async () => {
  const source = await taught(world);
  const issue = await report(world);
  source.comment('maintainer', 'Fixed in 2.4.1.');
  source.comment('bystander', 'I hope it is fixed in 9.9');
  source.close('maintainer');
  await settle(world, source);
  expect(followUps(issue)[0]).toContain('is in `2.4.1`');
});

describe('an entry that tracks an issue', () => {
  function track() {
    world.commit(
      '.github/dejabug/gear.yml',
      `${world.repository.files.get('.github/dejabug/gear.yml').toString()}\ntracks: 1`,
    );
    return world.answered(GEAR.report);
  }

  test('says how it stands, but not to that issue', async () => {
    const tracking = await track();
    expect(said(tracking)).toEqual([]);
    expect(await world.command(tracking, 'reporter', '/diagnose')).not.toContain('#1');
    expect(said(await world.answered(GEAR.report))[0]).toContain('#1 is still open.');
  });

  test('has its fix announced, even if it is locked', async () => {
    const tracking = await track();
    const issue = await world.answered(GEAR.report);
    tracking.lock('maintainer');
    tracking.close('maintainer');
    await settle(world, tracking);
    expect(followUps(issue)).toHaveLength(1);
  });
});
