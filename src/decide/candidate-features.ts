// What the model knows of a candidate: where its message stands, what else the post shows, and what is left to advise.

import { isBefore } from '../read/text/order.js';
import { environmentSections } from '../read/text/sections.js';
import { keyWordsOf, sharedWords } from '../read/text/words.js';
import { isSymptom, makesRedundant } from '../rules/redundancy.js';
import { isShownBy, type Standing } from './placement.js';
import { states } from './post-features.js';
import type { CandidateInPost, Feature } from './types.js';

type Placed = Pick<CandidateInPost, 'candidate' | 'placement'>;

export const CANDIDATE_FEATURES: Readonly<Record<string, Feature<CandidateInPost>>> = {
  'in-main-failure': ['for', "it is the post's main failure", (it) => isAt(it, 'main')],
  'in-title': ['for', 'the title shows it', (it) => isAt(it, 'title')],
  'in-other-failure': [
    'against',
    'it is a fatal error, but not the main one',
    (it) => isAt(it, 'fatal') && !isAt(it, 'main'),
  ],
  'only-logged': ['against', 'it stands in the log, outside any failure', isOnlyLogged],
  'logged-as-error': ['for', 'it was logged as an error', (it) => isOnlyLogged(it) && isAt(it, 'logged')],
  'only-in-prose': ['against', 'no output shows it', (it) => isOnlyAt(it, 'prose', 'title')],
  'only-in-environment': ['against', 'it is only in the section on the environment', isOnlyInEnvironment],
  'only-a-clue': ['against', 'healthy runs or other problems print the same', isOnlyClue],
  'fatal-clue': [
    'for',
    'a message that is often harmless stopped the program',
    (it) => isOnlyClue(it) && (isAt(it, 'main') || isAt(it, 'fatal')),
  ],
  'by-versions': ['for', 'only the versions point to it', isByVersions],
  'title-echoes': ['for', 'the title has words of its message', titleEcho],
  'singled-out': ['for', 'the reporter picked it out', (it) => it.placement.singledOut],
  unremarked: ['against', 'the reporter passes over it', isUnremarked],
  'wondered-about': [
    'for',
    'the reporter asks about a warning',
    (it) => states('wonders')(it.post) && !isAt(it, 'fatal'),
  ],
  'long-log': ['against', 'it is one line of a long log', (it) => isUnremarked(it) && it.post.report.lines.length > 30],

  'no-failure': ['for', 'the post shows no other failure', showsNoFailure],
  'other-main-failure': [
    'against',
    'the post is about another error',
    (it) => hasOtherMainFailure(it) && !isAt(it, 'fatal'),
  ],
  'weak-beside-failure': [
    'against',
    'it is a passing message beside another error',
    (it) => isWeak(it) && !isAt(it, 'fatal') && hasOtherMainFailure(it),
  ],
  'went-on-to-another': ['against', 'the reporter goes on to another error', goesOnToAnotherError],
  'title-names-other': ['against', 'the title names another error', titleNamesAnotherError],
  'explains-complaint': ['for', 'it explains what the reporter complains of', explainsComplaint],
  'explained-by-rival': ['against', 'another known problem explains it', isExplainedByRival],
  'same-cause-twice': [
    'for',
    'another error has the same cause',
    (it) => it.rivals.some((rival) => !isWeak(rival) && sameCause(it, rival)),
  ],

  // An entry that describes a bug of certain releases is the answer to a regression.
  'own-regression': [
    'against',
    'an earlier release of this project worked',
    (it) => it.post.ownRegression && !it.candidate.entry.fixedIn,
  ],

  'some-tried': ['against', 'the reporter has tried a workaround of it', (it) => it.workarounds().tried > 0],
  'all-tried': [
    'against',
    'the reporter has tried every workaround',
    (it) => it.workarounds().tried > 0 && it.workarounds().left === 0,
  ],
};

function isAt({ placement }: Placed, place: Standing): boolean {
  return placement.places.has(place);
}

function isOnlyAt({ placement }: Placed, ...places: Standing[]): boolean {
  return [...placement.places].every((place) => places.includes(place));
}

function isOnlyLogged(subject: Placed): boolean {
  return isOnlyAt(subject, 'logged', 'warning', 'output');
}

export function isOnlyClue({ candidate }: Placed): boolean {
  return candidate.occurrences.every(({ clue }) => clue);
}

export function isByVersions({ candidate }: Placed): boolean {
  return candidate.entry.errors.length === 0;
}

