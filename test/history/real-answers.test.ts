// "Did it help?" on threads that the bot itself wrote.
import { expect, test } from 'vitest';
import { Feedback } from '../../src/history/feedback.js';
import { report, taught } from '../triage/memory/tracker.js';
import { CACHE, GEAR } from '../triage/widgets.js';
import { useWorld } from '../triage/world.js';

const world = useWorld();

function rowsFor(issue) {
  const feedback = new Feedback();
  const comments = issue.botComments.map(({ body }) => ({ body, byBot: true }));
  feedback.add({ author: issue.user, labels: issue.labels, comments });
  return feedback.rows().map(({ id, answers, withdrawn }) => [id, answers, withdrawn]);
}

test('one finding of several is counted as withdrawn, also after the comment is revised again', async () => {
  const issue = await world.answered(CACHE.report + GEAR.report);
  issue.unlabel('triager', 'cause: loose-gear');
  await world.run(issue);
  issue.edit({ body: `Still there.\n${issue.body}` });
  await world.run(issue);
  expect(rowsFor(issue)).toEqual([
    ['widget/cache', 1, 0],
    ['widget/gear', 1, 1],
  ]);
});

test('a remembered answer has a row of its own', async () => {
  await taught(world);
  const issue = await report(world);
  await world.command(issue, 'triager', '/diagnose wrong');
  expect(rowsFor(issue)).toEqual([['remembered/1', 1, 1]]);
});
