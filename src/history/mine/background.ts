// The backlog as a whole, against which the issues that share one error are compared.

import { cached } from '../../support/caching.js';
import { Counter } from '../../support/counter.js';

/** The installed version of each package that an issue shows. */
export type Versions = ReadonlyMap<string, string>;

/** The newest share of the backlog, in which a rising error is at least this many times as common as before. */
const RECENT_SHARE = 0.25;
const RISE = 2;
const MIN_RECENT = 3;

/** Most of a group's issues must have a version, and that must be this unlikely by chance. */
const MIN_SHARE = 0.7;
const MAX_CHANCE = 0.05;

export class Background {
  /** Each issue's date or, without one, its number. */
  readonly #times: number[] = [];
  readonly #versions = new Map<string, Counter<string>>();
  #recentFrom: number | undefined;

  add(time: number | undefined, versions: Versions): void {
    if (time !== undefined) this.#times.push(time);
    for (const [name, version] of versions) cached(this.#versions, name, () => new Counter()).add(version);
  }

  isRising(times: readonly number[]): boolean {
    this.#recentFrom ??= this.#times.sort((a, b) => a - b)[Math.floor(this.#times.length * (1 - RECENT_SHARE))];
    const recent = times.filter((time) => time >= (this.#recentFrom ?? Infinity)).length;
    return recent >= MIN_RECENT && recent / RECENT_SHARE >= (RISE * (times.length - recent)) / (1 - RECENT_SHARE);
  }

  /** The version that most of a group has and the rest of the backlog mostly hasn't, if there is one. */
  distinctiveVersion(name: string, inGroup: Counter<string>): string | undefined {
    const [[version, count] = ['', 0]] = inGroup.ranked();
    const everywhere = this.#versions.get(name) ?? new Counter();
    const others = sumOf(everywhere) - sumOf(inGroup);
    // Counting one more of each keeps a few other issues from proving much.
    const elsewhere = ((everywhere.get(version) ?? 0) - count + 1) / (others + 2);
    const share = count / sumOf(inGroup);
    return count > 1 && share >= MIN_SHARE && elsewhere < share / 2 && elsewhere ** count <= MAX_CHANCE
      ? version
      : undefined;
  }
}

function sumOf(counter: Counter<string>): number {
  return [...counter.values()].reduce((sum, count) => sum + count, 0);
}
