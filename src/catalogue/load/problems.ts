// A mistake in a file, before its line is known.

import { closest } from 'fastest-levenshtein';
import { abridged, MAX_PROBLEMS_IN_A_FILE } from '../limits.js';

export type Path = readonly PropertyKey[];

export interface UnplacedProblem {
  /** The key or the value in the file that it is about, or the path of keys to it. */
  at: string | Path;
  message: string;
}

/** Far more names than any real catalogue has of one kind. */
const MAX_NAMES_COMPARED = 3000;

export function unknown(kind: string, name: string, known: readonly string[]): UnplacedProblem {
  const shown = abridged(name);
  const nearest = known.length > 0 ? ` (the nearest is "${closest(shown, known.slice(0, MAX_NAMES_COMPARED))}")` : '';
  return { at: name, message: `unknown ${kind} "${shown}"${nearest}` };
}

/** As many as are worth reading. The rest are never worked out, if `found` is a generator. */
export function firstProblems<Found extends UnplacedProblem>(found: Iterable<Found>): Found[] {
  const problems: Found[] = [];
  for (const problem of found) {
    if (problems.length === MAX_PROBLEMS_IN_A_FILE) {
      return [
        ...problems,
        { ...problem, message: `more problems follow; only the first ${problems.length} are shown` },
      ];
    }
    problems.push(problem);
  }
  return problems;
}
