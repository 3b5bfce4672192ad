// Gathers a backtest's days into the columns of its chart.
import { Counter } from '../support/counter.js';
import { DAY_MS } from '../support/time.js';
import type { Tally } from './tally.js';

export interface Period {
  name: string;
  causes: Counter<string>;
}

export interface Calendar {
  unit: string;
  /** In order, the empty ones included. */
  periods: Period[];
}

const MAX_PERIODS = 40;

const YEAR = { unit: 'year', days: 365, nameOf: (date: Date): string => isoDate(date).slice(0, 4) };
const UNITS = [
  { unit: 'day', days: 1, nameOf: isoDate },
  { unit: 'week', days: 7, nameOf: (date: Date): string => isoDate(mondayOf(date)) },
  { unit: 'month', days: 30, nameOf: (date: Date): string => isoDate(date).slice(0, 7) },
  { unit: 'quarter', days: 91, nameOf: quarterOf },
];

/** Uses the shortest unit that keeps the chart readable. Undefined when no issue has a date. */
export function timelineOf({ days }: Tally): Calendar | undefined {
  if (days.size === 0) return undefined;
  const first = Math.min(...days.keys());
  const last = Math.max(...days.keys());
  const { unit, nameOf } = UNITS.find((each) => (last - first) / each.days < MAX_PERIODS) ?? YEAR;
  const periods = new Map<string, Period>();
  for (let day = first; day <= last; day++) {
    const name = nameOf(new Date(day * DAY_MS));
    const period = periods.get(name) ?? { name, causes: new Counter<string>() };
    for (const [cause, count] of days.get(day) ?? []) period.causes.add(cause, count);
    periods.set(name, period);
  }
  return { unit, periods: [...periods.values()] };
}

export function isoDate(date: Date): string {
  return date.toISOString().slice(0, 10);
}

function mondayOf(date: Date): Date {
  return new Date(date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS);
}

function quarterOf(date: Date): string {
  return `${date.getUTCFullYear()} Q${Math.floor(date.getUTCMonth() / 3) + 1}`;
}
