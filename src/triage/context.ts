import { Statements } from './comments/own-comments.js';
import { Labelling } from './labels/labelling.js';
import { LabelNames } from './labels/names.js';
import { type Posts, postsOf } from './posts.js';
import type { Situation, Target } from './types.js';

/** What the steps of one plan share: the situation, readings of it, and the comments and reactions that they want. */
export interface Context extends Situation {
  names: LabelNames;
  labelling: Labelling;
  authorPosts: Posts;
  statements: Statements;
  reactions: Set<Target>;
}

export function contextFor(situation: Situation): Context {
  const { thread, settings, self } = situation;
  const names = new LabelNames(settings);
  return {
    ...situation,
    names,
    labelling: new Labelling(situation, names),
    authorPosts: postsOf(thread.issue.author.login, thread, settings.catalogue),
    statements: new Statements(thread.comments, self),
    reactions: new Set(),
  };
}
