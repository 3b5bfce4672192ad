import { OwnComments } from './comments/own-comments.js';
import { Labelling } from './labels/labelling.js';
import { LabelNames } from './labels/names.js';
import type { Nudge } from './memory/types.js';
import { type Posts, postsOf } from './posts.js';
import { withoutLabels } from './settings/settings.js';
import type { Situation, Target } from './types.js';

/**
 * A plan while it is being made. Its steps change `ownComments` and `reactions` into what should be there.
 * Only the steps take it whole: their helpers take the values that they need.
 */
export interface PlanState extends Situation {
  names: LabelNames;
  labelling: Labelling;
  authorPosts: Posts;
  ownComments: OwnComments;
  reactions: Set<Target>;
  nudges: Nudge[];
}

export function startPlan(situation: Situation): PlanState {
  const { thread, settings, self, lookups } = situation;
  const names = new LabelNames(thread.issue.discussion ? withoutLabels(settings) : settings);
  return {
    ...situation,
    names,
    labelling: new Labelling(thread.issue.labels, thread.labelEvents, self, names, lookups),
    authorPosts: postsOf(thread.issue.author.login, situation),
    ownComments: new OwnComments(thread.comments, self),
    reactions: new Set(),
    nudges: [],
  };
}