/** A message of the kind that stands in many logs without being what they were pasted for. */
function isWeak(subject: Placed): boolean {
  return isOnlyClue(subject) || isOnlyLogged(subject) || isByVersions(subject);
}

function sameCause(a: Placed, b: Placed): boolean {
  return a.candidate.entry.cause === b.candidate.entry.cause;
}

/** A script that prints the environment has complaints of its own, often from another machine than the one that failed. */
export function isOnlyInEnvironment(subject: CandidateInPost): boolean {
  if (isAt(subject, 'main')) return false;
  const section = environmentSections(subject.post.report.lines);
  return subject.placement.lines.every((line) => section.has(line));
}

export function hasOtherMainFailure({ post, candidate }: CandidateInPost): boolean {
  const { main } = post.report.failures;
  // A bare name, or a word or two after "Error", may well be the same problem.
  const isTelling = main && !main.wrapper && (main.kind === 'exception' ? /: \S/ : /\S \S+ \S+ /).test(main.text);
  return isTelling === true && !isShownBy(main, candidate.covers);
}

const EXCEPTION = /\b[A-Z]\w+(?:Error|Exception|Iteration)\b/;

function titleNamesAnotherError(subject: CandidateInPost): boolean {
  const { title, report } = subject.post;
  if (!isWeak(subject) || isAt(subject, 'title') || isAt(subject, 'main')) return false;
  const isMainFailure = hasOtherMainFailure(subject) && sharedWords(title, report.failures.main?.text ?? '') >= 2;
  return EXCEPTION.test(title) || (isMainFailure && isUnremarked(subject));
}

/** A traceback that was cut short shows that something else failed, though not what. */
function showsNoFailure({ post: { report } }: CandidateInPost): boolean {
  return !report.failures.main && !report.lines.some(({ text }) => text.includes('Traceback (most recent'));
}

/** After the message the reporter speaks, and then pastes another failure. */
function goesOnToAnotherError({ candidate, placement, post: { report, account } }: CandidateInPost): boolean {
  const last = report.failures.all.findLast(({ severity, wrapper }) => severity === 'fatal' && !wrapper);
  if (!last || isShownBy(last, candidate.covers)) return false;
  const turn = report.lines.findLast((line) => isBefore(line, last.line) && account.includes(line.text));
  return turn !== undefined && placement.lines.every((line) => line.kind !== 'title' && isBefore(line, turn));
}

/** The reporter describes a symptom, such as an unused GPU, in their own words. */
function explainsComplaint({ candidate, rivals, scope: { catalogue } }: CandidateInPost): boolean {
  return rivals.some(
    (rival) =>
      isSymptom(rival.candidate.entry, catalogue) &&
      makesRedundant(candidate.entry, rival.candidate.entry, catalogue) &&
      (isAt(rival, 'title') || isAt(rival, 'prose') || isAt(rival, 'main')),
  );
}

function isExplainedByRival({ candidate, rivals, scope }: CandidateInPost): boolean {
  return rivals.some(
    (rival) => !isWeak(rival) && makesRedundant(rival.candidate.entry, candidate.entry, scope.catalogue),
  );
}

const FULL_ECHO = 4;

function titleEcho(subject: CandidateInPost): number {
  if (isAt(subject, 'title')) return 1;
  const words = keyWordsOf(subject.post.title);
  const shared = subject.placement.lines.map(
    ({ text }) => [...keyWordsOf(text)].filter((word) => words.has(word)).length,
  );
  return Math.min(1, Math.max(0, ...shared) / FULL_ECHO);
}

/** A file, a symbol or a status code. */
const NAME = /[a-z][a-z\d]+(?:[._][a-z\d]+)+/g;

function titleNamesSubject({ placement, post }: CandidateInPost): boolean {
  const printed = placement.lines.filter(({ kind }) => kind !== 'title').map(({ text }) => text.toLowerCase());
  return (post.title.toLowerCase().match(NAME) ?? []).some((name) => printed.some((text) => text.includes(name)));
}

/** Nothing that the reporter wrote points at the message or at what it explains. */
export function isUnremarked(subject: CandidateInPost): boolean {
  const { placement, post } = subject;
  if (
    !isWeak(subject) ||
    placement.singledOut ||
    isAt(subject, 'main') ||
    isAt(subject, 'prose') ||
    explainsComplaint(subject) ||
    titleNamesSubject(subject)
  )
    return false;
  return !isAt(subject, 'title') && placement.lines.every(({ text }) => sharedWords(post.title, text) < 2);
}
