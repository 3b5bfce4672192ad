// `dejabug catalogue check`, `list` and `show`.

import { relative } from 'node:path';
import { BUILT_IN_FOLDER, builtInCatalogue } from '../../catalogue/built-in.js';
import { emptyCatalogue, summaryOf } from '../../catalogue/catalogue.js';
import { extendCatalogue } from '../../catalogue/load/extend.js';
import { unknown } from '../../catalogue/load/validate.js';
import { formatProblem } from '../../catalogue/load/yaml.js';
import type { CatalogueFile } from '../../catalogue/types.js';
import { checkCatalogue } from '../../diagnosis/check-examples.js';
import { catalogueFilesAt } from '../catalogue-files.js';
import { openCatalogue } from '../catalogue-option.js';
import { UsageError } from '../usage-error.js';

export interface CatalogueOptions {
  catalogue: string[];
  json?: boolean;
}

/** With no path, checks the built-in catalogue's own files. */
export function check(paths: string[], options: CatalogueOptions): void {
  const given = [...paths, ...options.catalogue];
  const files = given.length > 0 ? catalogueFilesAt(given) : builtInFiles();
  const problems = checkCatalogue(given.length > 0 ? builtInCatalogue() : emptyCatalogue(), files);
  const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
  const summary = `${count(files.length, 'file')} checked, ${count(problems.length, 'problem')}`;
  console.log(options.json ? JSON.stringify(problems) : [...problems.map(formatProblem), summary].join('\n'));
  if (problems.length > 0) process.exitCode = 1;
}

export async function list(search: string | undefined, options: CatalogueOptions): Promise<void> {
  const { entries } = await openCatalogue(options.catalogue);
  const rows = entries
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map((entry) => ({ id: entry.id, cause: entry.cause, title: summaryOf(entry) }))
    .filter((row) => Object.values(row).some((text) => text.toLowerCase().includes(search?.toLowerCase() ?? '')));
  if (options.json) return console.log(JSON.stringify(rows));
  const width = (key: 'id' | 'cause'): number => Math.max(...rows.map((row) => row[key].length));
  const [idWidth, causeWidth] = [width('id'), width('cause')];
  for (const { id, cause, title } of rows) console.log(`${id.padEnd(idWidth)}  ${cause.padEnd(causeWidth)}  ${title}`);
}

/** Prints the entry's file, which is also the place to start for overriding it. */
export function show(id: string, options: CatalogueOptions): void {
  const { origins } = extendCatalogue(builtInCatalogue(), catalogueFilesAt(options.catalogue));
  const file = origins.get(id) ?? (builtInCatalogue().entry(id) && builtInFileOf(id));
  if (!file)
    throw new UsageError(
      unknown('entry', id, [...origins.keys(), ...builtInCatalogue().entries.map((entry) => entry.id)]).message,
    );
  process.stdout.write(file.text);
}

/** An id outlives a move of its file, so look for its line. That is far quicker than parsing every file. */
function builtInFileOf(id: string): CatalogueFile | undefined {
  return builtInFiles().find(({ text }) => text.split(/\r?\n/).includes(`id: ${id}`));
}

function builtInFiles(): CatalogueFile[] {
  return catalogueFilesAt([BUILT_IN_FOLDER]).map((file) => ({ ...file, path: relative('.', file.path) }));
}
