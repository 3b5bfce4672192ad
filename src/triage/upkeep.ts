// What happens to the diagnosis comment without a command: it starts unasked, follows the author, and obeys labels.

import { fingerprintOf } from '../memory/fingerprint.js';
import { isDistinctive } from '../memory/likeness.js';
import {
  commentToRevise,
  currentSteering,
  diagnoseAuthor,
  hasSomethingToSay,
  ifLive,
  lastHeard,
  needsReaction,
  reviseComment,
  type Revision,
  startComment,
} from './comments/diagnosis-comment.js';
import { type DiagnosisComment, hasOnlyLinks } from './comments/own-comments.js';
import { idOfAnswerOn } from './memory/remembered.js';
import { surgeNudges } from './memory/surge.js';
import type { News } from './memory/types.js';
import type { PlanState } from './plan-state.js';
import { isPerson } from './posts.js';
import type { Config } from './settings/config.js';
import { diagnoseSteered } from './steered-diagnosis.js';
import { choose, type Steering } from './steering.js';
import type { Lookups, Thread } from './types.js';

export function keepUp(state: PlanState): void {
  const { thread, settings, ownComments, labelling } = state;
  if (thread.issue.discussion?.answered) return;
  const since = Math.max(state.windowStart, state.installedAt);
  const choices = newChoices(state, since);
  const triggered = labelling.triggerSince(state.windowStart) !== undefined;
  const live = ifLive(ownComments.diagnosisComment, labelling);
  const due = live
    ? live.marker.diagnosis.input !== state.authorPosts.hash || hasNewAnswer(state, live, since)
    : mayStartUnasked(state, since);
  if (!due && !triggered && choices.length === 0) return;

  const steering = choices.reduce(
    (sofar, { choice }) => choose(sofar, choice, settings.catalogue),
    currentSteering(state),
  );
  const isUnasked = !live && !triggered && choices.length === 0;
  if (isUnasked && !isWorthLooking(state, steering)) return;

  const diagnosis = diagnoseAuthor(state, steering);
  if (isUnasked && diagnosis.findings.every(({ symptom }) => symptom))
    state.nudges.push(...surgeNudges(state, diagnosis.fingerprint));
  // A failed download is no reason to take back what the file showed.
  if (live && !triggered && diagnosis.sources.isIncomplete && live.marker.entries.length > diagnosis.findings.length)
    return;
  const revision: Revision = { diagnosis, steering, asked: triggered, heard: choices.at(-1)?.id };
  if (!live && !triggered && (!hasSomethingToSay(revision) || wasDeleted(state, revision))) return;

  // Without a label, nothing would show that a person had deleted a second comment, so the first is edited.
  const comment = needsReaction(state, revision) ? live : commentToRevise(state, diagnosis.findings);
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

function mayStartUnasked(state: PlanState, since: number): boolean {
  const { ownComments, labelling } = state;
  const spoken = ownComments.diagnosisComment !== undefined || labelling.lastOrphan(undefined) !== undefined;
  return !spoken && maySpeakUnasked(state, since);
}

/** A triager who has an answer remembered means it for the whole window, even if the App was installed later. */
function maySpeakUnasked({ thread, settings, memory, windowStart }: PlanState, since: number): boolean {
  const { open, author, createdAt } = thread.issue;
  const from = memory?.news.some(({ kind }) => kind === 'answer') ? windowStart : since;
  return settings.config.mode !== 'on-request' && open && !author.bot && createdAt >= from;
}

/** Decided before any search is spent. The issue that tracks a problem needs no telling of it. */
function isWorthLooking(state: PlanState, steering: Steering): boolean {
  const { authorPosts, thread, settings, memory, lookups } = state;
  const { findings, request, report } = diagnoseSteered(authorPosts.posts, steering, state);
  const error = memory && fingerprintOf(report);
  if (findings.length === 0 && !request && !(error && isDistinctive(error))) return false;
  const isTracking = memory && findings.some(({ id }) => settings.catalogue.entry(id)?.tracks === memory.number);
  return !isTracking && !belongsToMaintainers(thread, settings.config, lookups);
}

/** An answer has been remembered since the comment was written, or an entry added where it had only links. */
function hasNewAnswer(state: PlanState, live: DiagnosisComment, since: number): boolean {
  const { authorPosts, thread, settings, memory, lookups } = state;
  const isNews = ({ kind, from }: News): boolean =>
    kind === 'answer' && !live.marker.entries.some(({ id }) => id === idOfAnswerOn(from));
  if (!maySpeakUnasked(state, since)) return false;
  const hasEntry = (): boolean => diagnoseSteered(authorPosts.posts, currentSteering(state), state).findings.length > 0;
  const isNew = memory?.news.some(isNews) || (hasOnlyLinks(live) && hasEntry());
  return isNew && !belongsToMaintainers(thread, settings.config, lookups);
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
  // A report with a distinctive error may have had a comment with only links, which adds no label.
  const mayHaveHadLinks = revision.diagnosis.answerUrl !== undefined || revision.diagnosis.earlier(false).length > 0;
  const possible =
    mayHaveHadLinks ||
    needsReaction(state, revision) ||
    settings.config.project.supported !== undefined ||
    labelling.hasOurLogin ||
    settings.config.labels.cause === false;
  return !ownComments.diagnosisComment && possible && lookups.hasOurReaction('issue');
}
