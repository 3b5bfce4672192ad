// The answers to `/diagnose remember` and `/diagnose forget`.

import { fingerprintOf } from '../../memory/fingerprint.js';
import { canStandAlone } from '../../memory/likeness.js';
import { readReport } from '../../read/report.js';
import type { Marker } from '../comments/marker.js';
import { answerIn, issueOfAnswer, rememberedOn } from '../memory/remembered.js';
import * as wording from '../memory/wording.js';
import type { PlanState } from '../plan-state.js';
import { postsOf } from '../posts.js';
import type { Comment } from '../types.js';
import { parseCommand } from './parse.js';

interface Reply {
  text: string;
  marks?: Pick<Marker, 'remembered' | 'forgot'>;
}

export function remember(state: PlanState, command: Comment): Reply {
  const { thread, settings, memory } = state;
  if (!memory || thread.issue.discussion) return { text: wording.ONLY_ON_ISSUES };
  const before = thread.comments.filter(({ id }) => id < command.id);
  const answer = answerIn(command.body)
    ? command
    : before.findLast(({ author, body }) => author.login === command.author.login && !parseCommand(body));
  if (!answer) return { text: wording.NO_ANSWER };

  // Only what the triager could have read counts, or a reporter could swap the error before we get here.
  const changedAt = Math.max(memory.tracker.editedAt(memory.number) ?? 0, thread.renamedAt ?? 0);
  if (changedAt > command.createdAt) return { text: wording.EDITED_SINCE };
  const comments = before.filter((comment) => comment !== answer && comment.updatedAt <= command.createdAt);
  const { posts } = postsOf(thread.issue.author.login, { ...state, thread: { ...thread, comments } });
  const error = fingerprintOf(readReport(posts, settings.catalogue.vocabulary));
  if (!error || !canStandAlone(error)) return { text: wording.notDistinctive(error) };
  const remembered = { text: error.text, frames: error.frames, comment: answer.id };
  return { text: wording.willRemember(error, settings.config.mode === 'on-request'), marks: { remembered } };
}

export function forget(state: PlanState, command: Comment): Reply {
  const { thread, ownComments } = state;
  const comments = thread.comments.filter(({ id }) => id < command.id);
  if (rememberedOn({ ...thread, comments }, state, ownComments))
    return { text: wording.FORGOTTEN, marks: { forgot: true } };
  const [source] = ownComments.withFindings.flatMap(({ marker }) =>
    marker.entries.flatMap(({ id }) => issueOfAnswer(id) ?? []),
  );
  return { text: wording.nothingToForget(source) };
}
