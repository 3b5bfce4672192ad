import { satisfies } from '../../../src/read/environment/compare.js';
import type { Checkout } from '../checkout.js';

export type Rows = Record<string, Record<string, string>>;

/** Where some cells of a release table come from. */
export interface Source {
  repository: string;
  table: string;
  /** Within catalogue/tables. */
  file: string;
  /** Throws where upstream's files have changed their form, rather than leave a cell out. */
  read: (checkout: Checkout) => Rows;
  /** Cells by range of releases, where what was published differs from what the repository says. */
  published?: Rows;
}

export function rowsFrom({ read, published = {} }: Source, checkout: Checkout): Rows {
  const rows = read(checkout);
  if (Object.keys(rows).length === 0) throw new Error(`${checkout.path} shows no release. Is it a full clone?`);
  for (const [range, cells] of Object.entries(published)) {
    for (const [release, row] of Object.entries(rows)) if (satisfies(release, range)) Object.assign(row, cells);
  }
  return rows;
}

/** The pattern's first group. */
export function needed(pattern: RegExp, text: string, place: string): string {
  const found = pattern.exec(text)?.[1];
  if (found === undefined) throw new Error(`${place} no longer has ${pattern}`);
  return found;
}

/** The versions in a package's "Programming Language" classifiers, oldest first. */
export function classifiedPythons(text: string): string[] {
  const minors = [...text.matchAll(/^\W*Programming Language :: Python :: 3\.(\d+)/gm)].map(([, minor]) =>
    Number(minor),
  );
  return minors.sort((a, b) => a - b).map((minor) => `3.${minor}`);
}
