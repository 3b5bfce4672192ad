// Checks `explains` and `yields-to`, which join entries to each other.

import { own } from '../../support/own.js';
import type { CatalogueData, Entry } from '../types.js';
import { unknown, type UnplacedProblem } from './validate.js';

/** Returns a function that lists an entry's links to nothing, and the cycle that it is in, if any. */
export function linkChecker(whole: CatalogueData): (entry: Entry) => UnplacedProblem[] {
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

  return (entry) => {
    const links = [...entry.explains, ...entry.yieldsTo];
    const problems = links
      .filter((link) => !explained.has(link) && !own(whole.causes, link))
      .map((link) => unknown('entry or cause', link, [...explained.keys(), ...Object.keys(whole.causes)]));
    const cycle = pathTo(entry.id, entry.id, new Set());
    if (!cycle) return problems;
    const at = links.find((link) => cycle.includes(link)) ?? entry.id;
    return [...problems, { at, message: `cycle in explains: ${cycle.join(' → ')}` }];
  };
}
