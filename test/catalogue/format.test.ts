import { describe, expect, test } from 'vitest';
import { emptyCatalogue } from '../../src/catalogue/catalogue.js';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';
import { formatProblem } from '../../src/catalogue/load/yaml.js';
import { catalogueWarnings } from '../../src/diagnosis/check-examples.js';
import { untestedGuards } from '../../src/diagnosis/untested-guards.js';
import { catalogueOf, entry, filesOf, idsOf } from '../support/catalogue.js';

const ERROR = 'warp core breach';
const errors = [ERROR];

test('an entry is found by its clues too, and knows which they are', () => {
  const catalogue = catalogueOf(entry({ errors, clues: ['coolant is leaking'] }));
  expect(catalogue.entries[0]).toMatchObject({ errors: [ERROR, 'coolant is leaking'], clues: ['coolant is leaking'] });
  expect(catalogueOf(entry({ clues: errors })).entries[0].errors).toEqual(errors);
});

test('tracks is a positive issue number', () => {
  expect(catalogueOf(entry({ errors, tracks: 123 })).entries[0].tracks).toBe(123);
  expect(() => catalogueOf(entry({ errors, tracks: 0 }))).toThrow('tracks: is an issue number');
});

test("a repository's entry is not built in, even where it replaces one", () => {
  const base = extendCatalogue(
    emptyCatalogue(),
    filesOf(entry({ errors }), entry({ id: 'test/kept', errors })),
  ).catalogue;
  const { catalogue } = extendCatalogue(base, filesOf(entry({ errors }), entry({ id: 'test/new', errors })));
  expect(catalogue.entries.filter(({ builtIn }) => builtIn).map(({ id }) => id)).toEqual(['test/kept']);
});

describe('a flag', () => {
  const flags = {
    docked: [
      { when: { mentions: ['starbase'] }, unless: { mentions: ['leaving'] } },
      { when: { mentions: ['drydock'] } },
    ],
  };
  const holds = (when, text, ...more) =>
    idsOf(`${ERROR} ${text}`, catalogueOf({ flags }, entry({ errors, when }), ...more)).length > 0;

  test.each([
    ['at the starbase', true],
    ['in drydock', true],
    ['leaving the starbase', false],
    ['somewhere', false],
  ])('%s is %s, and never unknown', (text, expected) => {
    expect([holds({ docked: true }, text), holds({ docked: false }, text)]).toEqual([expected, !expected]);
  });

  test('can be tested like the value that it replaces', () => {
    expect(['known', 'yes', 'unknown'].map((docked) => holds({ docked }, 'in drydock'))).toEqual([true, true, false]);
    expect(['known', 'yes', 'unknown'].map((docked) => holds({ docked }, 'somewhere'))).toEqual([false, false, true]);
  });

  test("gives way to a repository's value of the same name", () => {
    const base = catalogueOf({ flags }, entry({ errors, when: { docked: true } }));
    const values = { docked: [{ when: { mentions: ['harbour'] }, text: 'yes' }] };
    const { catalogue } = extendCatalogue(base, filesOf({ values }));
    expect(['harbour', 'drydock'].map((text) => idsOf(`${ERROR} ${text}`, catalogue).length)).toEqual([1, 0]);
  });

  test("can't take a signal's name", () => {
    expect(() => catalogueOf({ flags, signals: { docked: ['docked'] } })).toThrow('has the name of a signal');
  });
});

describe('a guard is tested by a near miss that only it stops', () => {
  const guards = { when: { mentions: ['starship'] }, unless: [{ mentions: ['drill'] }, { mentions: ['holodeck'] }] };
  const guarded = (...nearMisses) => entry({ errors, ...guards, examples: { 'near-miss': nearMisses } });

  test.each([
    [[], ['when', 'unless.0', 'unless.1']],
    [['a drill on a starship'], ['when', 'unless.0', 'unless.1']],
    [[`${ERROR} starship holodeck drill`], ['when', 'unless.0', 'unless.1']],
    [[ERROR, `${ERROR} starship drill`], ['unless.1']],
    [[ERROR, `${ERROR} starship drill`, `${ERROR} starship holodeck`], []],
  ])('%j leaves %j', (nearMisses, untested) => {
    expect(untestedGuards(catalogueOf(guarded(...nearMisses))).map(({ path }) => path.join('.'))).toEqual(untested);
  });

  test('and the warning names its line', () => {
    const files = filesOf(guarded(ERROR, `${ERROR} starship drill`));
    expect(catalogueWarnings(emptyCatalogue(), files).map(formatProblem)).toEqual([
      '1.yml:12: no example tests this "unless": add a near miss that nothing else stops',
    ]);
  });
});
