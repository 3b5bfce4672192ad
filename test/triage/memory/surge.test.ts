import { expect, test } from 'vitest';
import { CACHE } from '../widgets.js';
import { ACTION, APP, hoursAgo, labelsOf, said, useWorld } from '../world.js';
import { openReports, report, settle, sprocket } from './tracker.js';

const world = useWorld();
const VERSIONS = 'Python 3.12.4 with widget 2.1.0';

async function surge(overrides = {}) {
  const [first] = openReports(world, 4, {}, VERSIONS);
  await report(world, VERSIONS, overrides);
  return first;
}

test.each([APP, ACTION])(
  'as the $kind, it tells maintainers on the first report, and keeps that up to date',
  async (self) => {
    const first = await surge({ self });
    const { id } = first.botComments[0];
    await report(world, 'Python 3.11.2 with widget 2.1.0', { self });
    expect([first.botComments.map((comment) => comment.id), labelsOf(first)]).toEqual([[id], ['surge']]);
    expect(said(first)[0]).toBe(`**For maintainers: 6 people have reported this new error.** This issue was the first.

\`\`\`text
RuntimeError: the sprocket table has no row for flange 1
\`\`\`

The other 5 reports: #2, #3, #4, #5, #6.

Versions that they share: \`widget 2.1.0\`.

To answer them all, comment \`/diagnose remember\` here, with your answer on the lines below it. When you close this issue as completed, those who got the answer are told.

<sub>This comment is kept up to date as reports arrive.</sub>`);
  },
);

test.each([
  ['four people', () => openReports(world, 3)],
  ['one person four times', () => openReports(world, 4, { user: 'eager' })],
  [
    'five people in three days',
    () => [...openReports(world, 1, { createdAt: hoursAgo(60) }), ...openReports(world, 3)],
  ],
  ['an old error', () => [...openReports(world, 1, { createdAt: hoursAgo(2000) }), ...openReports(world, 5)]],
])('%s are no surge', async (_, open) => {
  const earlier = open();
  await report(world);
  expect(earlier.flatMap(said)).toEqual([]);
});

test("it names the project's own version, which no entry need declare", async () => {
  const [first] = openReports(world, 4, {}, 'I use widgets 2.9.0.');
  await report(world, 'I use widgets 2.9.0.');
  expect(said(first)[0]).toContain('Versions that they share: `widgets 2.9.0`.');
});

test('the report that sets it off costs two searches in all', async () => {
  const before = world.github.requests.length;
  await surge();
  expect(world.github.requests.slice(before).filter(({ path }) => path.includes('search'))).toHaveLength(2);
});

test('an error that the catalogue answers is no surge', async () => {
  const reports = ['a', 'b', 'c', 'd', 'e'].map((user) => world.open(CACHE.report, { user }));
  expect(await settle(world, reports[4])).toEqual([]);
});

test.each([
  ['mode: on-request', 0, []],
  ['mode: dry-run', 0, []],
  ['related: on-request', 0, []],
  ['related: off', 0, []],
  ['labels: { surge: false }', 1, []],
  ['labels: { surge: hot }', 1, ['hot']],
])('with %j it makes %i comments and adds %j', async (config, comments, labels) => {
  world.configure(config);
  const first = await surge();
  expect([said(first).length, labelsOf(first)]).toEqual([comments, labels]);
});

test.each(['', 'labels: { surge: false }'])('with %j, what a person removes stays away', async (config) => {
  world.configure(config);
  const first = await surge();
  if (config === '') first.unlabel('maintainer', 'surge');
  await report(world);
  expect(labelsOf(first)).toEqual([]);
  first.deleteComment('maintainer', first.botComments[0]);
  await report(world);
  expect(said(first)).toEqual([]);
});

test("the label is no part of the first report's own diagnosis", async () => {
  const first = await surge();
  first.edit({ body: CACHE.report });
  await world.run(first);
  first.edit({ body: sprocket() });
  await world.run(first);
  expect([said(first).length, labelsOf(first)]).toEqual([2, ['surge']]);
});
