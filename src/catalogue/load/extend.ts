import { formatCount } from '../../support/numbers.js';
import { runAtOnce, runInTurns, type Steps } from '../../support/turns.js';
import { Catalogue, emptyCatalogue, mergeData } from '../catalogue.js';
import { isSignal, patternsIn } from '../contents.js';
import { MAX_FILE_SIZE, MAX_SIZE_OF_100_FILES } from '../limits.js';
import { outlining } from '../patterns/outline.js';
import type { CatalogueData, CatalogueFile, Entry, Problem, TextPattern } from '../types.js';
import { linkChecker } from './links.js';
import { PatternChecks, sizeOfPattern } from './pattern-checks.js';
import { firstProblems, type UnplacedProblem } from './problems.js';
import { schemaFor } from './schema.js';
import { Validator } from './validate.js';
import { TOO_LARGE } from './weigh.js';
import { lineFinder, parsingYaml } from './yaml.js';

export interface Extension {
  catalogue: Catalogue;
  problems: Problem[];
  /** The entries of the files that were taken. */
  added: Entry[];
  /** The file of each added entry, by id. */
  origins: ReadonlyMap<string, CatalogueFile>;
  /** The files that were taken, each with what it defines. */
  parts: readonly { file: CatalogueFile; data: CatalogueData }[];
}

interface Part {
  file: CatalogueFile;
  data: CatalogueData;
  patterns: TextPattern[];
}

/** Adds files to a catalogue. A broken file is reported and skipped, and the rest work. */
export function extendCatalogue(base: Catalogue, files: readonly CatalogueFile[]): Extension {
  return runAtOnce(extend(base, files));
}

/** The same for a server, which must go on answering while a repository's files load. */
export function extendCatalogueInTurns(base: Catalogue, files: readonly CatalogueFile[]): Promise<Extension> {
  return runInTurns(extend(base, files));
}

/** Gives each problem its line. */
export function locate(file: CatalogueFile, found: readonly UnplacedProblem[]): Problem[] {
  if (found.length === 0) return [];
  const lineOf = lineFinder(file);
  const distinct = new Map(found.map((problem) => [problem.message + String(problem.at), problem]));
  return [...distinct.values()].map(({ at, message }) => ({ path: file.path, line: lineOf(at), message }));
}

function* extend(base: Catalogue, files: readonly CatalogueFile[]): Steps<Extension> {
  const problems: Problem[] = [];
  const builtIn = base === emptyCatalogue();
  const { parts, whole } = yield* validParts(base, yield* parseFiles(files, problems), problems);
  const added = parts.flatMap((part) => part.data.entries);
  for (const entry of added) entry.builtIn = builtIn;

  // A bad link costs a redundant finding at worst, so its entry stays.
  const checkLinks = linkChecker(whole);
  for (const { file, data } of parts) {
    for (const entry of data.entries) problems.push(...locate(file, firstProblems(checkLinks(entry))));
    yield;
  }

  const origins = new Map(parts.flatMap(({ file, data }) => data.entries.map((entry) => [entry.id, file] as const)));
  if (parts.length === 0) return { catalogue: base, problems, added, origins, parts };
  const patterns = parts.flatMap((part) => part.patterns);
  const outline = yield* outlining(whole, patterns, builtIn ? undefined : base.outline);
  yield;
  return { catalogue: new Catalogue(whole, outline), problems, added, origins, parts };
}

function* parseFiles(files: readonly CatalogueFile[], problems: Problem[]): Steps<Part[]> {
  const maxSize = MAX_SIZE_OF_100_FILES * Math.max(1, files.length / 100);
  const paths = new Map<string, string>();
  const parts: Part[] = [];
  let total = 0;
  for (const file of files) {
    yield;
    const refuse = (message: string): void => void problems.push({ path: file.path, line: 1, message });
    if (total > maxSize) {
      refuse(`skipped: the files before it are together larger than ${formatCount(maxSize)} characters`);
      continue;
    }

    const { value: data, problems: found, size } = yield* parsingYaml(file, schemaFor);
    problems.push(...found);
    const patterns = data ? patternsIn(data).flatMap((pattern) => (isSignal(pattern) ? [] : [pattern])) : [];
    const fullSize = patterns.reduce((sum, pattern) => sum + sizeOfPattern(pattern), size);
    total += fullSize > MAX_FILE_SIZE ? Math.min(size, MAX_FILE_SIZE) : fullSize;
    if (!data) continue;

    const taken = data.entries.find(({ id }) => paths.has(id))?.id;
    if (fullSize > MAX_FILE_SIZE) refuse(`${TOO_LARGE} once its patterns are compiled`);
    else if (taken) {
      problems.push(
        ...locate(file, [{ at: taken, message: `duplicate id "${taken}": ${paths.get(taken)} has it too` }]),
      );
    } else {
      for (const { id } of data.entries) paths.set(id, file.path);
      parts.push({ file, data, patterns });
    }
  }
  return parts;
}

/** Skipping a file takes its definitions away from the others, so this checks again until all that is left holds. */
function* validParts(
  base: Catalogue,
  parsed: Part[],
  problems: Problem[],
): Steps<{ parts: Part[]; whole: CatalogueData }> {
  // Compiling is the slow part of checking, so it is done first, one pattern to a step.
  const checks = new PatternChecks();
  for (const pattern of parsed.flatMap((part) => part.patterns)) {
    checks.of(pattern);
    yield;
  }

  const entries = parsed.flatMap((part) => part.data.entries);
  let parts = parsed;
  for (;;) {
    const whole = mergeData([base.data, ...parts.map((part) => part.data)]);
    yield;
    const validator = new Validator(whole, entries, checks);
    const valid: Part[] = [];
    for (const part of parts) {
      yield;
      const found = validator.check(part.data);
      if (found.length === 0) valid.push(part);
      yield;
      problems.push(...locate(part.file, found));
    }
    if (valid.length === parts.length) return { parts, whole };
    parts = valid;
  }
}
