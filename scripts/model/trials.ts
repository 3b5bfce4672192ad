// Turns labelled posts into samples for the fit, and scores weights on posts through the product's own selection.

import type { Catalogue } from '../../src/catalogue/catalogue.js';
import { placeCandidates } from '../../src/decide/judge.js';
import { type Input, inputsOf, probability, type Weights } from '../../src/decide/model.js';
import { select } from '../../src/decide/select.js';
import { vetoOf } from '../../src/decide/vetoes.js';
import { readReport } from '../../src/read/report.js';
import { type Candidate, findCandidates } from '../../src/rules/candidates.js';
import { Scope } from '../../src/rules/scope.js';
import type { LabelledPost } from './posts.js';
import type { Sample } from './regression.js';

/** A post that has been read and matched, so that only the model is left to run. */
export interface Trial {
  post: LabelledPost;
  /** Those that no veto stops. */
  candidates: { candidate: Candidate; inputs: Input[] }[];
}

export function trialOf(post: LabelledPost, catalogue: Catalogue): Trial {
  const report = readReport([post], catalogue.vocabulary);
  const scope = Scope.of(report, catalogue);
  const placed = placeCandidates(
    findCandidates(report, scope, () => true),
    report,
    scope,
    post,
  );
  const open = placed.filter((subject) => vetoOf(subject) === undefined);
  return { post, candidates: open.map((subject) => ({ candidate: subject.candidate, inputs: inputsOf(subject) })) };
}

/** An answer on which maintainers would differ offends nobody, but is not asked for. */
const TARGETS = { answer: 1, either: 0.8, quiet: 0 };
const SET_WEIGHTS = { backlog: 1, reports: 1, threads: 1, examples: 0.3 };

export function samplesOf({ post, candidates }: Trial): Sample[] {
  // An example is about its own entry, and says nothing of the others that match it.
  const judged = candidates.filter(
    ({ candidate }) => post.set !== 'examples' || post.causes.includes(candidate.entry.cause),
  );
  return judged.map(({ candidate, inputs }) => ({
    inputs,
    target: post.causes.includes(candidate.entry.cause) ? TARGETS[post.verdict] : 0,
    weight: SET_WEIGHTS[post.set] / Math.sqrt(judged.length),
  }));
}

/** The causes that would be posted, best first. */
export function causesPosted({ candidates }: Trial, weights: Weights, catalogue: Catalogue): string[] {
  const judged = candidates.map(({ candidate, inputs }) => ({
    ...candidate,
    confidence: probability(inputs, weights),
    reasons: () => '',
  }));
  return select(judged, weights.threshold, catalogue).findings.map(({ entry }) => entry.cause);
}
