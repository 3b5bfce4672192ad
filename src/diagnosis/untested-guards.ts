// Finds the guards that could be deleted without any example noticing.

import { Catalogue } from '../catalogue/catalogue.js';
import type { Entry, Example, Guard } from '../catalogue/types.js';
import { readReport } from '../read/report.js';
import { findCandidates } from '../rules/candidates.js';
import { objectionTo } from '../rules/objection.js';
import { Scope } from '../rules/scope.js';

export interface UntestedGuard {
  id: string;
  /** Where it is in the entry's file: `when`, or `unless` and the condition's index. */
  path: ['when'] | ['unless', number];
}

type PlacedGuard = Guard & Pick<UntestedGuard, 'path'>;

/** A guard is tested if, for some near miss, the entry's conditions fail with it and hold without it. */
export function untestedGuards(catalogue: Catalogue, entries: readonly Entry[] = catalogue.entries): UntestedGuard[] {
  return entries.flatMap(guardTester(catalogue));
}

/** Returns a function that lists one entry's untested guards. */
export function guardTester(catalogue: Catalogue): (entry: Entry) => UntestedGuard[] {
  const unguarded = withoutGuards(catalogue);
  return (entry) => {
    const guards = guardsOf(entry);
    if (guards.length === 0) return [];
    const tested = entry.examples.nearMiss.flatMap((example) =>
      decisiveGuards(guards, scopesOf(entry, example, unguarded)),
    );
    return guards.filter((guard) => !tested.includes(guard)).map(({ path }) => ({ id: entry.id, path }));
  };
}

function guardsOf({ when, unless = [] }: Entry): PlacedGuard[] {
  const vetoes = unless.map((condition, index): PlacedGuard => ({ unless: [condition], path: ['unless', index] }));
  return when ? [{ when, path: ['when'] }, ...vetoes] : vetoes;
}

/** The guards that alone stop a match, provided that no other match gets through. */
function decisiveGuards(guards: PlacedGuard[], scopes: Scope[]): PlacedGuard[] {
  const failing = scopes.map((scope) => guards.filter((guard) => objectionTo(guard, scope)));
  return failing.some((list) => list.length === 0) ? [] : failing.filter((list) => list.length === 1).flat();
}

/** One scope for each match of the entry in the example. */
function scopesOf({ id }: Entry, example: Example, unguarded: Catalogue): Scope[] {
  const report = readReport([example], unguarded.vocabulary);
  const candidates = findCandidates(report, Scope.of(report, unguarded), () => true);
  return candidates.find(({ entry }) => entry.id === id)?.occurrences.map(({ scope }) => scope) ?? [];
}

/** Keeps the original's outline, so that the guards' own patterns are still searched for. */
function withoutGuards({ data, outline }: Catalogue): Catalogue {
  const entries = data.entries.map((entry) => ({ ...entry, when: entry.when && { tests: {} }, unless: [] }));
  return new Catalogue({ ...data, entries }, outline);
}
