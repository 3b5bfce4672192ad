// Chooses which earlier issues to link. The bot and the backtest differ only in where they get the issues.

import { distinctBy } from '../support/distinct.js';
import { isSure, type LinkWeights } from './certainty.js';
import type { Comparison } from './comparison.js';
import type { Link, RelatedIssue } from './types.js';

const MAX_LINKS = 3;

/** Best first, so the sure links come before the weak. */
export function chooseLinks(comparisons: readonly Comparison[], weights?: LinkWeights): Link[] {
  const links = comparisons
    .map((pair) => ({ issue: pair.issue, sure: isSure(pair, weights) }))
    .sort((a, b) => Number(b.sure) - Number(a.sure));
  return distinctBy(links, ({ issue }) => issue.number).slice(0, MAX_LINKS);
}

/** The links that are made unasked, as programs get them. */
export function relatedIn(links: readonly Link[]): RelatedIssue[] {
  return links
    .filter(({ sure }) => sure)
    .map(({ issue: { number, title, url, state } }) => ({ number, title, url, state }));
}
