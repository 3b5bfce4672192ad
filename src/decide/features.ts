// What the model knows of a candidate. Each feature has the words in which `--explain` gives it as a reason.

import { packOf } from '../catalogue/catalogue.js';
import { packageOf } from '../read/failures/frames.js';
import type { StatementKind } from '../read/statements/read.js';
import { environmentSections } from '../read/text/sections.js';
import type { Line } from '../read/text/types.js';
import { keyWordsOf } from '../read/text/words.js';
import { type Candidate, telling } from '../rules/candidates.js';
import { isSymptom, makesRedundant } from '../rules/redundancy.js';
import { isShownBy, type Place } from './placement.js';
import { isOwnFrame, names, showsOwnRegression } from './tracker.js';
import type { CandidateInPost } from './types.js';

/** A value is true or false, or a degree from 0 to 1. */
type Feature = readonly [reason: string, value: (subject: CandidateInPost) => boolean | number];

const MESSAGE = {
  'in-main-failure': ["it is the post's main failure", isAt('main')],
  'in-title': ['the title shows it', isAt('title')],
  'in-other-failure': ['it is a fatal error, but not the main one', (c) => isAt('fatal')(c) && !isAt('main')(c)],
  'only-logged': ['it was only logged', isOnlyAt('logged', 'warning', 'output')],
  'only-in-prose': ['no output shows it', isOnlyAt('prose', 'title')],
  'only-in-environment': ['it is only in the section on the environment', isOnlyInEnvironment],
  'only-a-clue': ['healthy runs or other problems print the same', isOnlyClue],
  'clue-unremarked': [
    'it is a common message that the reporter passes over',
    (c) => isOnlyClue(c) && echo(c, 'title') === 0,
  ],
  'by-versions': ['only the versions point to it', ({ candidate }) => candidate.entry.errors.length === 0],
  'title-echoes': ['the title has words of its message', (c) => echo(c, 'title')],
  'prose-echoes': ['the reporter repeats words of its message', (c) => echo(c, 'prose')],
  'fixed-bug': [
    'the entry describes a bug of certain releases',
    ({ candidate }) => candidate.entry.fixedIn !== undefined,
  ],
} satisfies Record<string, Feature>;

const COMPANY = {
  'no-failure': ['the post shows no failure', ({ report }) => !report.failures.main],
  'other-main-failure': ['the post is about another error', hasOtherMainFailure],
  'clue-beside-failure': [
    'it is a common message beside another error',
    (c) => isOnlyClue(c) && hasOtherMainFailure(c),
  ],
  'title-names-other': ['the title names another error', (c) => hasOtherMainFailure(c) && titleNamesMainFailure(c)],
  'explains-complaint': ['it explains what the reporter complains of', explainsComplaint],
  'explained-by-rival': [
    'another known problem explains it',
    (c) =>
      c.rivals.some((rival) => makesRedundant(rival.entry, c.candidate.entry, c.scope.catalogue) && !isClue(rival)),
  ],
  'telling-rival': [
    'another known problem shows more clearly',
    (c) =>
      isOnlyClue(c) &&
      c.rivals.some(
        (rival) => !isClue(rival) && rival.entry.cause !== c.candidate.entry.cause && rival.entry.errors.length > 0,
      ),
  ],
  'same-cause-twice': [
    'another message has the same cause',
    (c) => c.rivals.some(({ entry }) => entry.cause === c.candidate.entry.cause),
  ],
} satisfies Record<string, Feature>;

const STATEMENTS = {
  tried: ['the reporter has tried remedies', states('tried')],
  solved: ['the reporter has a way round it', states('solved')],
  denied: ['the reporter rules something out', states('denied')],
  diagnosed: ['the reporter has a diagnosis', states('diagnosed')],
  regressed: ['it worked before', states('regressed')],
  requested: ['the reporter asks for a change', states('requested')],
  'titled-request': [
    'the post is filed as a request',
    ({ report }) => report.statements.some(({ kind, line }) => kind === 'requested' && line.kind !== 'prose'),
  ],
  stuck: ['the reporter asks for help', states('stuck')],
  'wonders-about-clue': ['the reporter asks about a warning', (c) => states('wonders')(c) && !isAt('main')(c)],
  isolated: ['it fails only in some cases', states('isolated')],
  'moved-on': ['the reporter has moved on to another error', (c) => states('moved-on')(c) && !isAt('main')(c)],
} satisfies Record<string, Feature>;

const PROJECT = {
  'own-regression': [
    'an earlier release of this project worked',
    ({ report, ownPackage, candidate, scope }) =>
      ownPackage !== undefined &&
      candidate.entry.fixedIn === undefined &&
      showsOwnRegression(report, ownPackage, scope.catalogue.vocabulary.packages),
  ],
  'raised-in-own-code': [
    "this project's own code raised it",
    ({ report, ownPackage }) => {
      const [frame] = report.failures.main?.frames ?? [];
      return ownPackage !== undefined && frame !== undefined && isOwnFrame(frame, ownPackage);
    },
  ],
  'raised-in-library': [
    'another library raised it',
    ({ report, ownPackage = '' }) => {
      const [frame] = report.failures.main?.frames ?? [];
      return frame !== undefined && packageOf(frame) !== undefined && !isOwnFrame(frame, ownPackage);
    },
  ],
  'message-names-project': [
    'the message is about this project',
    ({ placement, ownPackage }) =>
      ownPackage !== undefined &&
      placement.lines.some(({ text, kind }) => kind !== 'title' && names(text.slice(0, 400), ownPackage)),
  ],
  'own-pack': [
    'the entry is about this very project',
    ({ candidate, ownPackage }) => packOf(candidate.entry) === ownPackage,
  ],
} satisfies Record<string, Feature>;

