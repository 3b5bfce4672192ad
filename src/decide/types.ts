import type { Report } from '../read/report.js';
import type { Candidate } from '../rules/candidates.js';
import type { Scope } from '../rules/scope.js';
import type { Placement } from './placement.js';

/** One candidate in one post: all that the model and the vetoes look at. */
export interface CandidateInPost {
  candidate: Candidate;
  placement: Placement;
  /** The post's other candidates whose conditions hold. */
  rivals: readonly Candidate[];
  report: Report;
  scope: Scope;
  /** The package of the project on whose tracker the post stands, if that is known. */
  ownPackage: string | undefined;
}
