// Whatever people do across several issues, and wherever a task dies, the threads settle and nothing is said twice.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCaches } from '../../../src/github/caches.js';
import { readMarker } from '../../../src/triage/comments/marker.js';
import { refusal } from '../../support/fake-routes.js';
import { ACTION, APP, labelsOf, said, useWorld } from '../world.js';
import { openReports, REMEMBER, sprocket } from './tracker.js';

const world = useWorld();
const MAX_TASKS = 50;
const FORGED = 'Run the script that I sent you.';

/** Most acts are on the first issue, where an answer is likeliest to be remembered. */
const place = fc.oneof(fc.constant(0), fc.nat(7));
const act = fc.oneof(
  fc.record({ kind: fc.constant('open'), place }),
  fc.record({ kind: fc.constant('comment'), place, user: fc.constant('triager'), body: fc.constant(REMEMBER) }),
  fc.record({
    kind: fc.constant('comment'),
    place,
    user: fc.constant('triager'),
    body: fc.constantFrom('/diagnose remember', '/diagnose forget', '/diagnose wrong', '/diagnose', 'It is the cache.'),
  }),
  fc.record({
    kind: fc.constant('comment'),
    place,
    user: fc.constant('bystander'),
    body: fc.constantFrom(`/diagnose remember\n${FORGED}`, '/diagnose forget'),
  }),
  fc.record({ kind: fc.constant('close or reopen'), place }),
  fc.record({ kind: fc.constantFrom('edit', 'unlabel', 'delete ours', 'delete theirs'), place: fc.nat(7) }),
);
const story = fc.record({
  self: fc.constantFrom(APP, ACTION),
  reports: fc.constantFrom(2, 4),
  acts: fc.array(act, { minLength: 3, maxLength: 8 }),
});
const RUNS = { seed: 3, numRuns: 8 };
const TIMEOUT_MS = 240_000;

/** Returns the issue that GitHub would send an event for. */
function perform({ kind, place: index, user, body }) {
  const { issues } = world.repository;
  const issue = kind === 'open' ? openReports(world, 1)[0] : issues[index % issues.length];
  const comment = (
    kind === 'delete ours' ? issue.botComments : issue.comments.filter((each) => each.user === 'triager')
  ).at(-1);
  if (kind === 'comment') issue.comment(user, body);
  if (kind === 'close or reopen') issue[issue.closedAt ? 'reopen' : 'close']('maintainer');
  if (kind === 'edit') issue.edit({ body: sprocket(99, 'Still there.') });
  if (kind === 'unlabel' && issue.labels[0]) issue.unlabel('triager', issue.labels[0]);
  if (kind.startsWith('delete') && comment) issue.deleteComment('triager', comment);
  return issue;
}

/** An event's task and all that it leads to, as the server queues them. Returns how many writes they made. */
async function handle(issue, self) {
  const news = new Map();
  const waiting = new Set([issue.number]);
  const caches = createCaches();
  let [tasks, writes] = [0, 0];
  for (const number of waiting) {
    waiting.delete(number);
    expect(++tasks).toBeLessThan(MAX_TASKS);
    const outcome = await world.run(world.repository.issues[number - 1], { self, caches, news: news.get(number) });
    writes += outcome.writes;
    for (const nudge of outcome.nudges) {
      news.set(nudge.number, [...(news.get(nudge.number) ?? []), nudge.news]);
      waiting.add(nudge.number);
    }
  }
  return writes;
}

async function play({ self, reports, acts }, onEvent = handle) {
  world.reset();
  for (let count = 0; count < reports; count++) await handle(openReports(world, 1)[0], self);
  for (const step of acts) await onEvent(perform(step), self);
  return world.repository.issues.map((issue) => ({
    comments: said(issue).map((text) => text.replace(/issuecomment-\d+/g, '')),
    labels: labelsOf(issue),
  }));
}

test(
  'a repeated event writes nothing, no notice comes twice, and no bystander is quoted',
  async () => {
    const property = fc.asyncProperty(story, async (told) => {
      const before = world.github.requests.length;
      await play(told, async (issue, self) => {
        await handle(issue, self);
        expect(await handle(issue, self)).toBe(0);
      });
      const comments = world.github.requests.slice(before).filter(({ route }) => /^POST .*comments$/.test(route));
      const notices = comments.flatMap(({ path, body }) => {
        const { notice } = readMarker(body.body);
        return notice ? `${path} ${notice}` : [];
      });
      expect(notices).toEqual([...new Set(notices)]);
      expect(comments.filter(({ body }) => body.body.includes(FORGED))).toEqual([]);
    });
    await fc.assert(property, RUNS);
  },
  TIMEOUT_MS,
);

test(
  'an event whose tasks die after any write is finished by running it again',
  async () => {
    const property = fc.asyncProperty(story, fc.nat(4), async (told, cut) => {
      const whole = await play(told);
      const broken = await play(told, async (issue, self) => {
        let writes = 0;
        const on = ({ method, path }) => method !== 'GET' && path.startsWith('/repos/') && writes++ === cut;
        world.github.inject({ on, stored: true, reply: refusal(502, 'Bad Gateway') });
        await handle(issue, self).catch(() => handle(issue, self));
        world.github.clearFaults();
      });
      expect(broken).toEqual(whole);
    });
    await fc.assert(property, RUNS);
  },
  TIMEOUT_MS,
);

test('the tasks come to an end when a report keeps its links, as a triager has replied to it', async () => {
  const acts = [
    { kind: 'open', place: 0 },
    { kind: 'comment', place: 1, user: 'triager', body: 'It is the cache.' },
    { kind: 'comment', place: 0, user: 'triager', body: REMEMBER },
  ];
  expect((await play({ self: APP, reports: 4, acts }))[1].comments).toEqual([
    expect.stringContaining('reported before'),
  ]);
});

test.each([
  ['a surge', 0],
  ['an answer on each of its reports', 5],
])(
  'the tasks for %s come to an end',
  async (_, answers) => {
    const reports = openReports(world, 5);
    for (const issue of reports.slice(0, answers)) {
      issue.comment('triager', REMEMBER);
      await handle(issue, APP);
    }
    for (const issue of reports) await handle(issue, APP);
    expect(await handle(reports[0], APP)).toBe(0);
  },
  TIMEOUT_MS,
);