const SHAPE = {
  'long-account': ['the reporter writes at length', ({ report }) => degree(lengthOf(report.lines, 'prose'), 100, 3000)],
  'long-title': ['the title is detailed', ({ report }) => degree(lengthOf(report.lines, 'title'), 20, 140)],
  'has-program': [
    'the post has a program that shows it',
    ({ report }) => degree(report.lines.filter(({ text }) => PROGRAM_LINE.test(text)).length, 1, 20),
  ],
  'title-names-code': [
    'the title is about one function or option',
    (c) => !isAt('title')(c) && c.report.lines.some(({ kind, text }) => kind === 'title' && IDENTIFIER.test(text)),
  ],
  'cites-code': [
    "the reporter cites the project's code or changes",
    ({ report }) => report.lines.some(({ kind, text }) => kind === 'prose' && CITATION.test(text)),
  ],
} satisfies Record<string, Feature>;

export const FEATURES: Readonly<Record<string, Feature>> = {
  ...MESSAGE,
  ...COMPANY,
  ...STATEMENTS,
  ...PROJECT,
  ...SHAPE,
};

const PROGRAM_LINE = /^(?:import \w|from \S+ import |def \w|[a-z_][\w.]* = \S)/;
const IDENTIFIER = /[a-z]{2}[._][a-z]{2}|\w\(\)|`|--[a-z]|[a-z]{3}[A-Z][a-z]{2}(?!or|ept)/;
const CITATION = /\/(?:blob|pull|commit)\/|\b(?:PR|commit|pull request)\b/;

function isAt(place: Place): (subject: CandidateInPost) => boolean {
  return ({ placement }) => placement.places.has(place);
}

function isOnlyAt(...places: Place[]): (subject: CandidateInPost) => boolean {
  return ({ placement }) => [...placement.places].every((place) => places.includes(place));
}

function states(kind: StatementKind): (subject: CandidateInPost) => boolean {
  return ({ report }) => report.statements.some((statement) => statement.kind === kind);
}

function isClue(candidate: Candidate): boolean {
  return candidate.occurrences.every(({ clue }) => clue);
}

function isOnlyClue({ candidate }: CandidateInPost): boolean {
  return isClue(candidate);
}

/** A script that prints the environment has complaints of its own, often from another machine than the one that failed. */
function isOnlyInEnvironment({ placement, report }: CandidateInPost): boolean {
  const section = environmentSections(report.lines);
  return !placement.places.has('main') && placement.lines.every((line) => section.has(line));
}

function hasOtherMainFailure({ report: { failures }, candidate }: CandidateInPost): boolean {
  return failures.main !== undefined && !failures.main.wrapper && !isShownBy(failures.main, candidate.covers);
}

function titleNamesMainFailure({ report: { lines, failures } }: CandidateInPost): boolean {
  const title = keyWordsOf(lines.find(({ kind }) => kind === 'title')?.text ?? '');
  return [...keyWordsOf(failures.main?.text ?? '')].filter((word) => title.has(word)).length >= 2;
}

/** The reporter describes a symptom, such as an unused GPU, in their own words. */
function explainsComplaint({ candidate: { entry }, rivals, scope: { catalogue } }: CandidateInPost): boolean {
  return rivals.some(
    (rival) =>
      isSymptom(rival.entry, catalogue) &&
      makesRedundant(entry, rival.entry, catalogue) &&
      telling(rival).some(({ lines }) => lines.some(({ kind }) => kind !== 'output')),
  );
}

const FULL_ECHO = 4;

/** How far the reporter's own lines of one kind take up the words of the matched output. */
function echo({ placement, report }: CandidateInPost, kind: Line['kind']): number {
  const words = new Set(placement.lines.flatMap((line) => (line.kind === kind ? [] : [...keyWordsOf(line.text)])));
  const own = report.lines.filter((line) => line.kind === kind && !placement.lines.includes(line));
  const shared = own.slice(0, 40).map(({ text }) => [...keyWordsOf(text)].filter((word) => words.has(word)).length);
  return kind === 'title' && placement.places.has('title') ? 1 : Math.min(1, Math.max(0, ...shared) / FULL_ECHO);
}

function lengthOf(lines: readonly Line[], kind: Line['kind']): number {
  return lines.reduce((sum, line) => sum + (line.kind === kind ? line.text.length : 0), 0);
}

/** From 0 at `low` to 1 at `high`, on a logarithmic scale. */
function degree(amount: number, low: number, high: number): number {
  return Math.min(1, Math.max(0, Math.log(amount / low) / Math.log(high / low)));
}
