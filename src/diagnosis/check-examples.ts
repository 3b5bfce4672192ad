// `dejabug catalogue check`. It sits here because an entry's examples say what the comment must contain.

import { renderFindings } from '../advise/comment/render.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { extendCatalogue, locate } from '../catalogue/load/extend.js';
import { testsThatNeverHold } from '../catalogue/load/never-holds.js';
import type { UnplacedProblem } from '../catalogue/load/problems.js';
import type { CatalogueFile, Entry, Example, Problem } from '../catalogue/types.js';
import { LimitError } from '../support/limit-error.js';
import { diagnosePosts } from './diagnose.js';
import { guardTester } from './untested-guards.js';

/** Validates the files and runs their entries' examples against the whole catalogue. */
export function checkCatalogue(base: Catalogue, files: readonly CatalogueFile[]): Problem[] {
  const { catalogue, problems, parts } = extendCatalogue(base, files);
  const failures = parts.flatMap(({ file, data }) =>
    locate(
      file,
      data.entries.flatMap((entry) => withinLimits(entry, () => problemsOf(entry, catalogue))),
    ),
  );
  return [...problems, ...failures];
}

/** What is allowed in the files, but probably not what their author meant. */
export function catalogueWarnings(base: Catalogue, files: readonly CatalogueFile[]): Problem[] {
  const { catalogue, parts } = extendCatalogue(base, files);
  const untestedIn = guardTester(catalogue);
  const guardWarnings = (entry: Entry): UnplacedProblem[] =>
    untestedIn(entry).map(({ path }) => ({
      at: path,
      message: `no example tests this "${path[0]}": add a near miss that nothing else stops`,
    }));
  return parts.flatMap(({ file, data }) =>
    locate(file, [
      ...testsThatNeverHold(data, catalogue.data),
      ...data.entries.flatMap((entry) => withinLimits(entry, () => guardWarnings(entry))),
    ]),
  );
}

function withinLimits(entry: Entry, runExamples: () => UnplacedProblem[]): UnplacedProblem[] {
  try {
    return runExamples();
  } catch (error) {
    if (error instanceof LimitError) return [{ at: entry.id, message: `an example is past a limit: ${error.message}` }];
    throw error;
  }
}

function problemsOf(entry: Entry, catalogue: Catalogue): UnplacedProblem[] {
  const { match, nearMiss } = entry.examples;
  if (match.length === 0) return [{ at: entry.id, message: 'an entry needs an example under "examples: match"' }];
  return [
    ...match.flatMap((example) =>
      problemsOfMatch(example, entry, catalogue).map((message) => ({ at: placeOf(example), message })),
    ),
    ...nearMiss
      .filter((example) => outcome(example, entry, catalogue).comment !== undefined)
      .map((example) => ({ at: placeOf(example), message: 'this near miss matches' })),
  ];
}

function problemsOfMatch(example: Example, entry: Entry, catalogue: Catalogue): string[] {
  const { comment, reason } = outcome(example, entry, catalogue);
  if (comment === undefined) return [`this example does not match: ${reason}`];
  const has = (text: string): boolean => comment.toLowerCase().includes(text.toLowerCase());
  return [
    ...(example.says ?? []).filter((text) => !has(text)).map((text) => `this example's comment does not say "${text}"`),
    ...(example.never ?? []).filter(has).map((text) => `this example's comment says "${text}"`),
  ];
}

/** The comment's unfolded part if the entry speaks, or else why it doesn't. */
function outcome(example: Example, entry: Entry, catalogue: Catalogue): { comment?: string; reason?: string } {
  // A built-in entry's examples test its facts. Whether it speaks is the model's part, which is measured on backlogs.
  const diagnosis = diagnosePosts([example], catalogue, entry.builtIn ? { threshold: 0 } : {});
  const finding = (entry.hint ? diagnosis.hints : diagnosis.findings).find(({ id }) => id === entry.id);
  if (finding) return { comment: renderFindings([finding], diagnosis).split('<details>')[0] };
  const fallback = entry.errors.length > 0 ? 'none of the errors is in it' : '"when" does not hold';
  return { reason: diagnosis.verdicts().find(({ id }) => id === entry.id)?.reason ?? fallback };
}

function placeOf({ title = '', body }: Example): string {
  return body || title;
}
