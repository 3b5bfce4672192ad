import type { Report } from '../read/report.js';
import type { Candidate } from '../rules/candidates.js';
import type { Scope } from '../rules/scope.js';
import type { Placement } from './placement.js';

/** A post as the model sees it, whatever its candidates. */
export interface PostOnTracker {
  report: Report;
  title: string;
  /** The reporter's own sentences. */
  account: readonly string[];
  /** The package of the project on whose tracker it stands, if that is known. */
  ownPackage: string | undefined;
  /** The reporter names a release of that project which worked. */
  ownRegression: boolean;
}

/** One candidate in one post: all that the model and the vetoes look at. */
export interface CandidateInPost {
  post: PostOnTracker;
  candidate: Candidate;
  placement: Placement;
  /** The post's other candidates whose conditions hold. */
  rivals: readonly Pick<CandidateInPost, 'candidate' | 'placement'>[];
  /** How many of the entry's workarounds the post shows as tried, and how many are left. */
  workarounds: () => { tried: number; left: number };
  scope: Scope;
}

/**
 * The side on which it may count, the words in which `--explain` gives it as a reason, and its value: true or false, or
 * a degree from 0 to 1. The fit chooses how much it counts, but not the side, so that every reason makes sense.
 */
export type Feature<Subject> = readonly [
  side: 'for' | 'against',
  reason: string,
  value: (subject: Subject) => boolean | number,
];
