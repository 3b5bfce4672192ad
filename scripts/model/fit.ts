// Fits the confidence model, and measures it on trackers that each fit leaves out. See model/README.md.
//
//   npm run fit -- [--dry-run] [--outcomes FILE] EXPORT.jsonl...

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import {
  FEATURES,
  type Group,
  GROUPS,
  type Input,
  probability,
  reasonsFor,
  type Model,
  type Weights,
} from '../../src/decide/model.js';
import { cached } from '../../src/support/caching.js';
import { type Outcome, printScores, RECALL_BARS, type Scores, scoresOf } from './scores.js';
import { labelledIssues, type LabelledPost, corePosts, examplePosts, reportPosts } from './posts.js';
import { byName, type Column, regress } from './regression.js';
import { causesPosted, NO_CANDIDATE, samplesOf, type Trial, trialOf } from './trials.js';

/** The higher a group's penalty, the more evidence it takes to move one of its weights from 0. */
const PENALTIES: Record<Group, number> = {
  features: 2,
  causes: 4,
  entries: 2,
  'passing-causes': 4,
  'passing-entries': 2,
  words: 0.4,
  'title-words': 1.2,
};
/**
 * Few labelled posts have these features, and ignoring one makes the comment that maintainers mind most: it blames the
 * reporter for the project's bug, or tells them what they have just said. So they start from a firm weight against.
 */
const ANCHORS: Record<string, readonly [centre: number, penalty: number]> = {
  'own-regression': [-2.5, 20],
  solved: [-2, 20],
  'all-tried': [-2, 10],
  'filed-as-request': [-1.5, 20],
  'title-names-other': [-1.5, 10],
  'only-in-environment': [-1, 10],
};
/** A word must be this widespread to be a feature, so that the model learns no project's jargon or template. */
const MIN_TRACKERS_PER_WORD = 10;
/** A tracker with this many labelled issues is left out alone. The smaller ones are left out in groups. */
const LARGE_TRACKER = 300;
const GROUPS_OF_SMALL_TRACKERS = 4;
const THRESHOLDS = Array.from({ length: 21 }, (_, step) => (40 + 2 * step) / 100);
const ROUNDS = 150;
const BARS = { unwelcome: 0.12, wanted: 0.76 };

const { values: options, positionals: exports } = parseArgs({
  allowPositionals: true,
  options: {
    'dry-run': { type: 'boolean' },
    outcomes: { type: 'string' },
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

function keyOf({ group, name }: Input): string {
  return `${group} ${name}`;
}

function columnOf(input: Input): Column {
  const { group, name } = input;
  const [centre, penalty] = (group === 'features' && ANCHORS[name]) || [0, PENALTIES[group]];
  return { key: keyOf(input), centre, penalty, side: group === 'features' ? FEATURES[name]?.[0] : undefined };
}

function fit(trials: readonly Trial[]): Model {
  const isWord = ({ group }: Input): boolean => group.endsWith('words');
  const trackers = new Map<string, Set<string | undefined>>();
  for (const { post, shared } of trials) {
    const words = shared.filter((input) => isWord(input) && commonWords.has(input.name));
    for (const word of words) cached(trackers, keyOf(word), () => new Set()).add(post.repository);
  }
  const isKept = (input: Input): boolean =>
    !isWord(input) || (trackers.get(keyOf(input))?.size ?? 0) >= MIN_TRACKERS_PER_WORD;
  const samples = trials.flatMap(samplesOf).map((sample) => ({ ...sample, inputs: sample.inputs.filter(isKept) }));
  const { bias, weights } = regress(samples, columnOf, ROUNDS);
  const groups = GROUPS.map((group) => [group, byName(weights.filter(([input]) => input.group === group))]);
  return { bias, ...(Object.fromEntries(groups) as Record<Group, Record<string, number>>) };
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

function scoresIn({ outcomes }: { outcomes: Outcome[] }, set: LabelledPost['set']): Scores {
  return scoresOf(outcomes.filter(({ post }) => post.set === set));
}

function answersEnough(setting: { outcomes: Outcome[] }): boolean {
  return (
    scoresIn(setting, 'backlog').wanted.share >= BARS.wanted &&
    (['reports', 'threads'] as const).every((set) => scoresIn(setting, set).recall.share >= RECALL_BARS[set])
  );
}

const posts = [
  ...(await labelledIssues(exports)),
  ...reportPosts(options.reports, 'reports'),
  ...reportPosts(options.reports, 'threads'),
  ...corePosts(options.reports),
  ...examplePosts(catalogue),
];
const trials = posts.map((post) => trialOf(post, catalogue));

const heldOut = byTracker(trials).flatMap((part) => {
  const left = new Set(part);
  const weights = fit(trials.filter((trial) => !left.has(trial)));
  return part.filter(({ post }) => post.set !== 'stances').map((trial) => ({ trial, weights }));
});
const sweep = THRESHOLDS.map((threshold) => ({
  threshold,
  outcomes: heldOut.map(({ trial, weights }) => ({
    post: trial.post,
    causes: causesPosted(trial, { ...weights, threshold }, catalogue),
  })),
}));
// The strictest threshold that still gives enough of the wanted answers.
const best = sweep.reduce((a, b) => (answersEnough(b) ? b : a));
printScores(sweep, best);

if (options.outcomes) {
  const rows = heldOut.map(({ trial: { post, candidates }, weights }, index) => ({
    ...post,
    posted: best.outcomes[index]?.causes,
    candidates: candidates.map(({ candidate: { entry }, inputs }) => ({
      id: entry.id,
      cause: entry.cause,
      confidence: probability(inputs, weights),
      reasons: reasonsFor(inputs, weights),
    })),
  }));
  writeFileSync(options.outcomes, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
}
if (!options['dry-run']) {
  const weights: Weights = { threshold: best.threshold, ...fit(trials) };
  delete weights.features[NO_CANDIDATE.name];
  writeFileSync('src/decide/weights.json', `${JSON.stringify(weights, undefined, 2)}\n`);
}
if (scoresIn(best, 'backlog').unwelcome.share > BARS.unwelcome)
  console.log('Too many comments are unwelcome to meet the bar.');
