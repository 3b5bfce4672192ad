// Would an answer be welcome? Gives each candidate whose conditions hold a confidence.

import type { Packages } from '../read/environment/packages.js';
import type { Report } from '../read/report.js';
import { accountOf } from '../read/statements/account.js';
import type { Candidate } from '../rules/candidates.js';
import type { Scope } from '../rules/scope.js';
import { isOnlyClue } from './candidate-features.js';
import { inputsOfCandidate, inputsOfPost, probability, reasonsFor, WEIGHTS } from './model.js';
import { placementOf } from './placement.js';
import { ownPackage, showsOwnRegression, type Tracker } from './tracker.js';
import type { CandidateInPost, PostOnTracker } from './types.js';
import { vetoOf } from './vetoes.js';

export interface Judged extends Candidate {
  /** From 0 to 1. It is 0 only after a veto, which no threshold lifts. */
  confidence: number;
  /** Put into words only when someone asks. */
  reasons: () => string;
}

/** Counts a candidate's workarounds. Choosing them is the next stage's work, so the caller supplies it. */
export type WorkaroundCount = (candidate: Candidate) => ReturnType<CandidateInPost['workarounds']>;

/** A maintainer who wrote an entry wants it said. */
const OWN_ENTRY = 0.99;

export function placePost(report: Report, tracker: Tracker, packages: Packages): PostOnTracker {
  const name = ownPackage(tracker, packages);
  return {
    report,
    title: report.lines.find(({ kind }) => kind === 'title')?.text ?? '',
    account: accountOf(report.lines),
    ownPackage: name,
    ownRegression: name !== undefined && showsOwnRegression(report, name, packages),
  };
}

/** The candidates whose conditions hold, each with its surroundings. */
export function placeCandidates(
  candidates: readonly Candidate[],
  scope: Scope,
  tracker: Tracker,
  count: WorkaroundCount,
): CandidateInPost[] {
  const { report, catalogue } = scope;
  const placed = candidates.flatMap((candidate) =>
    candidate.objection ? [] : { candidate, placement: placementOf(candidate, report) },
  );
  if (placed.length === 0) return [];
  const post = placePost(report, tracker, catalogue.vocabulary.packages);
  return placed.map((one) => {
    const rivals = placed.filter((other) => other !== one);
    return { ...one, post, scope, rivals, workarounds: () => count(one.candidate) };
  });
}

export function judge(subjects: readonly CandidateInPost[]): Judged[] {
  const shared = subjects[0] ? inputsOfPost(subjects[0].post) : [];
  return subjects.map((subject) => {
    const { candidate } = subject;
    const veto = vetoOf(subject);
    if (veto !== undefined) return { ...candidate, confidence: 0, reasons: () => veto };
    if (!candidate.entry.builtIn && !isOnlyClue(subject)) {
      return { ...candidate, confidence: OWN_ENTRY, reasons: () => "for: it is this repository's own entry" };
    }
    const inputs = [...inputsOfCandidate(subject), ...shared];
    const confidence = Math.max(0.01, Math.round(100 * probability(inputs, WEIGHTS)) / 100);
    return { ...candidate, confidence, reasons: () => reasonsFor(inputs, WEIGHTS) };
  });
}
