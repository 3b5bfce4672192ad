// `dejabug catalogue check`. It sits here because an entry's examples say what the comment must contain.

import { renderFindings } from '../advise/comment/render.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { extendCatalogue, locate } from '../catalogue/load/extend.js';
import type { UnplacedProblem } from '../catalogue/load/problems.js';
import type { CatalogueFile, Entry, Example, Problem } from '../catalogue/types.js';
import { diagnosePosts } from './diagnose.js';
import { untestedGuards } from './untested-guards.js';

/** Validates the files and runs their entries' examples against the whole catalogue. */
export function checkCatalogue(base: Catalogue, files: readonly CatalogueFile[]): Problem[] {
  const { catalogue, problems, added, origins } = extendCatalogue(base, files);
  const failures = added.flatMap((entry) => {
    const file = origins.get(entry.id);
    return file ? locate(file, problemsOf(entry, catalogue)) : [];
  });
  return [...problems, ...failures];
}

/** What is allowed in the files, but probably not what their author meant. */
export function catalogueWarnings(base: Catalogue, files: readonly CatalogueFile[]): Problem[] {
  const { catalogue, added, origins } = extendCatalogue(base, files);
  return untestedGuards(catalogue, added).flatMap(({ id, path }) => {
    const file = origins.get(id);
    const message = `no example tests this "${path[0]}": add a near miss that nothing else stops`;
    return file ? locate(file, [{ at: path, message }]) : [];
  });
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
