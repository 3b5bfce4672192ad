// The links to earlier reports in a backtest. They are known only once every issue has been read, since an export may
// list the newest first.

import { Replay } from '../memory/replay/replay.js';
import type { RelatedIssue } from '../memory/types.js';
import type { Report } from '../read/report.js';
import { cached } from '../support/caching.js';
import { Counter } from '../support/counter.js';
import { isByMaintainer } from './sources/issue.js';
import type { PastIssue } from './types.js';

export interface LinkedIssue {
  issue: RelatedIssue;
  related: RelatedIssue[];
}

/** What tells a row from the others: an export may hold several trackers. Undefined for a row that takes no part. */
export function keyOf({ repository = '', number }: Pick<PastIssue, 'repository' | 'number'>): string | undefined {
  return number === undefined ? undefined : `${repository.toLowerCase()}#${number}`;
}

export class RelatedFinder {
  readonly #trackers = new Map<string, Replay>();

  /** By `owner/name`, in lower case. */
  get trackers(): ReadonlyMap<string, Replay> {
    return this.#trackers;
  }

  /** A `background` issue can be linked to, but is not itself part of the backtest. */
  add(issue: PastIssue, report: Report, background = false): void {
    const { number, repository = '' } = issue;
    if (number === undefined) return;
    const comments = issue.comments?.map((comment) => ({ ...comment, byMaintainer: isByMaintainer(comment) }));
    const replay = cached(this.#trackers, repository.toLowerCase(), () => new Replay());
    replay.add({ ...issue, number, comments, background }, report);
  }

  /** By `keyOf`, each tracker's oldest first. It lets go of the issues, so it is called once, at the end. */
  finish(): Map<string | undefined, LinkedIssue> {
    const linked = new Map<string | undefined, LinkedIssue>();
    for (const [repository, replay] of this.#trackers) {
      for (const each of replay.links()) linked.set(keyOf({ repository, number: each.issue.number }), each);
    }
    this.#trackers.clear();
    return linked;
  }
}

/** The issues that most links lead to, each with how many. One remembered answer on such an issue serves them all. */
export function mostLinked(linked: readonly LinkedIssue[], limit: number): [RelatedIssue, number][] {
  const issues = new Map<string, RelatedIssue>();
  const counts = new Counter<RelatedIssue>();
  for (const issue of linked.flatMap(({ related }) => related)) {
    counts.add(cached(issues, issue.url ?? String(issue.number), () => issue));
  }
  return counts.ranked().slice(0, limit);
}
