// What happens to the diagnosis comment without a command: it starts unasked, follows the author, and obeys labels.

import {
  commentToRevise,
  currentSteering,
  diagnoseAuthor,
  ifLive,
  lastHeard,
  needsReaction,
  reviseComment,
  type Revision,
  startComment,
} from './comments/diagnosis-comment.js';
import type { PlanState } from './plan-state.js';
import { isPerson } from './posts.js';
import type { Config } from './settings/config.js';
import { choose } from './steering.js';
import type { Lookups, Thread } from './types.js';

export function keepUp(state: PlanState): void {
  const { thread, settings, ownComments, labelling, lookups } = state;
  if (thread.issue.discussion?.answered) return;
  const since = Math.max(state.windowStart, state.installedAt);
  const choices = newChoices(state, since);
  const triggered = labelling.triggerSince(state.windowStart) !== undefined;
  const live = ifLive(ownComments.diagnosisComment, labelling);
  const due = live ? live.marker.diagnosis.input !== state.authorPosts.hash : mayStartUnasked(state, since);
  if (!due && !triggered && choices.length === 0) return;

  const steering = choices.reduce(
    (sofar, { choice }) => choose(sofar, choice, settings.catalogue),
    currentSteering(state),
  );
  const diagnosis = diagnoseAuthor(state, steering);
  const revision: Revision = { diagnosis, steering, asked: triggered, heard: choices.at(-1)?.id };
  if (!live && !triggered) {
    if (diagnosis.findings.length === 0 || wasDeleted(state, revision)) return;
    if (choices.length === 0 && belongsToMaintainers(thread, settings.config, lookups)) return;
  }

  const comment = commentToRevise(state, diagnosis.findings);
  if (comment) reviseComment(state, comment, revision);
  else startComment(state, revision, { answers: 'issue' });
}

/** The entries and causes that people have chosen by label. One applied before `since` was not meant for us. */
function newChoices({ ownComments, labelling, names }: PlanState, since: number): { id: number; choice: string }[] {
  const heard = lastHeard(ownComments.diagnosisComment?.marker.diagnosis, labelling);
  return labelling.appliedByPeople().flatMap(({ id, label, createdAt }) => {
    const choice = names.choiceOf(label);
    return choice && id > heard && createdAt >= since ? [{ id, choice }] : [];
  });
}

function mayStartUnasked({ thread, settings, ownComments, labelling }: PlanState, since: number): boolean {
  const { open, author, createdAt } = thread.issue;
  const spoken = ownComments.diagnosisComment !== undefined || labelling.lastOrphan(undefined) !== undefined;
  return settings.config.mode !== 'on-request' && open && !author.bot && createdAt >= since && !spoken;
}

/** A triager opened the issue or has replied to it. Asked last, because each person costs a request. */
function belongsToMaintainers({ issue, comments }: Thread, config: Config, lookups: Lookups): boolean {
  const repliers = comments.map(({ author }) => author).filter(({ login }) => login !== issue.author.login);
  const people = config['answer-maintainers'] ? repliers : [issue.author, ...repliers];
  return people.filter(isPerson).some(({ login }) => lookups.isTriager(login));
}

/** Our reaction without our comment means that it was deleted. It costs a request, so we look only where there could be one. */
function wasDeleted(state: PlanState, revision: Revision): boolean {
  const { ownComments, labelling, settings, lookups } = state;
  const possible = needsReaction(state, revision) || labelling.hasOurLogin || settings.config.labels.cause === false;
  return !ownComments.diagnosisComment && possible && lookups.hasOurReaction('issue');
}
