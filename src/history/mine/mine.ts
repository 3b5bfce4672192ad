import type { Catalogue } from '../../catalogue/catalogue.js';
import { isOwnFrame, ownPackage } from '../../decide/tracker.js';
import { diagnosePosts } from '../../diagnosis/diagnose.js';
import { unknownErrors } from '../../diagnosis/unknown-errors.js';
import type { Report } from '../../read/report.js';
import { cached } from '../../support/caching.js';
import { linkTo } from '../sources/issue.js';
import type { PastIssue } from '../types.js';
import { Background, type Versions } from './background.js';
import { ErrorGroup } from './error-group.js';

/** The root failures that no entry matches and that two or more issues show, most frequent first. */
export async function mineErrors(issues: AsyncIterable<PastIssue>, catalogue: Catalogue): Promise<ErrorGroup[]> {
  const groups = new Map<string, ErrorGroup>();
  const background = new Background();
  const seen = new Set<string>();
  for await (const issue of issues) {
    if (isRepeat(issue, seen)) continue;
    const { report, findings } = diagnosePosts([issue], catalogue, { tracker: { repository: issue.repository } });
    const time = issue.createdAt ?? issue.number;
    const installed = installedIn(report);
    background.add(time, installed);

    const [error] = unknownErrors(report, catalogue);
    if (!error) continue;
    const versions = new Map([...installed].filter(([name]) => mayMatter(name, issue, report, catalogue)));
    const answered = findings.some((finding) => !finding.symptom);
    const group = cached(groups, error.signature, () => new ErrorGroup(error, background));
    group.add({ error, link: linkTo(issue), time, versions, answered });
  }
  return [...groups.values()]
    .filter((group) => group.issues.length > 1 && group.hasUnanswered)
    .sort((a, b) => b.issues.length - a.issues.length);
}

/** Cloned, since a slice of a string keeps the issue's whole body in memory. */
function installedIn({ environment }: Report): Versions {
  const facts = environment.versions.filter(({ role }) => role === 'installed');
  return structuredClone(new Map(facts.map(({ name, version }) => [name, version])));
}

/** Issues from one month share the release of every small library, so only these packages count. */
function mayMatter(name: string, { repository }: PastIssue, { failures }: Report, catalogue: Catalogue): boolean {
  const { packages } = catalogue.vocabulary;
  return (
    packages.nameOf(name) !== undefined ||
    name === ownPackage({ repository }, packages) ||
    (failures.main?.frames.some((frame) => isOwnFrame(frame, name)) ?? false)
  );
}

/** Exports that were joined, or paged while issues came in, hold some issues twice. */
function isRepeat({ url, number, title }: PastIssue, seen: Set<string>): boolean {
  if (url === undefined && number === undefined) return false;
  const key = url ?? `${number} ${title}`;
  const repeat = seen.has(key);
  seen.add(key);
  return repeat;
}
