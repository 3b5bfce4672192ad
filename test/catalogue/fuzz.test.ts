// Whatever is typed, the parsers either take it or name the mistake, and what they take can be run on any post.

import fc from 'fast-check';
import { RE2JS } from 're2js';
import { expect, test } from 'vitest';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';
import { compilePattern } from '../../src/catalogue/patterns/compile.js';
import { costOf } from '../../src/catalogue/patterns/cost.js';
import { escapePattern, PatternError } from '../../src/catalogue/patterns/parse.js';
import { catalogueOf, diagnosisOf, entry, idsOf } from '../support/catalogue.js';

const RUNS = { seed: 1, numRuns: 300 };
const base = catalogueOf({
  signals: { hot: ['overheating'] },
  flags: { docked: { when: { hot: true } } },
  tables: { parts: { keys: 'version', rows: { 1: { size: '2' } } } },
});

const joined = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((list) => list.join(''));

const LITERALS = ['warp core', 'breach', ' ', '\n', '"', '\\', '(', '[', '*', '显', '😀', 'İ'];
const BRACES = ['{', '}', '{{', '}}', '{...}', '{:}', '{:|}', '{x}', '{x:a|b c|}'];
const CAPTURES = ['{x:version}', '{x:word}', '{y:text}', '{y:packed lib}', '{:path}', '{constructor:number}'];
const pattern = joined(...LITERALS, ...BRACES, ...CAPTURES);
const template = joined(
  'a ',
  '`',
  '$',
  '{',
  '}',
  '{{',
  '{x}',
  '{x:2}',
  '{v}',
  '{widget}',
  '{parts[x].size}',
  '{parts[',
  '{constructor}',
);
const name = fc.constantFrom(
  'x',
  'v',
  'widget',
  'widget.build',
  'os',
  'hot',
  'docked',
  'other-error',
  'parts[x].size',
  '__proto__',
);
const value = fc.oneof(
  fc.constantFrom(true, null, 2, 'known', 'no'),
  joined('>=', '<', '!=', '~=', '1', '.2', ' ', '||', '*', '{x}', '{v}'),
);
const { condition } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 3 },
    fc.dictionary(name, fc.oneof(value, fc.array(value, { maxLength: 2 })), { maxKeys: 2 }),
    fc.dictionary(fc.constantFrom('mentions', 'says', 'title'), fc.array(pattern, { maxLength: 2 }), { maxKeys: 1 }),
    fc.dictionary(fc.constantFrom('any', 'all'), fc.array(tie('condition'), { maxLength: 2 }), { maxKeys: 2 }),
  ),
}));

/** Loads the entry, and runs it if it loads. Returns how many of the generated entries did. */
function countLoaded(fields) {
  let loaded = 0;
  const property = fc.property(fields, (generated) => {
    const text = JSON.stringify(entry({ errors: ['warp core {x:version}'], let: { v: '{x}' }, ...generated }));
    const { catalogue, added, problems } = extendCatalogue(base, [{ path: 'entry.yml', text }]);
    expect(added.length === 1).toBe(problems.length === 0);
    loaded += added.length;
    const { findings, hints, verdicts } = diagnosisOf(
      'widget==1.2\nwarp core 1.2 breach 显 b c, overheating',
      catalogue,
    );
    const words = [...[...findings, ...hints].map(({ title }) => title), ...verdicts().map(({ reason }) => reason)];
    expect(words.join()).not.toMatch(/undefined|NaN|\[object/);
  });
  fc.assert(property, RUNS);
  return loaded;
}

test.each([
  ['patterns', fc.record({ errors: pattern.map((text) => [`warp core ${text}`]) })],
  ['conditions', fc.oneof(fc.record({ when: condition }), fc.record({ unless: condition }))],
  ['templates', fc.record({ title: template, let: fc.record({ v: template }) })],
])('%s are refused with a message, or run', { timeout: 60_000 }, (_, fields) => {
  expect(countLoaded(fields)).toBeGreaterThan(20);
});

test('a pattern that compiles gives RE2 an expression that it accepts', () => {
  const outcome = (text) => {
    try {
      compilePattern(text).find('warp core breach');
      return 'runs';
    } catch (error) {
      return error instanceof PatternError ? 'refused' : error;
    }
  };
  fc.assert(
    fc.property(pattern, (text) => {
      expect(['runs', 'refused']).toContain(outcome(text));
    }),
    RUNS,
  );
});

test('an escaped text is a pattern that finds that text', { timeout: 60_000 }, () => {
  const text = joined('a', ' ', '{', '}', '{x:word}', '(', '$', '.', '显').map(
    (middle) => `warp core ${middle} breach`,
  );
  const finds = (body) => idsOf(body, catalogueOf(entry({ errors: [escapePattern(body)] }))).length === 1;
  fc.assert(fc.property(text, finds), { ...RUNS, numRuns: 100 });
});

test('a regex never compiles to much more than its estimate', () => {
  const regex = joined(
    'abcdefgh',
    '(',
    '(?:abcdefgh',
    ')',
    '){20}',
    '{20}',
    '{3,}',
    '(?i)',
    '\\Q)\\E',
    '\\Q\\E',
    '[])]',
    '[[:alpha:])]',
    '\\)',
    '|',
    '?',
  );
  const sizes = (text) => {
    try {
      return [costOf({ regex: text, near: 'abc' }).forACharacter, RE2JS.compile(text).programSize()];
    } catch {
      return [0, 0];
    }
  };
  const isCovered = ([estimate, actual]) => actual <= 3 * estimate + 10;
  fc.assert(fc.property(regex.map(sizes), isCovered), { ...RUNS, numRuns: 3000 });
});
