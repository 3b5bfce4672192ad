import { describe, expect, test } from 'vitest';
import { labelsFor } from '../../src/advise/comment/labels.js';
import { diagnosisOf, catalogueOf, entry, idsOf } from '../support/catalogue.js';

const catalogue = catalogueOf(
  { silence: { wish: { when: { title: ['feature request'] } } } },
  entry({ id: 'test/melted', errors: ['flux capacitor melted'], explains: ['test/stalled'] }),
  entry({ id: 'test/stalled', cause: 'absent', errors: ['engine has stalled'] }),
  entry({ id: 'test/no-device', cause: 'unexplained', errors: ['no device was found'], ask: ['widget'] }),
  entry({ id: 'test/disk', cause: 'full', errors: ['the disk is full'] }),
  entry({ id: 'test/disk-on-old-widget', cause: 'outdated', errors: ['the disk is full'], when: { widget: '<1' } }),
  entry({ id: 'test/probe', errors: ['could not probe the bus'], noise: ['bus problem'] }),
  entry({ id: 'test/weak', errors: ['something seems off'], hint: true }),
  entry({ id: 'test/pair', cause: 'outdated', when: { widget: '2', gadget: '1' }, symptoms: ['does not start'] }),
  entry({
    id: 'test/fixed',
    errors: ['spurious wakeup seen'],
    'fixed-in': { package: 'widget', version: '1.5', run: 'pip install "widget>=1.5"' },
    workarounds: [{ text: 'Take the next one.', run: 'pip install -U widget' }, { text: 'Retry.' }],
  }),
);
const ids = (body, title = '') => idsOf({ title, body }, catalogue);

describe('cause over symptom', () => {
  test('a symptom yields to the entry that explains it', () => {
    const { findings, verdicts } = diagnosisOf('engine has stalled\nflux capacitor melted', catalogue);
    expect(findings.map(({ id }) => id)).toEqual(['test/melted']);
    expect(verdicts()).toMatchObject([
      { id: 'test/melted' },
      { id: 'test/stalled', outcome: 'dropped', reason: 'explained by test/melted' },
    ]);
  });

  test('a cause can yield as a whole', () =>
    expect(ids('no device was found\nflux capacitor melted')).toEqual(['test/melted']));
  test('a hint explains nothing', () =>
    expect(ids('no device was found\nsomething seems off')).toEqual(['test/no-device']));

  test('two independent problems are both reported, what the title names first', () => {
    expect(ids('the disk is full\nflux capacitor melted')).toEqual(['test/disk', 'test/melted']);
    expect(ids('the disk is full', 'flux capacitor melted')).toEqual(['test/melted', 'test/disk']);
  });

  test('an entry that is switched off explains nothing', () => {
    const enabled = ({ id }) => id !== 'test/melted';
    expect(idsOf('engine has stalled\nflux capacitor melted', catalogue, { enabled })).toEqual(['test/stalled']);
  });

  test('a symptom alone asks for what is missing, and gets needs-info alone', () => {
    const { findings, questions } = diagnosisOf('no device was found', catalogue);
    expect(labelsFor(findings)).toEqual(['needs-info']);
    expect(questions).toEqual({ widget: { what: 'your widget version', run: 'widget --version' } });
    expect(diagnosisOf('no device was found\nwidget==1.0.0', catalogue).questions).toEqual({});
  });
});

test('context decides between two readings of one message', () => {
  expect(ids('the disk is full\nwidget==0.9.0')).toEqual(['test/disk-on-old-widget']);
  expect(ids('the disk is full\nwidget==1.0.0')).toEqual(['test/disk']);
});

