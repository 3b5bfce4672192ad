import { describe, expect, test } from 'vitest';
import { diagnosisOf, catalogueOf, entry, idsOf } from '../support/catalogue.js';

const ENCODINGS = {
  encodings: {
    libA: [
      { from: 0, major: 1000, minor: 100 },
      { from: 100000, major: 10000, minor: 100 },
    ],
    libB: [{ from: 0, major: 1000, minor: 10 }],
  },
};

function titleFor(pattern, body, title = '{x}') {
  return diagnosisOf(body, catalogueOf(ENCODINGS, entry({ errors: [pattern], title }))).findings[0]?.title;
}

describe.each(["No module named 'widget.core'", "No module named '{x:widget|gadget}.core'"])('%s', (pattern) => {
  const catalogue = catalogueOf(entry({ errors: [pattern] }));

  test.each([
    'NO MODULE NAMED "WIDGET.CORE"',
    'No  module\tnamed `widget.core`',
    'No module\nnamed widget.core',
    'the error"No module named widget.core"appears',
    'No mod\nule named wid\nget.core',
    "No module named \\'widget.core\\'",
  ])('matches %j', (body) => expect(idsOf(body, catalogue)).toEqual(['test/entry']));

  test.each([
    "No module named 'widget.cores'",
    "Techno module named 'widget.core'",
    `   212     raise ImportError("No module named 'widget.core'")`,
  ])('does not match %j', (body) => expect(idsOf(body, catalogue)).toEqual([]));
});

test.each([
  ['loaded widget {x:version}', 'loaded widget v0.4.31.dev20240701+cu121.', '0.4.31.dev20240701'],
  ['loaded widget {x:number}', 'loaded widget 12\n2025-01-01 next line', '12'],
  ['{x:word}: lacks the symbol', 'error in libfoo.so.2: lacks the symbol', '`libfoo.so.2`'],
  ['has no attribute {x:word}', "has no attribute 'tree_map'. Did you mean", '`tree_map`'],
  ['cannot open {x:path}', 'cannot open /home/someone/a.so today', '`/home/[user]/a.so`'],
  ['the reason is {x:text}', 'the reason is too long\nand more', '`too long`'],
  ['loaded {x:cuBLAS|cuFFT} late', 'loaded CUBLAS late', 'cuBLAS'],
  ['first part{...}second {x:number}', 'first part\nsomething else\nsecond 7', '7'],
  ['the set {{{x:number}}} is empty', 'the set {3} is empty', '3'],
  ['found {library:word} version {x:packed}', 'found liba version 120205', '12.2.5'],
  ['found {library:word} version {x:packed}', 'found libA version 8906', '8.9.6'],
  ['found version {x:packed libB}', 'found version 12020', '12.2'],
  ['found {library:word} version {x:packed}', 'found libC version 18', '18'],
  [{ near: 'exit code', regex: 'exit code (?P<x>1[0-9]+)$' }, 'Exit code 137\nmore', '`137`'],
])('%j reads %j as %s', (pattern, body, expected) => {
  expect(titleFor(pattern, body)).toBe(expected);
});

test('a gap ends after 300 characters', () => {
  expect(titleFor('first part{...}second {x:number}', `first part ${'filler '.repeat(60)} second 7`)).toBeUndefined();
});

test('a word is not taken from the end of a literal', () => {
  expect(titleFor('undefined symbol {x:word}', 'undefined symbols')).toBeUndefined();
});

test('a match is found after thousands of near misses', () => {
  const body = `${'found widget 1, but nothing else\n'.repeat(5000)}found widget 2, but wanted 3`;
  expect(titleFor('found widget {x:number}, but wanted {:number}', body)).toBe('2');
});

test('repeats of one line hide no different match', () => {
  const catalogue = catalogueOf(entry({ errors: ['stopped with code {x:number}'], when: { x: '7' } }));
  expect(idsOf(`${'stopped with code 1\n'.repeat(100)}stopped with code 7`, catalogue)).toEqual(['test/entry']);
});

test('evidence points to the line as it was written, and shows the match on a long line', () => {
  const catalogue = catalogueOf(entry({ errors: ['flux capacitor melted'] }));
  const [{ evidence }] = diagnosisOf(
    `Hello\n\n\`\`\`\n${'word '.repeat(500)}flux capacitor melted\n\`\`\``,
    catalogue,
  ).findings;
  expect(evidence).toEqual([{ post: 0, line: 4, text: expect.stringMatching(/^….{0,60}flux capacitor melted$/) }]);
});

test("evidence is the program's line, once, and not the title or a retelling", () => {
  const catalogue = catalogueOf(entry({ errors: ['flux capacitor melted'] }));
  const body =
    'I think my flux capacitor melted.\n\nE0101 10:00:01 a.cc:1] flux capacitor melted\nE0101 10:00:02 a.cc:1] flux capacitor melted';
  const [{ evidence }] = diagnosisOf({ title: 'flux capacitor melted', body }, catalogue).findings;
  expect(evidence.map(({ line }) => line)).toEqual([3]);
});

test("a pattern can quote a logger's header, however far down the log starts", () => {
  const catalogue = catalogueOf(entry({ errors: ['a.cc:{:number}] flux capacitor melted'] }));
  const filler = 'some other output\n'.repeat(50);
  const body = `${filler}E0101 10:00:01.000000 1234 a.cc:1] flux capacitor melted\n${filler}`;
  expect(diagnosisOf(body, catalogue).findings[0].evidence.map(({ line }) => line)).toEqual([51]);
});
