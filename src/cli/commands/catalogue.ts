// `dejabug catalogue check`, `list` and `show`.

import { relative } from 'node:path';
import { BUILT_IN_FOLDER, builtInCatalogue } from '../../catalogue/built-in.js';
import { emptyCatalogue, summaryOf } from '../../catalogue/catalogue.js';
import { extendCatalogue } from '../../catalogue/load/extend.js';
import { unknown } from '../../catalogue/load/problems.js';
import { formatProblem } from '../../catalogue/load/yaml.js';
import type { CatalogueFile } from '../../catalogue/types.js';
import { catalogueWarnings, checkCatalogue } from '../../diagnosis/check-examples.js';
import { plural } from '../../support/numbers.js';
import { settingsFrom } from '../../triage/settings/settings.js';
import { catalogueFilesAt } from '../catalogue-files.js';
import { openCatalogue } from '../catalogue-option.js';
import { entriesBeside, settingsFileAt } from '../settings.js';
import { UsageError } from '../usage-error.js';

export interface CatalogueOptions {
  catalogue: string[];
  config?: string;
  json?: boolean;
}

/** With neither a path nor `--config`, checks the built-in catalogue's own files. */
export function check(paths: string[], options: CatalogueOptions): void {
  const given = [...paths, ...options.catalogue];
  const config = options.config === undefined ? undefined : settingsFileAt(options.config);
  const isBuiltIn = given.length === 0 && !config;
  const base = isBuiltIn ? emptyCatalogue() : builtInCatalogue();
  const files = isBuiltIn ? builtInFiles() : [...entriesBeside(options.config, given), ...catalogueFilesAt(given)];
  const problems = [
    ...(config ? settingsFrom({ config, folders: [] }, extendCatalogue(base, files).catalogue).problems : []),
    ...checkCatalogue(base, files),
  ];
  const warnings = catalogueWarnings(base, files).map((each) =>
    formatProblem({ ...each, message: `warning: ${each.message}` }),
  );
  if (problems.length > 0) process.exitCode = 1;

  if (options.json) {
    for (const warning of warnings) console.error(warning);
    return console.log(JSON.stringify(problems));
  }
  const summary = [
    `${plural(files.length + (config ? 1 : 0), 'file')} checked`,
    plural(problems.length, 'problem'),
    ...(warnings.length > 0 ? [plural(warnings.length, 'warning')] : []),
  ];
  console.log([...warnings, ...problems.map(formatProblem), summary.join(', ')].join('\n'));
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
