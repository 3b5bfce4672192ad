// What the model knows of a post: what the reporter says, whose code failed, and how the post is written.

import type { StatementKind } from '../read/statements/read.js';
import { isBefore } from '../read/text/order.js';
import { keyWordsOf } from '../read/text/words.js';
import { isOwnFrame } from './tracker.js';
import type { Feature, PostOnTracker } from './types.js';

const MAX_PASTED_LINES = 200;
const PROGRAM_LINE = /^(?:import \w|from \S+ import |def \w|[a-z_][\w.]* = \S)/;
const IDENTIFIER = /[a-z]{2}[._][a-z]{2}|\w\(\)|`|--[a-z]/;
const SCRIPT = /\.(?:py|sh|bat|exe|ipynb|txt|ya?ml)\b/;
const CITATION = /\/(?:blob|pull|commit)\/|\b(?:this|that|the) (?:PR|commit|pull request)\b|\bPR #?\d/;
const PRE_RELEASE = /\d[.-]?(?:rc|dev)\d|\bnightl(?:y|ies)\b|\b(?:main|master) branch\b/i;

export const POST_FEATURES: Readonly<Record<string, Feature<PostOnTracker>>> = {
  tried: ['against', 'the reporter has tried remedies', states('tried')],
  solved: ['against', 'the reporter has a way round it', (post) => hasSolvedIt(post) || states('shares')(post)],
  'solved-another': [
    'against',
    'the reporter got past an earlier problem',
    (post) => states('solved')(post) && !hasSolvedIt(post),
  ],
  denied: ['against', 'the reporter rules something out', states('denied')],
  diagnosed: ['against', 'the reporter has a diagnosis', states('diagnosed')],
  suspects: ['against', 'the reporter has a guess at the cause', states('suspects')],
  regressed: ['against', 'it worked before', (post) => states('regressed')(post) || states('worked-on')(post)],
  requested: ['against', 'the reporter asks for a change', states('requested')],
  'filed-as-request': ['against', 'the post is filed as a request', states('filed-as-request')],
  stuck: ['for', 'the reporter asks for help', states('stuck')],
  isolated: ['against', 'it fails only in some cases', states('isolated')],

  'raised-in-own-code': ['against', "this project's own code raised the error", isRaisedInOwnCode],
  'pre-release': [
    'against',
    'it is about a release that is not out yet',
    ({ title, account }) => [title, ...account].some((text) => PRE_RELEASE.test(text)),
  ],

  'no-account': ['for', 'the reporter says next to nothing', ({ account }) => account.length === 0],
  'long-account': [
    'against',
    'the reporter writes at length',
    ({ account }) => degree(account.join('').length, 100, 3000),
  ],
  'own-title': [
    'against',
    'the title has its own description of the problem',
    (post) => degree(ownTitleWords(post), 1, 10),
  ],
  'title-names-code': ['against', 'the title is about one function or option', titleNamesCode],
  'has-program': [
    'against',
    'the post has a program that shows it',
    ({ report }) => degree(report.lines.filter(({ text }) => PROGRAM_LINE.test(text)).length, 1, 20),
  ],
  'cites-code': [
    'against',
    "the reporter cites the project's code or changes",
    ({ account }) => account.some((text) => CITATION.test(text)),
  ],
};

export function states(kind: StatementKind): (post: PostOnTracker) => boolean {
  return ({ report }) => report.statements.some((statement) => statement.kind === kind);
}

/** A solution that is followed by a failure, or by a plea for help, was for something else. */
function hasSolvedIt({ report: { statements, failures } }: PostOnTracker): boolean {
  const sequels = [
    ...statements.filter(({ kind }) => kind === 'stuck' || kind === 'moved-on'),
    ...(failures.main ? [failures.main] : []),
  ];
  return statements.some(
    ({ kind, line }) =>
      kind === 'solved' && (line.kind === 'title' || sequels.every((sequel) => isBefore(sequel.line, line))),
  );
}

function isRaisedInOwnCode({ report, ownPackage }: PostOnTracker): boolean {
  const [frame] = report.failures.main?.frames ?? [];
  return ownPackage !== undefined && frame !== undefined && isOwnFrame(frame, ownPackage);
}

/** Counts the title's words that are not copied from the output. */
function ownTitleWords({ title, report: { lines, failures } }: PostOnTracker): number {
  const pasted = [...failures.all, ...lines.filter(({ kind }) => kind === 'output').slice(0, MAX_PASTED_LINES)];
  const copied = pasted
    .map(({ text }) => text.slice(0, 300))
    .join(' ')
    .toLowerCase();
  return [...keyWordsOf(title)].filter((word) => !copied.includes(word)).length;
}

function titleNamesCode({ title, report }: PostOnTracker): boolean {
  const name = title.split(' ').find((word) => IDENTIFIER.test(word) && !SCRIPT.test(word));
  return name !== undefined && !report.failures.main?.text.includes(name);
}

/** From 0 at `low` to 1 at `high`, on a logarithmic scale. */
function degree(amount: number, low: number, high: number): number {
  return Math.min(1, Math.max(0, Math.log(amount / low) / Math.log(high / low)));
}
