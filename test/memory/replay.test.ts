import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SearchIndex } from '../../src/memory/replay/search-index.js';
import { WordStore } from '../../src/memory/replay/word-store.js';
import { wordSetOf } from '../../src/memory/word-set.js';
import { day, linksOfLast, replayed, SPROCKET } from './posts.js';

const report = (number, fields = {}) => ({ number, error: SPROCKET, createdAt: day(number), ...fields });

test('an issue is shown as it stood when the later one was opened', () => {
  const links = replayed([report(1, { state: 'closed', closedAt: day(3) }), report(2), report(4)]);
  expect([2, 4].map((number) => links.get(number).find((each) => each.number === 1).state)).toEqual(['open', 'closed']);
});

test("neither the rows' order nor later rows change an issue's links", () => {
  const errors = [SPROCKET, 'RuntimeError: the flywheel refuses every torque setting', "KeyError: 'id'", ''];
  const row = fc.record({
    error: fc.constantFrom(...errors),
    closedAt: fc.option(fc.nat(30).map(day), { nil: undefined }),
  });
  const property = fc.property(fc.array(row, { maxLength: 20 }), fc.nat(20), (fields, last) => {
    const rows = fields.map((each, index) => report(index + 1, { ...each, state: each.closedAt ? 'closed' : 'open' }));
    const all = [...replayed(rows.toReversed())];
    expect(all.filter(([number]) => number <= last)).toEqual([...replayed(rows.slice(0, last))]);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

describe('"Duplicate of #1"', () => {
  const mark = { body: 'Duplicate of #1', author: 'grace', byMaintainer: false, createdAt: day(3) };

  test.each([
    ['from a maintainer', { comments: [{ ...mark, byMaintainer: true }] }, [1]],
    ["from the issue's author", { author: 'grace', comments: [mark] }, [1]],
    ['at the closing', { closedAt: day(3), comments: [mark] }, [1]],
    ['from a bystander', { comments: [mark] }, [2]],
    ['that was not written yet', { comments: [{ ...mark, byMaintainer: true, createdAt: day(9) }] }, [2]],
  ])('%s leads to %j', (_, fields, linked) => {
    expect(linksOfLast(report(1, { error: '' }), report(2, fields), report(5))).toEqual(linked);
  });

  test('ends where two issues name each other', () => {
    const naming = (number) => ({ comments: [{ ...mark, body: `Duplicate of #${number}`, byMaintainer: true }] });
    expect(linksOfLast(report(1, naming(2)), report(2, naming(1)), report(5)).toSorted((a, b) => a - b)).toEqual([
      1, 2,
    ]);
  });
});

test('it sees only the hundred newest results, as the bot does', () => {
  const mentions = (count) => Array.from({ length: count }, (_, index) => ({ number: index + 2, body: SPROCKET }));
  const after = (count) =>
    linksOfLast({ number: 1, error: SPROCKET }, ...mentions(count), { number: 300, error: SPROCKET });
  expect([after(99), after(100)]).toEqual([[1], []]);
});

test('its search wants every word whole, in any case, and ignores symbols', () => {
  const huge = Array.from({ length: 70_000 }, (_, index) => `word${index}`).join(' ');
  const texts = ['', 'Gear::slip', 'gears slip', `slip, ${huge} GEAR!`, 'gear', 'gear slip'];
  const sets = new WordStore();
  const query = ['gear', 'slip'];
  const index = new SearchIndex(
    sets,
    texts.map((text) => sets.add(wordSetOf(text))),
    query,
  );
  expect([1, 5, 6].map((before) => index.search(query, before))).toEqual([[], [3, 1], [5, 3, 1]]);
});
