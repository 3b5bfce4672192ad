// What on this issue is news to others.

import { isSameError } from '../../memory/likeness.js';
import { messageWords } from '../../memory/query.js';
import { hasOnlyLinks } from '../comments/own-comments.js';
import type { PlanState } from '../plan-state.js';
import { fixNudges, MAX_REACHED } from './fix.js';
import { type RememberedAnswer, rememberedOn } from './remembered.js';
import { surgeNudgesAgain } from './surge.js';
import type { Memory, Nudge } from './types.js';

/** A task that dies before it has nudged the others is run again well within this. After it, nothing is news. */
const NEWS_MS = 3_600_000;

export function nudgesFrom(state: PlanState): Nudge[] {
  const { memory, thread, ownComments } = state;
  if (!memory) return [];
  const answer = rememberedOn(thread, state, ownComments);
  const comment = ownComments.diagnosisComment;
  const hasNewLinks = comment?.posted && hasOnlyLinks(comment) && memory.now - comment.posted.updatedAt <= NEWS_MS;
  return [
    ...state.nudges,
    ...(hasNewLinks ? surgeNudgesAgain(state) : []),
    ...(answer && !isSuperseded(state, memory, answer) ? answerNudges(state, memory, answer) : []),
    ...(thread.issue.open ? [] : fixNudges(state, answer !== undefined)),
  ];
}

/** Only the latest answer to an error is spread. Two issues that each have one would nudge each other for ever. */
function isSuperseded(state: PlanState, { news, tracker }: Memory, { comment }: RememberedAnswer): boolean {
  return news.some(({ kind, from }) => {
    const thread = kind === 'answer' ? tracker.thread(from) : undefined;
    return ((thread && rememberedOn(thread, state))?.comment.id ?? 0) > comment.id;
  });
}

/** Always the newest reports, answered or not, so that a repeat reaches no more. Each one's own plan decides. */
function answerNudges(
  state: PlanState,
  { number: from, now, tracker }: Memory,
  { error, since = now }: RememberedAnswer,
): Nudge[] {
  if (now - since > NEWS_MS || state.settings.config.mode === 'on-request') return [];
  return tracker
    .openedSince(state.windowStart, messageWords(error))
    .filter(({ number, state: status, locked }) => number !== from && status === 'open' && !locked)
    .filter(({ fingerprint }) => fingerprint && isSameError(error, fingerprint))
    .slice(0, MAX_REACHED)
    .map(({ number }) => ({ number, news: { kind: 'answer', from } }));
}
