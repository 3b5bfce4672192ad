import { expect, it } from 'vitest';
import type { Finding } from '../../src/advise/types.js';
import { timelineOf } from '../../src/history/periods.js';
import { Tally } from '../../src/history/tally.js';

function tallyOf(...issues: [date: string, ...causes: string[]][]) {
  const tally = new Tally();
  for (const [date, ...causes] of issues) {
    const findings = causes.map((cause) => ({ cause, id: `test/${cause}` }) as Finding);
    tally.add({ title: '', body: '', createdAt: Date.parse(date) }, findings);
  }
  return tally;
}

it.each([
  ['2024-01-12', 'day', '2024-01-10', 3],
  ['2024-03-31', 'week', '2024-01-08', 12],
  ['2025-06-01', 'month', '2024-01', 18],
  ['2029-12-31', 'quarter', '2024 Q1', 24],
  ['2040-01-01', 'year', '2024', 17],
])('charts 2024-01-10 to %s by the %s', (last, unit, firstName, count) => {
  const timeline = timelineOf(tallyOf([last], ['2024-01-10']))!;
  expect([timeline.unit, timeline.periods[0]!.name, timeline.periods.length]).toEqual([unit, firstName, count]);
});

it('charts an issue once, under its first cause, and keeps empty periods', () => {
  const { periods } = timelineOf(tallyOf(['2024-01-01', 'a', 'b'], ['2024-01-03', 'b'], ['2024-01-03', 'b']))!;
  expect(periods.map(({ causes }) => Object.fromEntries(causes))).toEqual([{ a: 1 }, {}, { b: 2 }]);
});

it('has no chart without dates', () => {
  const tally = new Tally();
  tally.add({ title: 'T', body: '' }, []);
  expect(timelineOf(tally)).toBeUndefined();
});
