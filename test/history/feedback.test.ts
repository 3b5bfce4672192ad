import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { Feedback, settingsToPaste } from '../../src/history/feedback.js';
import { describeBacktest } from '../../src/history/summary.js';
import { Tally } from '../../src/history/tally.js';
import { writeMarked } from '../../src/triage/comments/marker.js';

const STATE = {
  round: 1,
  input: '',
  question: 'none',
  chosen: [],
  heard: 0,
  withdrawn: [],
  labels: [],
  dropped: [],
  seen: 0,
};

function answer({ id = 'a/b', marker = {}, ...fields } = {}) {
  const entries = [{ id, cause: 'c', labels: ['known-issue'] }];
  const body = writeMarked({ answers: 'issue', entries, diagnosis: STATE, ...marker }, 'Text');
  return { body, author: 'dejabug[bot]', byBot: true, createdAt: 1, ...fields };
}

function feedbackOn(issues, isOff?) {
  const feedback = new Feedback(isOff);
  for (const issue of issues) feedback.add({ author: 'ada', ...issue });
  return feedback;
}

const liked = { comments: [answer({ reactions: { thumbsUp: 2, thumbsDown: 1 } })] };
const disliked = (id = 'a/b') => ({ comments: [answer({ id, reactions: { thumbsUp: 0, thumbsDown: 1 } })] });
const closed = { state: 'closed', closedBy: 'ada', closedAt: 5 };
const reply = { body: 'Try this', author: 'grace', association: 'MEMBER', createdAt: 2 };

describe("an entry's row", () => {
  it.each([
    ['reactions', liked, { thumbsUp: 2, thumbsDown: 1 }],
    ['more 👎 than 👍', disliked(), { thumbsDown: 1, unwelcome: 1 }],
    ['two comments on one issue', { comments: [answer(), answer()] }, {}],
    [
      'a hidden comment',
      { comments: [answer({ minimized: true, marker: { retracted: 'label' } })] },
      { hidden: 1, unwelcome: 1 },
    ],
    [
      'a comment hidden as resolved',
      { comments: [answer({ minimized: true, minimizedReason: 'resolved' })] },
      { hidden: 1 },
    ],
    ['an obeyed /diagnose wrong', { comments: [answer({ marker: { retracted: 9 } })] }, { withdrawn: 1, unwelcome: 1 }],
    ['a refused /diagnose wrong', { comments: [answer(), { body: '/diagnose wrong', author: 'ada' }] }, {}],
    [
      'a withdrawal that a later comment records',
      {
        comments: [
          answer(),
          answer({ marker: { entries: [], retracted: 9, diagnosis: { ...STATE, withdrawn: ['c'] } } }),
        ],
      },
      { withdrawn: 1, unwelcome: 1 },
    ],
    [
      'a close by the reporter',
      { ...closed, comments: [answer(), { ...reply, association: 'NONE' }] },
      { closedByReporter: 1 },
    ],
    [
      'a reply after that close',
      { ...closed, comments: [answer(), { ...reply, createdAt: 6 }] },
      { closedByReporter: 1 },
    ],
    ["a close after a maintainer's reply", { ...closed, comments: [answer(), reply] }, {}],
    ['a close before the answer', { ...closed, comments: [answer({ createdAt: 6 })] }, {}],
    ['a close by someone else', { ...closed, closedBy: 'grace', comments: [answer()] }, {}],
  ])('counts %s', (_, issue, counts) => {
    const none = { thumbsUp: 0, thumbsDown: 0, hidden: 0, withdrawn: 0, closedByReporter: 0, unwelcome: 0 };
    expect(feedbackOn([issue]).rows()).toEqual([{ id: 'a/b', answers: 1, ...none, ...counts, misfires: false }]);
  });

  it.each([
    { author: 'grace', byBot: false },
    { author: 'ada', byBot: undefined },
  ])('ignores a marker pasted by %j', (person) => {
    expect(feedbackOn([{ comments: [answer(person)] }]).rows()).toEqual([]);
  });
});

it('leaves a refused /diagnose wrong out of the total', () => {
  expect(feedbackOn([{ comments: [answer(), { body: '/diagnose wrong', author: 'ada' }] }]).calledWrong).toBe(0);
});

describe('the settings to paste', () => {
  const twice = (id?) => [disliked(id), disliked(id)];

  it('turn off an entry that misfires, and only name a remembered answer', () => {
    const text = settingsToPaste(feedbackOn([...twice(), liked, ...twice('remembered/123')]).rows());
    expect(parse(text)).toEqual({ entries: { 'a/b': false } });
    expect(text).toMatch(/# remembered\/123 .*\/diagnose forget/);
  });

  it.each([
    ['one bad answer', [disliked()]],
    ['few bad answers among many', [...twice(), ...Array.from({ length: 5 }, () => liked)]],
    ['an id that is more YAML', twice('a: false\nmode: auto\nb')],
    ['an entry that is off already', twice(), () => true],
  ])('leave out %s', (_, issues, isOff?) => {
    expect(settingsToPaste(feedbackOn(issues, isOff).rows())).toBeUndefined();
  });
});

it('ends the summary with the rows and the settings', () => {
  const feedback = feedbackOn([liked, disliked(), { ...disliked(), state: 'closed' }, disliked('remembered/123')]);
  expect(describeBacktest(new Tally(), feedback, false).split('Did it help?')[1]).toMatchInlineSnapshot(`
    "
    Answers    👍    👎  Hidden  Withdrawn  Closed by reporter  Entry
          3     2     3       0          0                   0  a/b
          1     0     1       0          0                   0  remembered/123

    "Closed by reporter" leaves out 1 closed issue: the source has no "closed_by".

    To turn off what misfires, add this to .github/dejabug.yml:

    entries:
      a/b: false # unwelcome in 2 of 3 issues"
  `);
});