describe('complaint over noise', () => {
  const NOISE = 'WARNING: could not probe the bus';
  test.each([
    ['Wrong result', NOISE, false],
    ['could not probe the bus', '', true],
    ['A bus problem', `${NOISE}\nTypeError: bad shape`, true],
    ['Help', `I think that I have a bus problem here.\n${NOISE}`, true],
    ['Help', `I think that I have a bus problem here.\n${NOISE}\nTypeError: bad shape`, false],
    ['Help', `${NOISE}\nRuntimeError: no device was found`, true],
  ])('%j with %j speaks: %s', (title, body, speaks) => {
    expect(ids(body, title)).toEqual(speaks ? ['test/probe'] : []);
  });

  const form = (environment, bug) => `### Environment\n${environment}\n### Describe the bug\n${bug}`;
  const [LOGGED, THROWN] = ['WARNING: the disk is full', 'OSError: the disk is full'];
  test.each([
    ['beside an unrelated error', 'Help', form(LOGGED, 'KeyError: 1'), false],
    ['thrown, when the title is another error', 'KeyError: 1', form(THROWN, 'See the title.'), false],
    ['thrown', 'Help', form(THROWN, 'KeyError: 1'), true],
    ['with no other error', 'Help', form(LOGGED, 'It stops.'), true],
    ['and thrown later too', 'Help', form(LOGGED, `${THROWN}\nKeyError: 1`), true],
  ])('a message in the section on the environment, %s', (_, title, body, speaks) => {
    expect(ids(body, title)).toEqual(speaks ? ['test/disk'] : []);
  });

  test('a feature request that quotes an error gets a hint at most', () => {
    const { findings, hints } = diagnosisOf(
      { title: 'Feature request: cooling', body: 'flux capacitor melted' },
      catalogue,
    );
    expect([findings, hints.map(({ id }) => id)]).toEqual([[], ['test/melted']]);
  });
});

describe('versions alone', () => {
  const VERSIONS = 'widget==2.0.0\ngadget==1.0.0';
  test('speak when the post shows a symptom', () => expect(ids(VERSIONS, 'It does not start')).toEqual(['test/pair']));
  test('need the conflict', () => expect(ids('widget==2.0.0', 'It does not start')).toEqual([]));

  test.each([VERSIONS, `${VERSIONS}\nThe demo does not start.\nTypeError: bad shape`])('are a hint in %j', (body) => {
    const { findings, hints } = diagnosisOf(body, catalogue);
    expect([findings, hints.map(({ id }) => id)]).toEqual([[], ['test/pair']]);
  });
});

describe('a fixed bug', () => {
  const outcome = (versions) => {
    const { findings } = diagnosisOf(`spurious wakeup seen\n${versions}`, catalogue);
    return { labels: labelsFor(findings), commands: findings[0].workarounds.map(({ run }) => run) };
  };

  test.each(['widget==1.4.0', ''])('is answered with the upgrade on %j', (versions) => {
    expect(outcome(versions)).toEqual({
      labels: ['known-issue', 'cause: broken'],
      commands: ['pip install "widget>=1.5"', 'pip install -U widget', undefined],
    });
  });

  test('is a possible regression on a later release, and no step upgrades', () => {
    expect(outcome('widget==1.6.0')).toEqual({
      labels: ['cause: broken', 'possible-regression'],
      commands: [undefined],
    });
  });
});

describe("a maintainer's choice", () => {
  const chosen = (name, body) => idsOf(body, catalogue, { chosen: [name] });
  test('of an entry is posted though nothing matched', () =>
    expect(chosen('test/disk', 'hello')).toEqual(['test/disk']));
  test('of a cause takes its entry that fits, even a hint', () =>
    expect(chosen('outdated', 'widget==2.0.0\ngadget==1.0.0')).toEqual(['test/pair']));
  test('of a cause falls back to its advice', () =>
    expect(chosen('outdated', 'no device was found')).toEqual(['cause/outdated']));
  test('of something unknown gives nothing', () => expect(chosen('constructor', 'hello')).toEqual([]));
});

test('beside a known error, noise speaks only if the title quotes it', () => {
  const body = 'WARNING: could not probe the bus\nOSError: the disk is full';
  expect(ids(body, 'A bus problem')).toEqual(['test/disk']);
  expect(ids(body, 'could not probe the bus')).toEqual(['test/probe', 'test/disk']);
});
