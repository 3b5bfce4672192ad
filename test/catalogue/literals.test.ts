import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSearchable, Literals } from '../../src/catalogue/patterns/literals.js';

const textOf = (letters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });

test('finds what indexOf finds in the text without its spaces and capitals', () => {
  const keys = fc.uniqueArray(textOf(['a', 'b', '显'], 1, 13).filter(isSearchable), { maxLength: 12 });
  fc.assert(
    fc.property(keys, textOf(['a', 'b', 'A', '显', ' ', '\n'], 0, 60), (keys, text) => {
      const bare = text.replace(/\s/g, '').toLowerCase();
      const { starts, offsets } = new Literals(keys).search(text);
      for (const key of keys) {
        const expected = Array.from(bare, (_, index) => index).filter((index) => bare.startsWith(key, index));
        expect(starts.get(key) ?? []).toEqual(expected);
      }
      expect(Array.from(offsets, (offset) => text[offset].toLowerCase()).join('')).toBe(bare);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('tells apart long keys that begin alike', () => {
  const keys = ['x', 'y'].map((end) => 'cannotopensharedobject'.repeat(3) + end);
  expect([...new Literals(keys).search(`oh ${keys[1]}`).starts]).toEqual([[keys[1], [2]]]);
});

test('finds a key wherever it stands in a long text', () => {
  const keys = ['gpu', 'cudnn', 'cannotopensharedobject', '显', '显a'];
  const literals = new Literals(keys);
  for (const key of keys) {
    for (let start = 480; start < 530; start++) {
      expect(literals.search('-'.repeat(start) + key).starts.get(key)).toEqual([start]);
    }
  }
});
