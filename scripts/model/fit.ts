// Fits the confidence model, and measures it on trackers that each fit leaves out. See model/README.md.
//
//   npm run fit -- [--dry-run] [--misses FILE] EXPORT.jsonl...

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import type { Input, Weights } from '../../src/decide/model.js';
import { cached } from '../../src/support/caching.js';
import { type Outcome, printScores, scoresOf } from './scores.js';
import { backlogPosts, examplePosts, reportPosts } from './posts.js';
import { fitWeights, type Penalties } from './regression.js';
import { causesPosted, samplesOf, type Trial, trialOf } from './trials.js';

const PENALTIES: Penalties = { features: 2, causes: 4, entries: 2.5, words: 0.6, 'title-words': 1 };
/** A word must be this widespread to be a feature, so that the model learns no project's jargon or template. */
const MIN_TRACKERS_PER_WORD = 10;
/** A tracker with this many labelled issues is left out alone. The smaller ones are left out in groups. */
const LARGE_TRACKER = 60;
const GROUPS_OF_SMALL_TRACKERS = 5;
const THRESHOLDS = Array.from({ length: 13 }, (_, step) => (30 + 5 * step) / 100);
const BARS = { unwelcome: 0.12, wanted: 0.76 };

const { values: options, positionals: exports } = parseArgs({
  allowPositionals: true,
  options: {
    'dry-run': { type: 'boolean' },
    misses: { type: 'string' },
    dictionary: { type: 'string', default: '/usr/share/dict/words' },
    reports: { type: 'string', default: '../shared/reports' },
  },
});
const catalogue = builtInCatalogue();

/** Dictionary words, without proper nouns and without those that are also a package's name. */
const commonWords = new Set(
  readFileSync(options.dictionary, 'utf8')
    .split('\n')
    .filter((word) => !catalogue.vocabulary.packages.nameOf(word))
    .map((word) => word.replace(/^I(?='|$)/, 'i')),
);

function fit(trials: readonly Trial[]): Omit<Weights, 'threshold'> {
  const keyOf = ({ group, name }: Input): string => `${group} ${name}`;
  const isWord = ({ group }: Input): boolean => group.endsWith('words');
  const trackers = new Map<string, Set<string | undefined>>();
  for (const { post, candidates } of trials) {
    const words = candidates[0]?.inputs.filter((input) => isWord(input) && commonWords.has(input.name)) ?? [];
    for (const word of words) cached(trackers, keyOf(word), () => new Set()).add(post.repository);
  }
  const isKept = (input: Input): boolean =>
    !isWord(input) || (trackers.get(keyOf(input))?.size ?? 0) >= MIN_TRACKERS_PER_WORD;
  return fitWeights(
    trials.flatMap(samplesOf).map((sample) => ({ ...sample, inputs: sample.inputs.filter(isKept) })),
    PENALTIES,
  );
}

/** Splits the trials so that no tracker is in two parts. */
function byTracker(trials: readonly Trial[]): Trial[][] {
  const trackers = new Map<string, Trial[]>();
  for (const trial of trials) if (trial.post.repository) cached(trackers, trial.post.repository, () => []).push(trial);
  const ranked = [...trackers.values()].sort((a, b) => b.length - a.length);
  const small = ranked.filter(({ length }) => length < LARGE_TRACKER);
  const groups = Array.from({ length: GROUPS_OF_SMALL_TRACKERS }, (_, group) =>
    small.filter((__, index) => index % GROUPS_OF_SMALL_TRACKERS === group).flat(),
  );
  return [...ranked.filter(({ length }) => length >= LARGE_TRACKER), ...groups];
}

/** How far the worse of the two measures is inside its bar, in shares of the room that the bar leaves. */
function margin(outcomes: readonly Outcome[]): number {
  const { unwelcome, wanted } = scoresOf(outcomes.filter(({ post }) => post.set === 'backlog'));
  return Math.min(1 - unwelcome.share / BARS.unwelcome, 1 - (1 - wanted.share) / (1 - BARS.wanted));
}

const posts = [
  ...(await backlogPosts('model/labels.jsonl', exports)),
  ...reportPosts(options.reports, 'reports'),
  ...reportPosts(options.reports, 'threads'),
  ...examplePosts(catalogue),
];
const trials = posts.map((post) => trialOf(post, catalogue));

const heldOut = byTracker(trials).flatMap((part) => {
  const left = new Set(part);
  const weights = fit(trials.filter((trial) => !left.has(trial)));
  return part.map((trial) => ({ trial, weights }));
});
const sweep = THRESHOLDS.map((threshold) => ({
  threshold,
  outcomes: heldOut.map(({ trial, weights }) => ({
    post: trial.post,
    causes: causesPosted(trial, { ...weights, threshold }, catalogue),
  })),
}));
const best = sweep.reduce((a, b) => (margin(b.outcomes) > margin(a.outcomes) ? b : a));
printScores(sweep, best);

if (options.misses) {
  const misses = best.outcomes.filter(({ post, causes: [first] }) =>
    first ? post.verdict === 'quiet' || !post.causes.includes(first) : post.verdict === 'answer',
  );
  writeFileSync(
    options.misses,
    misses.map(({ post, causes }) => `${JSON.stringify({ ...post, posted: causes })}\n`).join(''),
  );
}
if (!options['dry-run']) {
  const weights: Weights = { threshold: best.threshold, ...fit(trials) };
  writeFileSync('src/decide/weights.json', `${JSON.stringify(weights, undefined, 2)}\n`);
}
if (margin(best.outcomes) < 0) {
  console.log('Below the bar.');
  process.exitCode = 1;
}
