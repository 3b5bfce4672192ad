// An entry doesn't say which program prints a wording. A program's history does: it had the wording once.

import type { Checkout } from '../checkout.js';
import { phrasesIn } from './phrases.js';

const FIRST_YEAR = 2020;
const CODE = ['*.py', '*.c', '*.cc', '*.cpp', '*.cu', '*.h', ':!*test*', ':!docs', ':!examples', ':!benchmark*'];

/** The phrases that some of the checkouts had, and none has now, each with the last date on which it was seen. */
export function droppedPhrases(phrases: readonly string[], checkouts: readonly Checkout[]): Map<string, string> {
  const current = new Set(checkouts.flatMap((checkout) => phrasesIn(checkout.lines('HEAD', CODE), phrases)));
  const absent = phrases.filter((phrase) => !current.has(phrase));
  const dropped = new Map<string, string>();
  for (const checkout of checkouts) {
    for (const [date, commit] of quarterlyCommits(checkout)) {
      for (const phrase of phrasesIn(checkout.lines(commit, CODE), absent)) {
        if (date > (dropped.get(phrase) ?? '')) dropped.set(phrase, date);
      }
    }
  }
  return dropped;
}

/** The main branch's first commit of each quarter, by its date. */
function quarterlyCommits(checkout: Checkout): Map<string, string> {
  const log = checkout.git('log', '--first-parent', `--since=${FIRST_YEAR}-01-01`, '--format=%cs %H');
  const firsts = new Map<string, [date: string, commit: string]>();
  for (const [, date = '', year, month, commit = ''] of log.matchAll(/^((\d+)-(\d+)-\d+) (\w+)$/gm)) {
    firsts.set(`${year} ${Math.ceil(Number(month) / 3)}`, [date, commit]);
  }
  return new Map(firsts.values());
}
