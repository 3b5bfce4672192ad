import type { Finding } from '../advise/types.js';
import { Counter } from '../support/counter.js';
import { DAY_MS } from '../support/time.js';
import type { LinkedIssue } from './related.js';
import { isByMaintainer } from './sources/issue.js';
import type { PastIssue } from './types.js';

/** The counts of a backtest. It keeps no issue's text. */
export class Tally {
  issues = 0;
  answered = 0;
  /** The answered issues that a maintainer opened. */
  byMaintainers = 0;
  /** The issues that the project's policy would have asked for their version, and to try a supported one. */
  readonly requests = { version: 0, upgrade: 0 };
  /** An issue with several findings counts under each. */
  readonly causes = new Counter<string>();
  readonly entries = new Counter<string>();
  /** Answered issues by their first cause, for each day (UTC, since the epoch) on which any issue was opened. */
  readonly days = new Map<number, Counter<string>>();
  /** The issues that would have got links to earlier reports, by `keyOf`. Known only once all have been read. */
  linked: ReadonlyMap<string | undefined, LinkedIssue> = new Map();

  add(issue: PastIssue, findings: readonly Finding[]): void {
    const { createdAt } = issue;
    const [first] = findings;
    this.issues++;
    if (first) this.answered++;
    if (first && isByMaintainer(issue)) this.byMaintainers++;
    for (const { cause, id } of findings) {
      this.causes.add(cause);
      this.entries.add(id);
    }
    if (createdAt === undefined) return;
    const day = Math.floor(createdAt / DAY_MS);
    const causes = this.days.get(day) ?? new Counter<string>();
    if (first) causes.add(first.cause);
    this.days.set(day, causes);
  }
}
