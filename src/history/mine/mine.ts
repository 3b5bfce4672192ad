import type { Catalogue } from '../../catalogue/catalogue.js';
import { diagnosePosts } from '../../diagnosis/diagnose.js';
import { unknownErrors } from '../../diagnosis/unknown-errors.js';
import { readReport } from '../../read/report.js';
import { cached } from '../../support/caching.js';
import type { PastIssue } from '../types.js';
import { ErrorGroup } from './error-group.js';

/** The errors that no entry matches and that two or more issues show, most frequent first. */
export async function mineErrors(issues: AsyncIterable<PastIssue>, catalogue: Catalogue): Promise<ErrorGroup[]> {
  const groups = new Map<string, ErrorGroup>();
  const seen = new Set<string>();
  for await (const issue of issues) {
    if (isRepeat(issue, seen)) continue;
    const errors = unknownErrors(readReport([issue], catalogue.vocabulary), catalogue);
    if (errors.length === 0) continue;
    const diagnosis = diagnosePosts([issue], catalogue);
    for (const error of errors) {
      cached(groups, error.signature, () => new ErrorGroup(error)).add(error, issue, diagnosis);
    }
  }
  return [...groups.values()]
    .filter((group) => group.issues.length > 1 && group.hasUnanswered)
    .sort((a, b) => b.issues.length - a.issues.length);
}

/** Exports that were joined, or paged while issues came in, hold some issues twice. */
function isRepeat({ url, number, title }: PastIssue, seen: Set<string>): boolean {
  if (url === undefined && number === undefined) return false;
  const key = url ?? `${number} ${title}`;
  const repeat = seen.has(key);
  seen.add(key);
  return repeat;
}
