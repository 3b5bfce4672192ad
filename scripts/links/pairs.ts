// The pairs of issues that a replay of some exports compares, with their labels.

import { createReadStream } from 'node:fs';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import { RelatedFinder } from '../../src/history/related.js';
import { readExport } from '../../src/history/sources/export.js';
import type { Comparison } from '../../src/memory/comparison.js';
import { readReport } from '../../src/read/report.js';
import { cached } from '../../src/support/caching.js';
import { readRows } from '../model/posts.js';

/** `model/README.md` explains them. */
export type Verdict = 'same' | 'probably' | 'unclear' | 'different';

/** An issue, beside each earlier one that it weighs. */
export interface Search {
  tracker: string;
  number: number;
  comparisons: Comparison[];
  /** By the earlier issue's number. */
  verdicts: Map<number, Verdict>;
}

interface Label {
  tracker: string;
  number: number;
  earlier: number;
  verdict: Verdict;
}

/** Only the issues that have a label. */
export async function labelledSearches(exports: readonly string[]): Promise<Search[]> {
  const labels = new Map<string, Map<number, Verdict>>();
  for (const { tracker, number, earlier, verdict } of readRows<Label>('model/links.jsonl')) {
    cached(labels, `${tracker}#${number}`, () => new Map<number, Verdict>()).set(earlier, verdict);
  }

  const { vocabulary } = builtInCatalogue();
  const finder = new RelatedFinder();
  for (const path of exports) {
    const issues = readExport(createReadStream(path), ({ line, problem }) =>
      console.error(`${path}:${line}: ${problem}`),
    );
    for await (const issue of issues) finder.add(issue, readReport([issue], vocabulary));
  }

  const searches: Search[] = [];
  for (const [tracker, replay] of finder.trackers) {
    for (const { issue, comparisons } of replay.comparisons()) {
      const verdicts = labels.get(`${tracker}#${issue.number}`);
      if (verdicts) searches.push({ tracker, number: issue.number, comparisons, verdicts });
    }
  }
  if (searches.length < labels.size)
    console.error(`${labels.size - searches.length} labelled issues were not replayed.`);
  return searches;
}
