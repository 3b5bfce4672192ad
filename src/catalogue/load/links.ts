// Checks `explains` and `yields-to`, which join entries to each other.

import { own } from '../../support/own.js';
import type { CatalogueData, Entry } from '../types.js';
import { unknown, type UnplacedProblem } from './problems.js';

/** Returns a function that lists an entry's links to nothing, and the cycle that it is in, if any. */
export function linkChecker(whole: CatalogueData): (entry: Entry) => Iterable<UnplacedProblem> {
  const explained = new Map(whole.entries.map((entry) => [entry.id, [...entry.explains]]));
  for (const entry of whole.entries) for (const id of entry.yieldsTo) explained.get(id)?.push(entry.id);

  function pathTo(goal: string, from: string, seen: Set<string>): string[] | undefined {
    for (const next of explained.get(from) ?? []) {
      if (next === goal) return [from, goal];
      if (seen.has(next)) continue;
      const rest = pathTo(goal, next, seen.add(next));
      if (rest) return [from, ...rest];
    }
    return undefined;
  }

  const names = [...explained.keys(), ...Object.keys(whole.causes)];
  return function* (entry) {
    const links = [...entry.explains, ...entry.yieldsTo];
    for (const link of links) {
      if (!explained.has(link) && !own(whole.causes, link)) yield unknown('entry or cause', link, names);
    }
    const cycle = pathTo(entry.id, entry.id, new Set());
    if (!cycle) return;
    const at = links.find((link) => cycle.includes(link)) ?? entry.id;
    yield { at, message: `cycle in explains: ${cycle.join(' → ')}` };
  };
}
