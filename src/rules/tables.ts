import type { Table } from '../catalogue/types.js';
import { rangesIntersect, satisfies } from '../read/environment/compare.js';
import { cached, memo } from '../support/caching.js';
import { own } from '../support/own.js';

type Row = Record<string, string>;

/** Searching a table tests every key, and reports ask for the same few values. */
interface Searches {
  rows: number;
  keyFor: (value: string) => string | undefined;
  keysWithin: (range: string) => string[];
}

const searches = new WeakMap<Table, Searches>();

/** The row for a value. A value that no row covers is unknown. */
export function rowFor(table: Table, value: string): Row | undefined {
  const exact = own(table.rows, value);
  return exact || table.keys === 'exact' ? exact : own(table.rows, searchesOf(table).keyFor(value) ?? '');
}

/** The rows of the releases that a range admits. */
export function rowsWithin(table: Table, range: string): Row[] {
  return searchesOf(table)
    .keysWithin(range)
    .map((key) => own(table.rows, key) ?? {});
}

/** How many rows `rowFor` may have to test. */
export function rowsToSearch(table: Table): number {
  return table.keys === 'exact' ? 0 : searchesOf(table).rows;
}

function searchesOf(table: Table): Searches {
  return cached(searches, table, () => {
    const keys = Object.keys(table.rows);
    return {
      rows: keys.length,
      keyFor: memo((value) => (table.keys === 'name' ? byName : byVersion)(keys, value)[0]),
      keysWithin: memo((range) => keys.filter((key) => rangesIntersect(key, range))),
    };
  });
}

/** "RTX 3060 Ti" is a better key than "RTX 3060". */
function byName(keys: string[], value: string): string[] {
  const words = asWords(value);
  return longestFirst(keys.filter((key) => words.includes(asWords(key))));
}

/** "0.4.26" is a better key for 0.4.26.dev1 than "0.4". Ranges come last, in the order written. */
function byVersion(keys: string[], value: string): string[] {
  const fitting = keys.filter((key) => satisfies(value, key));
  return [...longestFirst(fitting.filter((key) => value.startsWith(key))), ...fitting];
}

function longestFirst(keys: string[]): string[] {
  return keys.sort((a, b) => b.length - a.length);
}

function asWords(text: string): string {
  return ` ${text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, ' ')
    .trim()} `;
}
