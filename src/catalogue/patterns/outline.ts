// What must be known of a catalogue's patterns before any of them is compiled. It is plain data, so that the build can
// work it out for the built-in catalogue, and the command need not at every start.

import { cached } from '../../support/caching.js';
import { runAtOnce, type Steps } from '../../support/turns.js';
import { isSignal, patternsIn, withoutSignals } from '../contents.js';
import type { CatalogueData, Pattern, TextPattern } from '../types.js';
import { type CompiledPattern, compilePattern } from './compile.js';

export interface Outline {
  /** Every literal of every pattern. */
  keys: string[];
  /** By literal, the ids of the patterns whose rarest literal it is. */
  patterns: Record<string, string[]>;
  /** By pattern id, the places in the catalogue of the entries that have it among their errors. */
  entries: Record<string, number[]>;
  /** The ids of the patterns that a repository's files added. Absent for the built-in catalogue. */
  added?: string[];
}

/** No template starts with a space. */
const REGEX_MARK = ' ';

export function idOf(pattern: TextPattern): string {
  return typeof pattern === 'string' ? pattern.trimStart() : REGEX_MARK + JSON.stringify(pattern);
}

export function patternOf(id: string): TextPattern {
  return id.startsWith(REGEX_MARK) ? (JSON.parse(id) as TextPattern) : id;
}

export function outlineOf(data: CatalogueData): Outline {
  return runAtOnce(outlining(data, patternsIn(data)));
}

/** The outline of `data`, whose patterns are those given and those of the `base` that a repository extends. */
export function* outlining(data: CatalogueData, given: readonly Pattern[], base?: Outline): Steps<Outline> {
  const keys = new Set(base?.keys);
  const patterns = new Map(Object.entries(base?.patterns ?? {}).map(([key, ids]) => [key, [...ids]]));
  const known = new Set([...patterns.values()].flat());
  const ids = [...new Set(given.flatMap((pattern) => (isSignal(pattern) ? [] : idOf(pattern))))].filter(
    (id) => !known.has(id),
  );
  for (const id of ids) {
    const compiled = compilePattern(patternOf(id));
    for (const clause of compiled.clauses) for (const key of clause.keys) keys.add(key);
    for (const key of rarestKeys(compiled)) cached(patterns, key, () => []).push(id);
    yield;
  }

  const entries = new Map<string, number[]>();
  for (const [place, { errors }] of data.entries.entries()) {
    for (const pattern of withoutSignals(errors, data)) cached(entries, idOf(pattern), () => []).push(place);
    yield;
  }
  return {
    keys: [...keys],
    patterns: Object.fromEntries(patterns),
    entries: Object.fromEntries(entries),
    added: base && [...(base.added ?? []), ...ids],
  };
}

/** Takes the longest clause for the rarest. */
function rarestKeys({ clauses }: CompiledPattern): string[] {
  const shortest = (keys: string[]): number => Math.min(...keys.map((key) => key.length));
  return clauses.map((clause) => clause.keys).reduce((best, keys) => (shortest(keys) > shortest(best) ? keys : best));
}
