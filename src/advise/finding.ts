// Turns a chosen candidate into the words for this reporter.

import type { Entry, Workaround } from '../catalogue/types.js';
import { evidenceOf } from '../match/evidence.js';
import { satisfies } from '../read/environment/compare.js';
import type { Candidate } from '../rules/candidates.js';
import type { Scope } from '../rules/scope.js';
import { cached } from '../support/caching.js';
import { own } from '../support/own.js';
import { requirementsOf } from './commands/pip-lines.js';
import { failingCode } from './failing-code.js';
import { fillGoal } from './installs/plan.js';
import { familyOf } from './installs/releases.js';
import type { Finding, InstallPolicy } from './types.js';
import { chooseWorkarounds } from './workarounds.js';

const MAX_DETAILS = 6;

export type FindingWriter = (candidate: Candidate) => Finding;

/** For one post. A candidate's workarounds are planned once, though they are first counted and then shown. */
export function findingWriter(base: Scope, policy?: InstallPolicy): FindingWriter {
  const written = new Map<Entry, Finding>();
  return (candidate) => cached(written, candidate.entry, () => findingOf(candidate, base, policy));
}

/** The candidate may have no occurrence, when a maintainer chose its entry. */
export function findingOf(
  candidate: Pick<Candidate, 'entry' | 'occurrences' | 'matches'>,
  base: Scope,
  policy?: InstallPolicy,
): Finding {
  const { entry, occurrences, matches } = candidate;
  const { catalogue } = base;
  const cause = own(catalogue.data.causes, entry.cause);
  const matched = occurrences[0]?.scope ?? base.with({ cases: entry.let });
  const failing = failingCode(occurrences[0]?.match, base.report.failures);
  const scope = failing.size > 0 ? matched.plus(failing) : matched;

  const { fixedIn, each } = entry;
  const installed = fixedIn && scope.value(fixedIn.package);
  const regression = Boolean(installed && satisfies(installed.text, `>=${fixedIn.version}`));
  const note =
    regression &&
    `This was fixed in ${fixedIn?.package} ${fixedIn?.version}, and you have ${installed?.markdown}, so it may have come back.`;
  const missing = entry.ask.filter((name) => !scope.knows(name));
  const details = new Set(
    each === undefined ? [] : occurrences.flatMap((occurrence) => occurrence.scope.fill(each)?.markdown ?? []),
  );
  const shown = entry.errors.length > 0 ? occurrences.flatMap(({ match }) => match ?? []) : matches.slice(0, 1);

  return {
    id: entry.id,
    cause: entry.cause,
    heading: regression
      ? 'Possible regression'
      : (cause?.heading ?? (missing.length > 0 ? 'Possible cause' : 'Likely cause')),
    title: scope.choose(entry.title)?.markdown ?? cause?.meaning ?? entry.cause,
    explanation: [scope.choose(entry.explanation)?.markdown, note].filter(Boolean).join(' '),
    details: details.size > 1 ? [...details].slice(0, MAX_DETAILS) : [],
    ...chooseWorkarounds(workaroundsOf(entry, regression, scope), scope, policy),
    evidence: evidenceOf(shown),
    versions: [...new Set([...matched.consulted(), ...scope.consulted()])],
    sources: entry.sources,
    missing,
    symptom: cause?.symptom === true,
    regression,
  };
}

/** What to say of a cause when a maintainer names it and none of its entries matches. */
export function generalAdvice(name: string, base: Scope, policy?: InstallPolicy): Finding | undefined {
  const cause = own(base.catalogue.data.causes, name);
  if (!cause) return undefined;
  const entry: Entry = {
    id: `cause/${name}`,
    cause: name,
    title: [],
    explanation: [],
    errors: [],
    let: {},
    explains: [],
    yieldsTo: [],
    ask: [],
    // A cause with one entry, as a repository's own often has, needs no advice written twice.
    workarounds:
      cause.advice ??
      base.catalogue.entries.filter((other) => other.cause === name).flatMap((other) => other.workarounds),
    sources: [],
    examples: { match: [], nearMiss: [] },
  };
  return findingOf({ entry, occurrences: [], matches: [] }, base, policy);
}

/** A fixed bug: upgrade first, unless the reporter has the fix, who is never told to. */
function workaroundsOf({ fixedIn, workarounds }: Entry, regression: boolean, scope: Scope): Workaround[] {
  if (!fixedIn) return workarounds;
  const { package: name, version, install, run } = fixedIn;
  const upgrade = { text: `Upgrade to ${name} ${version} or later, which has the fix.`, install, run };
  if (!regression) return [upgrade, ...workarounds];
  const family = familyOf(name, scope.catalogue);
  return workarounds.filter((workaround) => !installedBy(workaround, scope).some((item) => family.includes(item)));
}

function installedBy({ install, run = '' }: Workaround, scope: Scope): string[] {
  const planned = (install && fillGoal(install, scope)?.requirements) ?? [];
  return [...planned, ...requirementsOf(scope.fill(run)?.text ?? '')].map(({ name }) => name);
}
