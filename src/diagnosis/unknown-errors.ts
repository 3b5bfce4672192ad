// The failures that the catalogue doesn't know, for drafts and for mining.

import type { Catalogue } from '../catalogue/catalogue.js';
import { hasMessage, signatureOf, type SignedError } from '../read/failures/signature.js';
import type { Report } from '../read/report.js';
import { matchedLines } from './known-lines.js';

/** A log of a thousand errors says little about any of them. */
const MAX_FAILURES = 50;

/** The distinct root causes in a report that no entry matches: the main failure first, then in reading order. */
export function unknownErrors(report: Report, catalogue: Catalogue): SignedError[] {
  const { all, main } = report.failures;
  if (!main) return [];
  const others = all.filter(
    (failure) => failure.severity === 'fatal' && failure.line.kind !== 'title' && failure.chain[0] === failure,
  );
  const roots = [main, ...others].filter(({ wrapper }) => !wrapper).slice(0, MAX_FAILURES);

  // By signature, since a log repeats a known error more often than it is matched.
  const matched = matchedLines(report, catalogue);
  const known = new Set(
    all.filter(({ lines }) => lines.some((line) => matched.has(line))).map(({ text }) => signatureOf(text).signature),
  );
  const errors = roots.map(({ text }) => signatureOf(text)).filter((error) => !known.has(error.signature));
  return [...new Map(errors.filter(hasMessage).map((error) => [error.signature, error])).values()];
}
