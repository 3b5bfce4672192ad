import fc from 'fast-check';
import semver from 'semver';
import { describe, expect, it } from 'vitest';
import { isRange, isVersion, rangesIntersect, satisfies } from '../../../src/read/environment/compare.js';

describe('satisfies', () => {
  it.each([
    ['0.4.24', '>=0.4.17 <0.4.26', true],
    ['0.4.26', '>=0.4.17 <0.4.26', false],
    ['13.0', '<12 || >=13', true],
    ['12.4.131', '12.4', true],
    ['12.40', '12.4', false],
    ['12.4.1', '<=12.4', true],
    ['12.4.1', '>12.4', false],
    ['12.2', '>=12.2', true],
    ['12.2', '<12.3', true],
    ['12.1.3.1', '>= 12.1.3.2', false],
    ['535.104.05', '>=535.54.03', true],
    ['0.4.31.dev20240701', '>=0.4.31', true],
    ['2.17.0rc1', '<2.17', false],
    ['2.1.0a0+git1234', '==2.1.*', true],
    ['1.26.4', '>=1.22,<2,!=1.25.*', true],
    ['1.25.2', '>=1.22,<2,!=1.25.*', false],
    ['1.5.0', '~=1.4.2', false],
    ['1.5.0', '~=1.4', true],
    ['0.5.0', '^0.4.2', false],
    ['1.5.9', '1.2 - 1.5', true],
    ['0.4.31', '>=0.4.31.dev20240701', true],
    ['9.1.0.70', '==9.1.0.*', true],
    ['7.0', '*', true],
    ['12', '<12.4 || >=12.4', true],
    ['535', '>=535.54.03', undefined],
    ['3', '>=3.9', undefined],
    ['12.2', '12.2.5', undefined],
    ['nightly', '>=1', undefined],
    ['1.0', 'recent', undefined],
  ])('%s in %s is %s', (version, range, expected) => expect(satisfies(version, range)).toBe(expected));

  it('orders releases as semver does', () => {
    const version = fc.tuple(fc.nat(3), fc.nat(12), fc.nat(12)).map((parts) => parts.join('.'));
    const agrees = fc.property(version, version, (a, b) => satisfies(a, `>=${b}`) === semver.gte(a, b));
    fc.assert(agrees, { seed: 1 });
  });
});

it.each([
  ['>=0.4.26', '<0.4.26', false],
  ['>=0.4.26', '==0.4.26', true],
  ['<1 || >=3', '~=2.1', false],
  ['>=1', 'recent', false],
])('%s and %s intersect: %s', (a, b, expected) => expect(rangesIntersect(a, b)).toBe(expected));

it.each(['', 'linux', '1.2.', '3090ti', '>='])('"%s" is neither a version nor a range', (text) => {
  expect([isVersion(text), isRange(text)]).toEqual([false, false]);
});
