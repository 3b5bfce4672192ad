import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Trigrams } from '../../../src/read/environment/trigrams.js';

const PATTERNS = [
  /slurm|\bhpc\b/,
  /(?:mini)?conda (?:env|base)s?/,
  /ab?cde*f{0,2}gh+ijk/,
  /one(?:two|)three(?:four)*/,
  /(?<=left)mid(?=right)/,
  /(?<!left)mid(?!right)/,
  /[a|(\]]bc\.\(\d\)\x60\u00e9/,
  /(?<word>abc)\k<word>(?:def){0,2}?x/,
];

it.each(PATTERNS)('never rules out a text that %s matches', (pattern) => {
  const examples = [
    'SLURM',
    'a hpc',
    'conda env',
    'acdghijk',
    'onethree',
    'leftmidright',
    'mid',
    '(bc.(1)`é',
    'abcabcx',
  ];
  const anyCase = new RegExp(pattern.source, 'i');
  const matching = examples.filter((text) => anyCase.test(text));
  expect(matching).not.toEqual([]);
  const holds = fc.property(fc.string(), fc.constantFrom(...matching), (before, text) =>
    new Trigrams(`${before} ${text}`).mayMatch(anyCase),
  );
  fc.assert(holds, { seed: 1, numRuns: 20 });
});

it.each(PATTERNS)('rules out a text without the words of %s', (pattern) => {
  expect(new Trigrams('It is slow on my laptop.').mayMatch(pattern)).toBe(false);
});
