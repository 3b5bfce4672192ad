// Finds the earlier issues that may be a post's problem, and gathers all that is known of each pair.

import { distinctBy } from '../support/distinct.js';
import { DAY_MS } from '../support/time.js';
import type { Fingerprint } from './fingerprint.js';
import { haveSameFrames, type Likeness, likenessOf } from './likeness.js';
import { PAGE } from './query.js';
import type { KnownIssue, Subject, Tracker } from './types.js';
import { Rarity } from './word-set.js';

/** Each candidate's thread costs a request, so only the likeliest are read. */
const MAX_READ = 5;
const MAX_HOPS = 3;
/** In a run of reports, maintainers answer on the first. The later ones seem better discussed, as they have our links. */
const FIRST_REPORT = 0.25;
/** An issue is stale once the project has moved on since its closing, by this long and by this many numbers. */
const STALE = { ms: 14 * DAY_MS, numbers: 200 };

/** An earlier issue whose message is like the subject's. */
interface Alike {
  issue: KnownIssue;
  fingerprint: Fingerprint;
  likeness: Likeness;
}

/** One post of a pair. */
export interface Side {
  fingerprint: Fingerprint;
  words: ReadonlySet<number>;
}

export interface Comparison {
  subject: Subject;
  /** The one to link: the earlier report, or the issue that it was marked a duplicate of. */
  issue: KnownIssue;
  /** The subject, and the earlier report. */
  sides: readonly [Side, Side];
  likeness: Likeness;
  rarity: Rarity;
  /** Every earlier report of the very same message. */
  repeats: readonly KnownIssue[];
  /** How many others have the message in other words. */
  variants: number;
}

/** The likeliest first. Two may lead to one issue. */
export function compare(subject: Subject, tracker: Tracker): Comparison[] {
  const earlier = distinctBy(tracker.candidates, ({ number }) => number).filter(
    ({ number }) => number < subject.number,
  );
  const alike = earlier.flatMap((issue) => {
    const { fingerprint } = issue;
    const likeness = fingerprint && likenessOf(subject.fingerprint, fingerprint);
    return likeness ? { issue, fingerprint, likeness } : [];
  });
  if (alike.length === 0) return [];

  const reports = new Set(alike.map(({ issue }) => issue));
  const others = earlier.filter((issue) => isNear(issue, subject) && !reports.has(issue));
  const rarity = new Rarity(others.flatMap(({ number }) => tracker.wordsOf(number) ?? []));
  const repeats = alike.flatMap(({ issue, likeness }) => (likeness.message === 1 ? issue : []));
  const own = { fingerprint: subject.fingerprint, words: new Set(subject.words) };
  return shortlist(subject, alike, repeats).flatMap(({ issue, fingerprint, likeness }) => {
    const original = originalOf(issue, subject, tracker);
    if (subject.cited.has(original.number)) return [];
    // A duplicate with no frames is no bridge to an original whose own frames differ.
    const standIn = fingerprint.frames.length === 0 ? original.fingerprint : undefined;
    const frames = (standIn && haveSameFrames(subject.fingerprint, standIn)) ?? likeness.frames;
    return {
      subject,
      issue: original,
      sides: [own, { fingerprint, words: new Set(tracker.wordsOf(issue.number)) }],
      likeness: { ...likeness, frames },
      rarity,
      repeats,
      variants: alike.length - repeats.length,
    };
  });
}

function shortlist(subject: Subject, alike: readonly Alike[], repeats: readonly KnownIssue[]): Alike[] {
  const first = Math.min(...repeats.flatMap((issue) => (isNear(issue, subject) ? issue.number : [])));
  const rankOf = ({ issue, likeness }: Alike): number =>
    likeness.score + standingOf(issue, subject) + (issue.number === first ? FIRST_REPORT : 0);
  return alike
    .filter(({ issue }) => !subject.cited.has(issue.number))
    .map((candidate) => ({ candidate, rank: rankOf(candidate) }))
    .sort((a, b) => b.rank - a.rank || a.candidate.issue.number - b.candidate.issue.number)
    .slice(0, MAX_READ)
    .map(({ candidate }) => candidate);
}

/** Of reports that are alike, the one to read was discussed. For a crash it is still open; otherwise it was lately settled. */
function standingOf(issue: KnownIssue, subject: Subject): number {
  const { kind } = subject.fingerprint;
  const wanted = kind === 'panic' || kind === 'abort' ? 'open' : 'closed';
  return 0.2 * Math.min(issue.commentCount, 3) + (isStale(issue, subject) ? -0.4 : issue.state === wanted ? 0.3 : 0);
}

function originalOf(issue: KnownIssue, subject: Subject, { duplicateOf }: Tracker): KnownIssue {
  let original = issue;
  const passed = new Set([issue.number]);
  while (passed.size <= MAX_HOPS) {
    const next = duplicateOf(original);
    if (!next || next.number >= subject.number || passed.has(next.number)) break;
    passed.add(next.number);
    original = next;
  }
  return original;
}

/** It is on the page of the newest issues, unless the subject is no longer new. */
export function isNear({ number }: KnownIssue, subject: Subject): boolean {
  return subject.number - number <= PAGE;
}

function isStale({ number, closedAt = Infinity }: KnownIssue, subject: Subject): boolean {
  return subject.number - number > STALE.numbers && (subject.createdAt ?? 0) - closedAt > STALE.ms;
}
