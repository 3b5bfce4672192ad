// Chooses which earlier issues to link. The bot and the backtest differ only in where they get the issues.

import { type History, isBacked, isCrash, isSure } from './certainty.js';
import type { Fingerprint } from './fingerprint.js';
import { haveSameFrames, likenessOf } from './likeness.js';
import type { KnownIssue, Link, RelatedIssue, Subject } from './types.js';

const MAX_LINKS = 3;
/** Each candidate's thread costs a request, so only the likeliest are read. */
const MAX_READ = 5;
const MAX_HOPS = 3;
/** In a run of reports, maintainers answer on the first. The later ones seem better discussed, as they have our links. */
const FIRST_REPORT = 0.25;

/** An issue is stale once the project has moved on since its closing, by this long and by this many numbers. */
const STALE = { ms: 14 * 86_400_000, numbers: 200 };
const ADJACENT_NUMBERS = 15;
const NEAR_NUMBERS = 100;
/** A busy tracker moves on in numbers, and a quiet one in time. */
const DISTANT = { ms: 180 * 86_400_000, numbers: 1000 };

/** The issue that this one was marked a duplicate of. */
export type DuplicateOf = (issue: KnownIssue) => KnownIssue | undefined;

/** Best first, so the sure links come before the weak. The candidates may repeat, and may be later than the subject. */
export function chooseLinks(subject: Subject, candidates: readonly KnownIssue[], duplicateOf: DuplicateOf): Link[] {
  const compared = candidates.flatMap((issue) => {
    const { number, fingerprint } = issue;
    const likeness = number < subject.number && fingerprint && likenessOf(subject.fingerprint, fingerprint);
    return likeness ? { issue, fingerprint, likeness, rank: likeness.score + standingOf(issue, subject) } : [];
  });
  const alike = distinct(compared);
  const same = alike.filter(({ likeness }) => likeness.message === 1);
  const first = Math.min(...same.flatMap(({ issue }) => (isNear(issue, subject) ? issue.number : [])));
  const read = alike
    .filter(({ issue }) => !subject.cited.has(issue.number))
    .map((each) => (each.issue.number === first ? { ...each, rank: each.rank + FIRST_REPORT } : each))
    .sort((a, b) => b.rank - a.rank || a.issue.number - b.issue.number)
    .slice(0, MAX_READ)
    .map((candidate) => ({ ...candidate, original: originalOf(candidate.issue, subject, duplicateOf) }));

  const originals = new Map(read.map(({ issue, original }) => [issue, original]));
  const past = {
    recurring: isRecurring(
      same.map(({ issue }) => originals.get(issue) ?? issue),
      subject,
    ),
    scattered: isScattered([subject.fingerprint, ...same.map(({ fingerprint }) => fingerprint)]),
  };
  const links = read
    .filter(({ original }) => !subject.cited.has(original.number))
    .map(({ original, fingerprint, likeness }) => {
      // A duplicate with no frames is no bridge to an original whose own frames differ.
      const standIn = fingerprint.frames.length === 0 ? original.fingerprint : undefined;
      const frames = (standIn && haveSameFrames(subject.fingerprint, standIn)) ?? likeness.frames;
      const history = { ...past, ...distanceOf(original, subject) };
      const sure = isSure(subject.fingerprint, fingerprint, { ...likeness, frames }, history);
      return { issue: original, sure, backed: sure && isBacked(subject.fingerprint, fingerprint, likeness, history) };
    })
    .sort((a, b) => Number(b.sure) - Number(a.sure));
  return distinct(links)
    .map(({ issue, sure, backed }, place) => ({ issue, sure: backed || (sure && place === 0) }))
    .sort((a, b) => Number(b.sure) - Number(a.sure))
    .slice(0, MAX_LINKS);
}

/** The links that are made unasked, as programs get them. */
export function relatedIn(links: readonly Link[]): RelatedIssue[] {
  return links
    .filter(({ sure }) => sure)
    .map(({ issue: { number, title, url, state } }) => ({ number, title, url, state }));
}

/** Of reports that are alike, the one to read was discussed. For a crash it is still open; otherwise it was lately settled. */
function standingOf(issue: KnownIssue, subject: Subject): number {
  const wanted = isCrash(subject.fingerprint) ? 'open' : 'closed';
  return 0.2 * Math.min(issue.commentCount, 3) + (isStale(issue, subject) ? -0.4 : issue.state === wanted ? 0.3 : 0);
}

function originalOf(issue: KnownIssue, subject: Subject, duplicateOf: DuplicateOf): KnownIssue {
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

/** One crash that was fixed and is back shows it. Any other error is often closed with nothing fixed, so it takes two. */
function isRecurring(reports: readonly KnownIssue[], subject: Subject): boolean {
  const originals = reports.filter(({ stateReason }) => stateReason !== 'duplicate');
  if (isCrash(subject.fingerprint)) return originals.some((issue) => isStale(issue, subject));
  return originals.filter((issue) => isStale(issue, subject) || isDistant(issue, subject)).length > 1;
}

function isScattered(reports: readonly Fingerprint[]): boolean {
  const [first, ...others] = reports.filter(({ frames }) => frames.length > 0);
  return first !== undefined && others.some((other) => !haveSameFrames(first, other));
}

function distanceOf(issue: KnownIssue, subject: Subject): Omit<History, 'recurring' | 'scattered'> {
  return {
    adjacent: subject.number - issue.number <= ADJACENT_NUMBERS,
    near: isNear(issue, subject),
    distant: isDistant(issue, subject),
    closed: issue.state === 'closed',
    stale: isStale(issue, subject),
  };
}

function isNear({ number }: KnownIssue, subject: Subject): boolean {
  return subject.number - number <= NEAR_NUMBERS;
}

function isStale({ number, closedAt = Infinity }: KnownIssue, subject: Subject): boolean {
  return subject.number - number > STALE.numbers && (subject.createdAt ?? 0) - closedAt > STALE.ms;
}

function isDistant({ number, createdAt = Infinity }: KnownIssue, subject: Subject): boolean {
  const between = subject.number - number;
  return between > DISTANT.numbers || (between > STALE.numbers && (subject.createdAt ?? 0) - createdAt > DISTANT.ms);
}

/** The first item for each issue. */
function distinct<T extends { issue: KnownIssue }>(items: readonly T[]): T[] {
  const seen = new Set<number>();
  return items.filter(({ issue }) => !seen.has(issue.number) && seen.add(issue.number));
}
