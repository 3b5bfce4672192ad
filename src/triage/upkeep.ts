// What happens to the diagnosis without a command: it starts unasked, follows the author's posts, and obeys labels.

import {
  begin,
  examineIssue,
  lastHeard,
  liveDiagnosis,
  needsReceipt,
  revisable,
  revise,
  type Revision,
} from './comments/diagnosis-comment.js';
import type { Context } from './context.js';
import { isPerson } from './posts.js';
import { choose, steeringOf } from './steering.js';
import type { LabelEvent } from './types.js';

export function keepUp(context: Context): void {
  const choices = newChoices(context);
  const triggered = triggerOf(context) !== undefined;
  const live = liveDiagnosis(context);
  const due = live ? live.marker.diagnosis.input !== context.authorPosts.hash : mayStartUnasked(context);
  if (!due && !triggered && choices.length === 0) return;

  const steering = choices.reduce((sofar, { choice }) => choose(sofar, choice, context.settings), steeringOf(context));
  const examination = examineIssue(context, steering);
  const revision: Revision = { examination, steering, asked: triggered, heard: choices.at(-1)?.id };
  if (!live && !triggered) {
    if (examination.findings.length === 0 || wasDeleted(context, revision)) return;
    if (choices.length === 0 && belongsToMaintainers(context)) return;
  }

  const diagnosis = revisable(context, revision);
  if (diagnosis) revise(context, diagnosis, revision);
  else begin(context, revision, { answers: 'issue' });
}

/** The event by which a person applied the trigger label, if it is still to be answered. */
export function triggerOf({ labelling, names, windowStart }: Context): LabelEvent | undefined {
  return labelling.appliedByPeople().find(({ label, createdAt }) => names.isTrigger(label) && createdAt >= windowStart);
}

/** A label that was applied before we were installed was not meant for us. */
function newChoices(context: Context): { id: number; choice: string }[] {
  const heard = lastHeard(context);
  return context.labelling.appliedByPeople().flatMap(({ id, label, createdAt }) => {
    const choice = context.names.choiceOf(label);
    return choice && id > heard && isNews(context, createdAt) ? [{ id, choice }] : [];
  });
}

function mayStartUnasked(context: Context): boolean {
  const { open, author, createdAt } = context.thread.issue;
  const spoken = context.statements.diagnosis !== undefined || context.labelling.lastOrphan(undefined) !== undefined;
  return context.settings.config.mode !== 'on-request' && open && !author.bot && isNews(context, createdAt) && !spoken;
}

function isNews({ windowStart, installedAt }: Context, time: number): boolean {
  return time >= Math.max(windowStart, installedAt);
}

/** A triager opened the issue or has replied to it. Asked last, because each person costs a request. */
function belongsToMaintainers({ thread: { issue, comments }, settings, lookups }: Context): boolean {
  const repliers = comments.map(({ author }) => author).filter(({ login }) => login !== issue.author.login);
  const people = settings.config['answer-maintainers'] ? repliers : [issue.author, ...repliers];
  return people.filter(isPerson).some(({ login }) => lookups.isTriager(login));
}

/** Looks for the receipt of a comment that is not there, if such a comment could have left one. */
function wasDeleted(context: Context, revision: Revision): boolean {
  const { statements, labelling, settings, lookups } = context;
  const possible = needsReceipt(context, revision) || labelling.hasOurLogin || settings.config.labels.cause === false;
  return !statements.diagnosis && possible && lookups.hasOurReaction('issue');
}
