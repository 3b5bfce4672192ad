// What must be known of a catalogue's patterns before any of them is compiled. It is plain data, so that the build can
// work it out for the built-in catalogue, and the command need not at every start.

import { cached } from '../../support/caching.js';
import { contentsOfDefinitions, contentsOfEntry, isSignal, withoutSignals } from '../contents.js';
import type { CatalogueData, Pattern, TextPattern } from '../types.js';
import { type CompiledPattern, compilePattern } from './compile.js';

export interface Outline {
  /** Every literal of every pattern. */
  keys: string[];
  /** By literal, the ids of the patterns whose rarest literal it is. */
  patterns: Record<string, string[]>;
  /** By pattern id, the places in the catalogue of the entries that have it among their errors. */
  entries: Record<string, number[]>;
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
  const all: Pattern[] = [contentsOfDefinitions(data), ...data.entries.map(contentsOfEntry)].flatMap(
    (part) => part.patterns,
  );
  const keys = new Set<string>();
  const patterns = new Map<string, string[]>();
  for (const id of new Set(all.flatMap((pattern) => (isSignal(pattern) ? [] : idOf(pattern))))) {
    const compiled = compilePattern(patternOf(id));
    for (const clause of compiled.clauses) for (const key of clause.keys) keys.add(key);
    for (const key of rarestKeys(compiled)) cached(patterns, key, () => []).push(id);
  }

  const entries = new Map<string, number[]>();
  data.entries.forEach(({ errors }, place) => {
    for (const pattern of withoutSignals(errors, data)) cached(entries, idOf(pattern), () => []).push(place);
  });
  return { keys: [...keys], patterns: Object.fromEntries(patterns), entries: Object.fromEntries(entries) };
}

/** Takes the longest clause for the rarest. */
function rarestKeys({ clauses }: CompiledPattern): string[] {
  const shortest = (keys: string[]): number => Math.min(...keys.map((key) => key.length));
  return clauses.map((clause) => clause.keys).reduce((best, keys) => (shortest(keys) > shortest(best) ? keys : best));
}
