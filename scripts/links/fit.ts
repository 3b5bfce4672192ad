// Fits the link model, and measures it on issues that each fit leaves out. See model/README.md.
//
//   npm run fit:links -- [--dry-run] EXPORT.jsonl...

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  classOf,
  type ErrorClass,
  isComparable,
  type LinkModel,
  type LinkWeights,
} from '../../src/memory/certainty.js';
import { PAIR_FEATURES } from '../../src/memory/features.js';
import { chooseLinks } from '../../src/memory/links.js';
import { cached } from '../../src/support/caching.js';
import { Counter } from '../../src/support/counter.js';
import { distinctBy } from '../../src/support/distinct.js';
import { byName, regress } from '../model/regression.js';
import { percent, shareOf } from '../model/scores.js';
import { labelledSearches, type Search, type Verdict } from './pairs.js';

const TARGETS: Record<Verdict, number> = { same: 1, probably: 0.85, unclear: 0.3, different: 0 };
/** At these, about nine in ten links of each class are right. */
const THRESHOLDS: Record<ErrorClass, number> = { panic: 0.74, other: 0.85 };
const PENALTY = 2;
const ROUNDS = 1000;
/** Reports of one error come together, so issues are left out in long runs of numbers. */
const RUN_LENGTH = 700;
const PARTS = 5;
const LISTED_LINKS = 50;

interface Outcome {
  tracker: string;
  verdict: Verdict | undefined;
}

const { values: options, positionals: exports } = parseArgs({
  allowPositionals: true,
  options: { 'dry-run': { type: 'boolean' } },
});

function fitClass(searches: readonly Search[], errorClass: ErrorClass): LinkModel {
  const samples = searches.flatMap(({ comparisons, verdicts }) =>
    distinctBy(comparisons, ({ issue }) => issue.number).flatMap((pair) => {
      const verdict = verdicts.get(pair.issue.number);
      if (!verdict || classOf(pair) !== errorClass || !isComparable(pair)) return [];
      const inputs = Object.entries(PAIR_FEATURES).map(([name, [side, valueOf]]) => ({
        name,
        side,
        value: Number(valueOf(pair)),
      }));
      return { inputs, target: TARGETS[verdict], weight: 1 };
    }),
  );
  const { bias, weights } = regress(
    samples,
    ({ name, side }) => ({ key: name, centre: 0, penalty: PENALTY, side }),
    ROUNDS,
  );
  return { threshold: THRESHOLDS[errorClass], bias, features: byName(weights) };
}

function fit(searches: readonly Search[]): LinkWeights {
  return { panic: fitClass(searches, 'panic'), other: fitClass(searches, 'other') };
}

/** The unasked links of each part, by weights that never saw it. */
function leavingOut(searches: readonly Search[], partOf: (search: Search) => unknown): Outcome[] {
  return [...new Set(searches.map(partOf))].flatMap((part) => {
    const weights = fit(searches.filter((search) => partOf(search) !== part));
    return searches
      .filter((search) => partOf(search) === part)
      .flatMap(({ tracker, comparisons, verdicts }) =>
        chooseLinks(comparisons, weights).flatMap(({ issue, sure }) =>
          sure ? { tracker, verdict: verdicts.get(issue.number) } : [],
        ),
      );
  });
}

function printScores(heading: string, outcomes: readonly Outcome[]): void {
  const trackers = new Map<string, Outcome[]>();
  for (const outcome of outcomes) cached(trackers, outcome.tracker, () => []).push(outcome);
  const listed = [...trackers].filter(([, { length }]) => length >= LISTED_LINKS);
  const others = [...trackers.values()].filter(({ length }) => length < LISTED_LINKS);
  const rows = [...listed, [`${others.length} others`, others.flat()] as const, ['all', outcomes] as const].map(
    ([name, links]) => {
      const verdicts = links.flatMap(({ verdict }) => verdict ?? []);
      const same = shareOf(verdicts, (verdict) => verdict === 'same' || verdict === 'probably');
      const different = shareOf(verdicts, (verdict) => verdict === 'different');
      return [name, { same: percent(same), different: different.part, unlabelled: links.length - verdicts.length }];
    },
  );
  console.log(heading);
  console.table(Object.fromEntries(rows));
}

const searches = await labelledSearches(exports);
printScores(
  'Leaving out runs of issues:',
  leavingOut(searches, ({ number }) => Math.floor(number / RUN_LENGTH) % PARTS),
);
// Nearly all the labelled panics are one tracker's, so without it there is nothing to fit them on.
const others = searches.filter(({ comparisons }) => comparisons.every((pair) => classOf(pair) === 'other'));
const sizes = new Counter<string>();
for (const { tracker } of others) sizes.add(tracker);
const places = new Map(sizes.ranked().map(([tracker], place) => [tracker, place]));
printScores(
  'Leaving out whole trackers, without panics:',
  leavingOut(others, ({ tracker }) => (places.get(tracker) ?? 0) % PARTS),
);
if (!options['dry-run']) writeFileSync('src/memory/weights.json', `${JSON.stringify(fit(searches), undefined, 2)}\n`);
