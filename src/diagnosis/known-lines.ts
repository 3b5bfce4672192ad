import type { Catalogue } from '../catalogue/catalogue.js';
import type { Report } from '../read/report.js';
import type { Line } from '../read/text/types.js';
import { findCandidates } from '../rules/candidates.js';
import { Scope } from '../rules/scope.js';

/** The lines that the catalogue knows: the errors of entries whose conditions hold, and start-up noise. */
export function matchedLines(report: Report, catalogue: Catalogue): Set<Line> {
  const known = findCandidates(report, Scope.of(report, catalogue), () => true).filter(
    ({ entry, occurrences }) => entry.errors.length > 0 && (entry.noise ?? occurrences.length > 0),
  );
  return new Set(known.flatMap(({ matches }) => matches).flatMap((match) => match.lines));
}
