import { runAtOnce, runInTurns, type Steps } from '../../support/turns.js';
import { Catalogue, emptyCatalogue, mergeData } from '../catalogue.js';
import type { CatalogueData, CatalogueFile, Entry, Problem } from '../types.js';
import { linkChecker } from './links.js';
import { schemaFor } from './schema.js';
import { type UnplacedProblem, Validator } from './validate.js';
import { lineOf, parseYaml } from './yaml.js';

export interface Extension {
  catalogue: Catalogue;
  problems: Problem[];
  /** The entries of the files that were taken. */
  added: Entry[];
  /** The file of each added entry, by id. */
  origins: ReadonlyMap<string, CatalogueFile>;
}

interface Part {
  file: CatalogueFile;
  data: CatalogueData;
}

/** Adds files to a catalogue. A broken file is reported and skipped, and the rest work. */
export function extendCatalogue(base: Catalogue, files: readonly CatalogueFile[]): Extension {
  return runAtOnce(extend(base, files));
}

/** The same for a server, which must go on answering while a repository's files load. */
export function extendCatalogueInTurns(base: Catalogue, files: readonly CatalogueFile[]): Promise<Extension> {
  return runInTurns(extend(base, files));
}

function* extend(base: Catalogue, files: readonly CatalogueFile[]): Steps<Extension> {
  const problems: Problem[] = [];
  let parts = yield* parseFiles(files, problems);
  const entries = parts.flatMap((part) => part.data.entries);
  for (const entry of entries) entry.builtIn = base === emptyCatalogue();

  // Skipping a file takes its definitions away from the others, so check again until all that is left holds.
  let whole: CatalogueData;
  let before: number;
  do {
    before = parts.length;
    whole = mergeData([base.data, ...parts.map((part) => part.data)]);
    const validator = new Validator(whole, entries);
    parts = parts.filter(({ file, data }) => {
      const found = validator.check(data);
      problems.push(...locate(file, found));
      return found.length === 0;
    });
  } while (parts.length < before);

  // A bad link costs a redundant finding at worst, so its entry stays.
  const checkLinks = linkChecker(whole);
  for (const { file, data } of parts) problems.push(...locate(file, data.entries.flatMap(checkLinks)));

  return {
    catalogue: parts.length > 0 ? new Catalogue(whole) : base,
    problems,
    added: parts.flatMap((part) => part.data.entries),
    origins: new Map(parts.flatMap(({ file, data }) => data.entries.map((entry) => [entry.id, file] as const))),
  };
}

export function locate(file: CatalogueFile, found: readonly UnplacedProblem[]): Problem[] {
  const distinct = new Map(found.map((problem) => [problem.message + String(problem.at), problem]));
  return [...distinct.values()].map(({ at, message }) => ({ path: file.path, line: lineOf(file, at), message }));
}

function* parseFiles(files: readonly CatalogueFile[], problems: Problem[]): Steps<Part[]> {
  const paths = new Map<string, string>();
  const parts: Part[] = [];
  for (const file of files) {
    yield;
    const { value: data, problems: found } = parseYaml(file, schemaFor);
    problems.push(...found);
    if (!data) continue;

    const taken = data.entries.find(({ id }) => paths.has(id))?.id;
    if (taken) {
      problems.push(
        ...locate(file, [{ at: taken, message: `duplicate id "${taken}": ${paths.get(taken)} has it too` }]),
      );
      continue;
    }
    for (const { id } of data.entries) paths.set(id, file.path);
    parts.push({ file, data });
  }
  return parts;
}
