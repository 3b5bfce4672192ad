// From where a pattern's literals were found to the stretches of text in which it could match.
// Positions here are counted without white space, until a range is handed out.

import type { Clause, CompiledPattern } from '../catalogue/patterns/compile.js';
import type { Hits } from '../catalogue/patterns/literals.js';
import { lastAtOrBefore } from '../support/binary-search.js';

export interface Range {
  start: number;
  end: number;
  /** Where the literal that gave rise to the range starts. */
  anchor?: number;
}

/** The nearest and the farthest position that the clauses so far can have reached. */
type Reach = readonly [low: number, high: number];

/** Occurrences of a pattern's rarest literal that are tried, so that no text makes the search slow. */
const MAX_ANCHORS = 2000;

const STEPS_TO_SEEK_A_KEY = 5;

/** Yields each stretch in which all the clauses stand in order, and close enough together. */
export function* rangesFor({ clauses, tail }: CompiledPattern, { starts, offsets }: Hits): Generator<Range> {
  const counts = clauses.map((clause) => countOf(clause, starts));
  const rarest = counts.indexOf(Math.min(...counts));

  for (const key of clauses[rarest]?.keys ?? []) {
    let tried = 0;
    for (const anchor of starts.get(key) ?? []) {
      if (++tried > MAX_ANCHORS) break;
      const start = reachBack(clauses, rarest, anchor, starts);
      const end = start === undefined ? undefined : reachForward(clauses, rarest, anchor + key.length, starts);
      if (start === undefined || end === undefined) continue;
      yield {
        start: offsets[Math.max(0, start)] ?? 0,
        end: (offsets[Math.min(offsets.length, end + tail) - 1] ?? 0) + 1,
        anchor: offsets[anchor],
      };
    }
  }
}

/** The most work that `rangesFor` can do, in the steps of a `Budget`. */
export function stepsToRange({ clauses }: CompiledPattern, { starts }: Hits): number {
  const anchors = Math.min(
    ...clauses.map((clause) => Math.min(countOf(clause, starts), MAX_ANCHORS * clause.keys.length)),
  );
  return STEPS_TO_SEEK_A_KEY * anchors * clauses.reduce((sum, { keys }) => sum + keys.length, 0);
}

function countOf({ keys }: Clause, starts: Hits['starts']): number {
  return keys.reduce((sum, key) => sum + (starts.get(key)?.length ?? 0), 0);
}

function reachBack(clauses: Clause[], from: number, start: number, starts: Hits['starts']): number | undefined {
  let reach: Reach | undefined = [start, start];
  for (let index = from; index > 0 && reach; index--) {
    const [low, high]: Reach = reach;
    const gap = clauses[index]?.gap ?? 0;
    reach = occurrences(clauses[index - 1], starts, (length) => [low - gap - length, high - length, 0]);
  }
  return reach && reach[0] - (clauses[0]?.gap ?? 0);
}

function reachForward(clauses: Clause[], from: number, end: number, starts: Hits['starts']): number | undefined {
  let reach: Reach | undefined = [end, end];
  for (let index = from + 1; index < clauses.length && reach; index++) {
    const [low, high]: Reach = reach;
    const gap = clauses[index]?.gap ?? 0;
    reach = occurrences(clauses[index], starts, (length) => [low, high + gap, length]);
  }
  return reach?.[1];
}

/** The first and last start of any of a clause's keys between two bounds, each moved by `shift`. */
function occurrences(
  clause: Clause | undefined,
  starts: Hits['starts'],
  bounds: (length: number) => [from: number, to: number, shift: number],
): Reach | undefined {
  let low = Infinity;
  let high = -Infinity;
  for (const key of clause?.keys ?? []) {
    const positions = starts.get(key);
    if (!positions) continue;
    const [from, to, shift] = bounds(key.length);
    const first = positions[lastAtOrBefore(positions, from - 1) + 1];
    if (first === undefined || first > to) continue;
    low = Math.min(low, first + shift);
    high = Math.max(high, (positions[lastAtOrBefore(positions, to)] ?? first) + shift);
  }
  return low <= high ? [low, high] : undefined;
}
