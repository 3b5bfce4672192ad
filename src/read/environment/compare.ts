/**
 * The one place that orders versions and tests ranges.
 *
 * semver parses the ranges, but it can't compare these versions: NVIDIA's have four parts, Python's have `.post1`, and
 * a reporter's "535" stands for every 535.x. So a version here is a list of numbers, and a range is a set of intervals.
 */
import type Comparator from 'semver/classes/comparator.js';
import Range from 'semver/classes/range.js';
import { memo } from '../../support/caching.js';

type Release = readonly number[];

/** From `low` up to, but without, `high`. */
interface Interval {
  low: Release;
  high: Release;
}

const VERSION = /^v?(\d+(?:\.\d+){0,5})(?:[-._]?([a-z]+)[-._]?[a-z\d.-]*)?(?:\+[\w.-]*)?$/i;
const BOUND = /v?(\d+(?:\.\d+)*)(?:[-._]?(?:a|b|rc|dev|post|alpha|beta)[-.]?\d*)*(?:\+[\w.]+)?(?:\.\*)?/g;
const COMPATIBLE = /~=\s*((\d+(?:\.\d+)*)\.\d+)/g;
const EXCLUSION = /!=\s*([^\s,]+)/g;
/** What a build from source calls itself when it can't find the project's tags. It may be of any age. */
const UNNUMBERED_BUILD = /^v?0\.(?:[01]|0\.0)[.-]?dev|^v?0\.0\.0(?:$|\+)/;
const MAX_VERSION_LENGTH = 100;

const STAGES = new Set('dev nightly canary next a alpha b beta c rc pre preview post'.split(' '));

const LOWEST: Release = [0];
const HIGHEST: Release = [Infinity];
const EVERYTHING: Interval = { low: LOWEST, high: HIGHEST };

const intervalsOf = memo(parseRange);
/** Choosing a release sorts a table's versions, and so compares each many times. */
const releaseOf = memo(parseVersion);
/** Every version that a written one may stand for. */
const spanOf = memo((version): Interval | undefined => {
  const release = UNNUMBERED_BUILD.test(version) ? undefined : parseVersion(version);
  return release && beginningWith(release);
});

export function isVersion(text: string): boolean {
  return parseVersion(text) !== undefined;
}

/** Negative if `a` is older. Missing parts are zeros, suffixes don't count, and what is no version comes first. */
export function compareVersions(a: string, b: string): number {
  return compareReleases(releaseOf(a) ?? [-1], releaseOf(b) ?? [-1]);
}

export function isRange(text: string): boolean {
  return intervalsOf(text) !== undefined;
}

/**
 * Undefined if either is malformed, or if the version can't tell: "535" against ">=535.54.03", or "0.1.dev3896".
 * A dev or rc build counts as its release. A bound covers all that it begins: "<=12.4" admits 12.4.1.
 */
export function satisfies(version: string, range: string): boolean | undefined {
  const possible = spanOf(version);
  const intervals = intervalsOf(range);
  if (!possible || !intervals) return undefined;
  if (intervals.some((interval) => contains(interval, possible))) return true;
  return intervals.some((interval) => overlaps(interval, possible)) ? undefined : false;
}

/** Whether some version is in both. False if either is malformed. */
export function rangesIntersect(a: string, b: string): boolean {
  return intersect(intervalsOf(a) ?? [], intervalsOf(b) ?? []).length > 0;
}

function parseVersion(text: string): Release | undefined {
  const [, numbers, stage] = (text.length <= MAX_VERSION_LENGTH ? VERSION.exec(text) : null) ?? [];
  return numbers && (stage === undefined || STAGES.has(stage.toLowerCase())) ? parseRelease(numbers) : undefined;
}

function parseRelease(numbers: string): Release {
  return numbers.split('.').map(Number);
}

function compareReleases(a: Release, b: Release): number {
  for (let index = 0; index < a.length || index < b.length; index++) {
    const left = a[index] ?? 0;
    const right = b[index] ?? 0;
    if (left !== right) return left < right ? -1 : 1;
  }
  return 0;
}

function parseRange(range: string): Interval[] | undefined {
  try {
    return merge(range.split('||').flatMap(parseAlternative));
  } catch (error) {
    // This is how semver refuses a range.
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}

/** semver has no `!=`, so those are cut out of what the rest admits. */
function parseAlternative(text: string): Interval[] {
  if (text.trim() === '') throw new TypeError('An empty range would admit everything');
  let intervals = [parseBounds(text.replace(EXCLUSION, ''))];
  for (const [, excluded = ''] of text.matchAll(EXCLUSION)) {
    const { low, high } = parseBounds(excluded);
    intervals = intersect(intervals, [
      { low: LOWEST, high: low },
      { low: high, high: HIGHEST },
    ]);
  }
  return intervals;
}

function parseBounds(text: string): Interval {
  const comparators = new Range(toSemver(text)).set.flat();
  return comparators.map(admittedBy).reduce(overlap, EVERYTHING);
}

/** Spells pip's operators as semver's. The parts after a third travel as a pre-release: 12.1.3.1 is 12.1.3-1. */
function toSemver(text: string): string {
  return text
    .replace(COMPATIBLE, '>=$1 $2')
    .replace(/={2,3}/g, '=')
    .replaceAll(',', ' ')
    .replace(BOUND, (_, numbers: string) => {
      const release = parseRelease(numbers);
      return release.slice(0, 3).join('.') + (release.length > 3 ? `-${release.slice(3).join('.')}` : '');
    });
}

function admittedBy({ operator, semver, value }: Comparator): Interval {
  if (value === '') return EVERYTHING;
  const { low, high } = beginningWith([semver.major, semver.minor, semver.patch, ...semver.prerelease.map(Number)]);
  if (operator.startsWith('>')) return { low: operator === '>' ? high : low, high: HIGHEST };
  if (operator.startsWith('<')) return { low: LOWEST, high: operator === '<' ? low : high };
  return { low, high };
}

/** Every version that begins with these numbers. */
function beginningWith(release: Release): Interval {
  return { low: release, high: release.with(-1, (release.at(-1) ?? 0) + 1) };
}

function overlaps(a: Interval, b: Interval): boolean {
  return compareReleases(a.low, b.high) < 0 && compareReleases(b.low, a.high) < 0;
}

function contains(outer: Interval, inner: Interval): boolean {
  return compareReleases(outer.low, inner.low) <= 0 && compareReleases(inner.high, outer.high) <= 0;
}

function overlap(a: Interval, b: Interval): Interval {
  return { low: later(a.low, b.low), high: earlier(a.high, b.high) };
}

function intersect(these: readonly Interval[], those: readonly Interval[]): Interval[] {
  return these
    .flatMap((a) => those.map((b) => overlap(a, b)))
    .filter(({ low, high }) => compareReleases(low, high) < 0);
}

/** Joins intervals that touch, so that "12" is inside "<12.4 || >=12.4". */
function merge(intervals: readonly Interval[]): Interval[] {
  const merged: Interval[] = [];
  for (const { low, high } of intervals.toSorted((a, b) => compareReleases(a.low, b.low))) {
    const last = merged.at(-1);
    if (last && compareReleases(low, last.high) <= 0) last.high = later(last.high, high);
    else merged.push({ low, high });
  }
  return merged;
}

function later(a: Release, b: Release): Release {
  return compareReleases(a, b) < 0 ? b : a;
}

function earlier(a: Release, b: Release): Release {
  return compareReleases(a, b) < 0 ? a : b;
}
