// Would an answer be welcome? Gives each candidate whose conditions hold a confidence.

import type { Report } from '../read/report.js';
import type { Candidate } from '../rules/candidates.js';
import type { Scope } from '../rules/scope.js';
import { confidenceIn, reasonsFor, WEIGHTS } from './model.js';
import { placementOf } from './placement.js';
import { ownPackage, type Tracker } from './tracker.js';
import type { CandidateInPost } from './types.js';
import { vetoOf } from './vetoes.js';

export interface Judgement {
  /** From 0 to 1. It is 0 only after a veto, which no threshold lifts. */
  confidence: number;
  /** Put into words only when someone asks. */
  reasons: () => string;
}

export type Judged = Candidate & Judgement;

export function placeCandidates(
  candidates: readonly Candidate[],
  report: Report,
  scope: Scope,
  tracker: Tracker,
): CandidateInPost[] {
  const viable = candidates.filter(({ objection }) => !objection);
  return viable.map((candidate) => ({
    candidate,
    placement: placementOf(candidate, report),
    rivals: viable.filter((other) => other !== candidate),
    report,
    scope,
    ownPackage: ownPackage(tracker, scope.catalogue.vocabulary.packages),
  }));
}

export function judge(subject: CandidateInPost): Judged {
  const veto = vetoOf(subject);
  if (veto !== undefined) return { ...subject.candidate, confidence: 0, reasons: () => veto };
  const confidence = Math.max(0.01, Math.round(100 * confidenceIn(subject, WEIGHTS)) / 100);
  return { ...subject.candidate, confidence, reasons: () => reasonsFor(subject, WEIGHTS) };
}
