// Turns labelled posts into samples for the fit, and scores weights on posts through the product's own selection.

import { findingWriter } from '../../src/advise/finding.js';
import type { Catalogue } from '../../src/catalogue/catalogue.js';
import { placeCandidates, placePost } from '../../src/decide/judge.js';
import { type Input, inputsOfCandidate, inputsOfPost, probability, type Weights } from '../../src/decide/model.js';
import { select } from '../../src/decide/select.js';
import { vetoOf } from '../../src/decide/vetoes.js';
import { workaroundCount } from '../../src/diagnosis/diagnose.js';
import { readReport } from '../../src/read/report.js';
import { type Candidate, findCandidates } from '../../src/rules/candidates.js';
import { Scope } from '../../src/rules/scope.js';
import type { LabelledPost } from './posts.js';
import type { Sample } from './regression.js';

/** A post that has been read and matched, so that only the model is left to run. */
export interface Trial {
  post: LabelledPost;
  /** The inputs that all its candidates have. */
  shared: Input[];
  /** Those that no veto stops. */
  candidates: { candidate: Candidate; inputs: Input[] }[];
}

export function trialOf(post: LabelledPost, catalogue: Catalogue): Trial {
  const report = readReport([post], catalogue.vocabulary);
  const onTracker = placePost(report, post, catalogue.vocabulary.packages);
  const shared = inputsOfPost(onTracker);
  if (post.set === 'stances') {
    const regression: Input[] = onTracker.ownRegression
      ? [{ group: 'features', name: 'own-regression', value: 1 }]
      : [];
    return { post, shared: [...shared, ...regression], candidates: [] };
  }
  const scope = Scope.of(report, catalogue);
  const placed = placeCandidates(
    findCandidates(report, scope, () => true),
    scope,
    post,
    workaroundCount(findingWriter(scope)),
  );
  const open = placed.filter((subject) => vetoOf(subject) === undefined);
  return {
    post,
    shared,
    candidates: open.map((subject) => ({
      candidate: subject.candidate,
      inputs: [...inputsOfCandidate(subject), ...shared],
    })),
  };
}

/** An answer on which maintainers would differ offends nobody, but is not asked for. */
const TARGETS = { answer: 1, either: 0.6, quiet: 0 };
const SET_WEIGHTS = { backlog: 1, stances: 0.5, reports: 2, threads: 2, core: 4, examples: 0.3 };
/** Stands for all that a post with no candidate lacks. It is dropped from the fitted weights. */
export const NO_CANDIDATE: Input = { group: 'features', name: 'no-candidate', value: 5 };

export function samplesOf({ post, shared, candidates }: Trial): Sample<Input>[] {
  if (post.set === 'stances')
    return [{ inputs: [NO_CANDIDATE, ...shared], target: TARGETS[post.verdict], weight: SET_WEIGHTS.stances }];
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
