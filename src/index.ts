// The library. Everything exported here is a promise to keep, so it is little.

import { builtInCatalogue } from './catalogue/built-in.js';
import type { Catalogue } from './catalogue/catalogue.js';
import { extendCatalogue } from './catalogue/load/extend.js';
import { readCatalogueFiles } from './catalogue/load/files.js';
import { formatProblem } from './catalogue/load/yaml.js';
import { diagnose as diagnoseWith, type DiagnosisJson as Diagnosis, type Issue } from './diagnosis/json.js';

export type { Catalogue, Diagnosis, Issue };
export { app } from './server/app.js';

export interface DiagnoseOptions {
  /** From `loadCatalogue`. The built-in one by default. */
  catalogue?: Catalogue;
}

/** Diagnoses one report. It does no I/O beyond reading the built-in catalogue once, and refuses more than 10 MB. */
export function diagnose(issue: Issue, options: DiagnoseOptions = {}): Diagnosis {
  return diagnoseWith(issue, { catalogue: options.catalogue });
}

/** The built-in catalogue with the entries of these files and folders. Throws, with file and line, if one is broken. */
export function loadCatalogue(paths: string | readonly string[] = []): Catalogue {
  const { catalogue, problems } = extendCatalogue(builtInCatalogue(), readCatalogueFiles([paths].flat()));
  if (problems.length > 0) throw new Error(problems.map(formatProblem).join('\n'));
  return catalogue;
}
