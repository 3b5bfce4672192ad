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
interface Reach {
  low: number;
  high: number;
}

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
  let count = 0;
  for (const key of keys) count += starts.get(key)?.length ?? 0;
  return count;
}

function reachBack(clauses: Clause[], from: number, start: number, starts: Hits['starts']): number | undefined {
  const reach = { low: start, high: start };
  for (let index = from; index > 0; index--) {
    if (!step(reach, 'back', clauses[index]?.gap ?? 0, clauses[index - 1], starts)) return undefined;
  }
  return reach.low - (clauses[0]?.gap ?? 0);
}

function reachForward(clauses: Clause[], from: number, end: number, starts: Hits['starts']): number | undefined {
  const reach = { low: end, high: end };
  for (let index = from + 1; index < clauses.length; index++) {
    if (!step(reach, 'forward', clauses[index]?.gap ?? 0, clauses[index], starts)) return undefined;
  }
  return reach.high;
}

/** Moves a reach past the occurrences of a clause's keys that are within a gap of it. False if there is none. */
function step(
  reach: Reach,
  way: 'back' | 'forward',
  gap: number,
  clause: Clause | undefined,
  starts: Hits['starts'],
): boolean {
  let low = -1;
  let high = -1;
  for (const key of clause?.keys ?? []) {
    const positions = starts.get(key);
    if (!positions) continue;
    const from = way === 'back' ? reach.low - gap - key.length : reach.low;
    const to = way === 'back' ? reach.high - key.length : reach.high + gap;
    const first = positions[lastAtOrBefore(positions, from - 1) + 1];
    if (first === undefined || first > to) continue;
    const shift = way === 'back' ? 0 : key.length;
    low = low < 0 ? first + shift : Math.min(low, first + shift);
    high = Math.max(high, (positions[lastAtOrBefore(positions, to)] ?? first) + shift);
  }
  reach.low = low;
  reach.high = high;
  return high >= 0;
}
