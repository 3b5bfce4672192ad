import { describe, expect, test } from 'vitest';
import { emptyCatalogue } from '../../src/catalogue/catalogue.js';
import { catalogueWarnings } from '../../src/diagnosis/check-examples.js';
import { catalogueOf, diagnosisOf, entry, filesOf, idsOf } from '../support/catalogue.js';

const ERROR = 'warp core breach';
const SHARED = { signals: { 'slow-start': ['takes ages'] }, flags: { docked: { when: { mentions: ['starbase'] } } } };
const entryWith = (fields) => entry({ errors: [ERROR], ...fields });

describe('a condition takes the usual spellings', () => {
  const MAC = 'Platform: macOS-14.1-arm64-arm-64bit';
  test.each([
    [{ arch: 'aarch64' }, MAC, 1],
    [{ arch: 'AMD64' }, MAC, 0],
    [{ os: 'mac' }, MAC, 1],
    [{ os: 'OS X' }, MAC, 1],
    [{ os: 'win' }, MAC, 0],
    [{ wsl: 'yes' }, 'Linux-5.15.90.1-microsoft-standard-WSL2-x86_64', 1],
    [{ 'slow-start': 'no' }, '', 1],
    [{ 'slow-start': 'off' }, 'it takes ages', 0],
    [{ docked: 'No' }, '', 1],
  ])('%j on %j', (when, text, count) => {
    expect(idsOf(`${text}\n${ERROR}`, catalogueOf(SHARED, entryWith({ when })))).toHaveLength(count);
  });

  test("and an entry's own capture is compared as it was written", () => {
    const catalogue = catalogueOf(entry({ errors: [`${ERROR} on {arch:word}`], when: { arch: 'aarch64' } }));
    expect(idsOf(`${ERROR} on aarch64`, catalogue)).toHaveLength(1);
  });
});

test.each([
  [{ os: 'ubuntu' }, ['"os: ubuntu" can never hold: os is one of linux, windows, macos']],
  [
    { wsl: false },
    [`"wsl: false" can never hold: a post shows it or doesn't say, so write "wsl: true" or "wsl: unknown"`],
  ],
  [{ 'widget.build': 'gpu' }, [expect.stringContaining('"widget.build: gpu" can never hold')]],
  [{ any: [{ docked: 'maybe' }] }, ['"docked: maybe" can never hold: docked is one of true, false']],
  [{ os: ['Mac', 'unknown'], wsl: 'yes', docked: 'known', gpu: 'anything' }, []],
])('check warns of a value that can never hold: %j', (when, expected) => {
  const files = filesOf(SHARED, entryWith({ workarounds: [{ when, text: 'Eject it.' }] }));
  expect(catalogueWarnings(emptyCatalogue(), files).map(({ message }) => message)).toEqual(expected);
});

test.each([
  [{ when: { widget: '>=1 <2' } }, 'it applies only if widget is at least 1 and below 2 (the post has 2.5.0)'],
  [{ when: { os: ['mac', 'linux'] } }, "it applies only if os is macos or linux (the post doesn't say)"],
  [{ when: { gadget: 'known' } }, 'it applies only if the post shows gadget'],
  [{ when: { 'slow-start': true } }, 'it applies only if the post shows signs of "slow start"'],
  [{ when: { docked: 'unknown' } }, 'it applies only if the post shows no sign of "docked"'],
  [
    { when: { any: [{ title: ['{:red|yellow} alert'] }, { 'other-error': true }] } },
    'it applies only if the title has "red/yellow alert", or the post shows another error',
  ],
  [{ unless: { mentions: ['drill', 'starbase'] } }, 'it does not apply, because the post mentions "starbase"'],
  [
    { unless: { widget: '>=2', gadget: 'unknown' } },
    'it does not apply, because widget is 2.5.0 (at least 2), and the post does not show gadget',
  ],
])('%j is explained in words', (guard, reason) => {
  const { verdicts } = diagnosisOf(`widget==2.5.0\n${ERROR} at the starbase`, catalogueOf(SHARED, entryWith(guard)));
  expect(verdicts().map((verdict) => verdict.reason)).toEqual([reason]);
});

test('an unknown cause lists the causes, and says how to declare one', () => {
  expect(() => catalogueOf(entryWith({ cause: 'Stale cache' }))).toThrow(
    /The causes are absent, broken, full, outdated, unexplained\. To declare your own, .* causes: \{ stale-cache: \{ meaning:/,
  );
});
