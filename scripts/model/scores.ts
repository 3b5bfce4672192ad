// The measures of docs/accuracy.md.

import { cached } from '../../src/support/caching.js';
import type { LabelledPost } from './posts.js';

/** The causes that a post's comment names, best first. None if it gets no comment. */
export interface Outcome {
  post: LabelledPost;
  causes: string[];
}

export interface Share {
  part: number;
  whole: number;
  share: number;
}

export type Scores = Record<'unwelcome' | 'wanted' | 'recall' | 'precision' | 'falseAlarms', Share>;

/** The least recall on each set of labelled reports. A fit must reach it, and `npm run eval` holds it. */
export const RECALL_BARS = { reports: 0.82, threads: 0.8 };

export function shareOf<Item>(items: readonly Item[], counts: (item: Item) => boolean): Share {
  const part = items.filter(counts).length;
  return { part, whole: items.length, share: items.length === 0 ? 0 : part / items.length };
}

export function percent({ part, whole, share }: Share): string {
  return `${(100 * share).toFixed(1)}% (${part} of ${whole})`;
}

function short({ share }: Share): string {
  return `${Math.round(100 * share)}%`;
}

export function scoresOf(outcomes: readonly Outcome[]): Scores {
  const leadsFairly = ({ post, causes }: Outcome): boolean => post.causes.includes(causes[0] ?? '');
  const fairness = ({ post, causes }: Outcome): boolean[] => causes.map((cause) => post.causes.includes(cause));
  const comments = outcomes.filter(({ causes }) => causes.length > 0);
  const due = outcomes.filter(({ post }) => post.verdict === 'answer');
  const quiet = outcomes.filter(({ post }) => post.verdict === 'quiet');
  return {
    unwelcome: shareOf(comments, (outcome) => outcome.post.verdict === 'quiet' || !leadsFairly(outcome)),
    wanted: shareOf(due, leadsFairly),
    recall: shareOf(due, (outcome) => fairness(outcome).includes(true)),
    precision: shareOf(outcomes.flatMap(fairness), Boolean),
    falseAlarms: shareOf(quiet, (outcome) => fairness(outcome).includes(false)),
  };
}

interface Setting {
  threshold: number;
  outcomes: Outcome[];
}

const LISTED_TRACKER = 60;

export function printScores(sweep: readonly Setting[], best: Setting): void {
  const row = (outcomes: Outcome[]): object => {
    const [backlog, reports, threads] = (['backlog', 'reports', 'threads'] as const).map((set) =>
      scoresOf(outcomes.filter(({ post }) => post.set === set)),
    ) as [Scores, Scores, Scores];
    return {
      unwelcome: percent(backlog.unwelcome),
      wanted: percent(backlog.wanted),
      reports: `${short(reports.recall)}, ${short(reports.precision)} right, ${reports.falseAlarms.part} false`,
      threads: `${short(threads.recall)}, ${threads.falseAlarms.part} false`,
    };
  };
  console.table(Object.fromEntries(sweep.map(({ threshold, outcomes }) => [threshold, row(outcomes)])));

  const trackers = new Map<string, Outcome[]>();
  const backlog = best.outcomes.filter(({ post }) => post.set === 'backlog');
  for (const outcome of backlog) cached(trackers, outcome.post.repository ?? '', () => []).push(outcome);
  const others = [...trackers.values()].filter(({ length }) => length < LISTED_TRACKER);
  const listed = [...trackers].filter(([, { length }]) => length >= LISTED_TRACKER);
  const rows = [...listed, [`${others.length} others`, others.flat()] as const, ['all', backlog] as const].map(
    ([name, outcomes]) => {
      const { unwelcome, wanted } = scoresOf(outcomes);
      return [name, { issues: outcomes.length, unwelcome: percent(unwelcome), wanted: percent(wanted) }];
    },
  );
  console.log(`At the threshold ${best.threshold}:`);
  console.table(Object.fromEntries(rows));
}
