// Issues and discussions are different things to GitHub, and one thing to a plan.

import type { OpeningPost, Target, Thread, Write } from '../../triage/types.js';

/** One issue or discussion, for the length of one task. */
export interface ThreadAccess {
  readonly number: number;
  /** The thread as it stands. Throws `IssueUnavailable` if it can't be answered. */
  read(): Promise<Thread>;
  /** The thread around a copy of its opening post, if that is cheaper than `read` and the two agree. */
  readAround?(copy: OpeningPost): Promise<Thread | undefined>;
  hasOurReaction(target: Target): Promise<boolean>;
  /** Stops at the first failure, and repeats nothing. */
  apply(writes: readonly Write[]): Promise<void>;
}
