// Where a candidate's messages stand in the post.

import type { Failure } from '../read/failures/types.js';
import type { Report } from '../read/report.js';
import type { Line } from '../read/text/types.js';
import { type Candidate, showsMatch, telling } from '../rules/candidates.js';

/** `main` is the main failure with its chain, and `fatal` is any other that stopped the program. */
export type Standing = 'title' | 'main' | 'fatal' | 'logged' | 'warning' | 'source' | 'prose' | 'output';

export interface Placement {
  lines: Line[];
  places: ReadonlySet<Standing>;
  /** The reporter pasted it with next to nothing around it, so they picked it out. */
  singledOut: boolean;
}

export function placementOf(candidate: Candidate, { failures, lines: all }: Report): Placement {
  const matches = telling(candidate);
  const lines = matches.flatMap((match) => match.lines);
  const places = new Set(lines.map((line) => placeOf(line, failures)));
  // A log repeats a message, and only its first copy is matched.
  if (failures.main && isShownBy(failures.main, (line) => showsMatch(line, matches))) places.add('main');
  return { lines, places, singledOut: lines.some((line) => standsAlone(line, all)) };
}

/** Whether any line of a failure or of its chain passes the test. */
export function isShownBy({ chain }: Failure, test: (line: Line) => boolean): boolean {
  return chain.some(({ lines }) => lines.some(test));
}

const MAX_EXCERPT_LINES = 3;

function standsAlone(line: Line, lines: readonly Line[]): boolean {
  if (line.kind !== 'output') return false;
  const place = lines.indexOf(line);
  const lengthOf = (side: Line[]): number => [...side, undefined].findIndex((other) => other?.kind !== 'output');
  const above = lines.slice(Math.max(0, place - MAX_EXCERPT_LINES), place).reverse();
  return lengthOf(above) + lengthOf(lines.slice(place + 1, place + 1 + MAX_EXCERPT_LINES)) < MAX_EXCERPT_LINES;
}

function placeOf(line: Line, { all, main, source }: Report['failures']): Standing {
  if (line.kind === 'title') return 'title';
  if (source.has(line)) return 'source';
  const failure = all.find(({ lines }) => lines.includes(line));
  if (failure) return main?.chain.includes(failure) ? 'main' : failure.severity;
  return line.kind === 'output' ? 'output' : 'prose';
}
