// Parsing and checking the YAML takes about a second, so the build does it once and leaves the result as JSON.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Catalogue } from './catalogue.js';
import type { Outline } from './patterns/outline.js';
import type { CatalogueData } from './types.js';

export const BUILT_IN_FOLDER = fileURLToPath(new URL('../../catalogue', import.meta.url));
export const SNAPSHOT_FILE = fileURLToPath(new URL('../../dist/catalogue.json', import.meta.url));

/** Stored as ASCII, which is read and parsed faster. */
export interface Snapshot {
  data: CatalogueData;
  outline: Outline;
}

let catalogue: Catalogue | undefined;

/** The catalogue that comes with dejabug. */
export function builtInCatalogue(): Catalogue {
  if (!catalogue) {
    const { data, outline } = JSON.parse(readFileSync(SNAPSHOT_FILE, 'latin1')) as Snapshot;
    catalogue = new Catalogue(data, outline);
  }
  return catalogue;
}
