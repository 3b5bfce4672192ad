// Answers each slash command once.

import {
  answerText,
  commentToRevise,
  currentSteering,
  diagnoseAuthor,
  reviseComment,
  startComment,
} from '../comments/diagnosis-comment.js';
import type { Marker } from '../comments/marker.js';
import type { OwnComment } from '../comments/own-comments.js';
import { recall, type RecalledDiagnosis } from '../memory/recall.js';
import type { PlanState } from '../plan-state.js';
import { isPerson, postsOf, sameLogin } from '../posts.js';
import { causeOf } from '../settings/settings.js';
import { diagnoseSteered } from '../steered-diagnosis.js';
import { choose, type Steering, UNSTEERED } from '../steering.js';
import type { Comment, OpeningPost } from '../types.js';
import { obeyWrong } from '../withdrawal.js';
import { draftText } from './draft.js';
import { type Command, parseCommand } from './parse.js';
import { forget, remember } from './remember.js';
import * as wording from '../comments/wording.js';

/** How many answers a person without triage rights gets on one issue. */
const MAX_ANSWERS = 3;

interface Request {
  command: Command;
  comment: Comment;
  address: { answers: number; asker: string };
}

export function answerCommands(state: PlanState): void {
  const { ownComments, lookups, settings } = state;
  // A person's answers are counted from our replies. Below, our reaction to a command counts for a deleted reply.
  const askers = ownComments.all.map(({ marker }) => marker.asker);
  for (const request of requestsIn(state.thread.comments, state.windowStart)) {
    const { answers: id, asker } = request.address;
    if (ownComments.hasAnswered(id)) {
      if (!lookups.hasOurReaction(id)) state.reactions.add(id);
      continue;
    }
    const triager = lookups.isTriager(asker);
    const left = triager ? Infinity : MAX_ANSWERS - askers.filter((login) => login === asker).length;
    if (left <= 0 || (settings.broken && !triager)) continue;
    askers.push(asker);
    if (lookups.hasOurReaction(id)) continue;

    state.reactions.add(id);
    if (triager && request.command.kind === 'wrong') {
      obeyWrong(state, request.address);
      continue;
    }
    const comment = settings.broken ? reply(state, request, wording.BROKEN_CONFIG) : answer(state, request, triager);
    const problems = triager ? wording.problemsNote(settings.problems) : undefined;
    comment.text = wording.paragraphs(comment.text, problems, left === 1 ? wording.LAST_ANSWER : undefined);
  }
}

function requestsIn(comments: Comment[], windowStart: number): Request[] {
  return comments.flatMap((comment) => {
    const { id, author, body, createdAt } = comment;
    const command = isPerson(author) && createdAt >= windowStart ? parseCommand(body) : undefined;
    return command ? [{ command, comment, address: { answers: id, asker: author.login } }] : [];
  });
}

function answer(state: PlanState, request: Request, triager: boolean): OwnComment {
  const { command } = request;
  const help = wording.helpText(state.names.trigger, MAX_ANSWERS);
  if (command.kind === 'help') return reply(state, request, help);
  if (command.kind === 'unknown' && triager)
    return reply(state, request, wording.paragraphs(wording.UNKNOWN_COMMAND, help));
  // Anyone else can only be asking for a diagnosis.
  if (command.kind === 'diagnose' || command.kind === 'unknown') return diagnoseAsker(state, request, triager);
  if (!triager) return reply(state, request, wording.NEEDS_TRIAGE);
  if (command.kind === 'user') return diagnosePerson(state, request, command.login);
  if (command.kind === 'entry') return postChoice(state, request, command.id);
  if (command.kind === 'draft') return reply(state, request, draftText(state));
  const { text, marks } = (command.kind === 'remember' ? remember : forget)(state, request.comment);
  return reply(state, request, text, marks);
}

function diagnoseAsker(state: PlanState, request: Request, triager: boolean): OwnComment {
  const { asker } = request.address;
  if (isAuthor(state.thread.issue, asker) || postsOf(asker, state).hasOutput) {
    return diagnosePerson(state, request, asker);
  }
  if (triager) return diagnoseIssue(state, request, currentSteering(state));
  // A bystander may hear the diagnosis, but moves no labels.
  return replyWithDiagnosis(state, request, diagnoseAuthor(state, currentSteering(state)));
}

function diagnosePerson(state: PlanState, request: Request, login: string): OwnComment {
  if (isAuthor(state.thread.issue, login)) return diagnoseIssue(state, request, currentSteering(state));
  const posts = postsOf(login, state);
  if (posts.posts.length === 0) return reply(state, request, wording.nothingFrom(login));
  const matched = diagnoseSteered(posts.posts, UNSTEERED, state);
  const comment = replyWithDiagnosis(state, request, recall(state, posts.posts, matched, []), { aside: true });
  comment.text = wording.paragraphs(wording.readFrom(login), comment.text);
  return comment;
}

function postChoice(state: PlanState, request: Request, choice: string): OwnComment {
  const { catalogue } = state.settings;
  const cause = causeOf(choice, catalogue);
  if (!cause) return reply(state, request, wording.unknownEntry(choice, catalogue));
  return diagnoseIssue(state, request, choose(currentSteering(state), choice, catalogue), cause);
}

/** The reply becomes the diagnosis comment, unless there is one to bring up to date. */
function diagnoseIssue(state: PlanState, request: Request, steering: Steering, only?: string): OwnComment {
  const diagnosis = diagnoseAuthor(state, steering);
  const comment = commentToRevise(state, diagnosis.findings);
  if (!comment) return startComment(state, { diagnosis, steering, asked: true }, request.address);
  reviseComment(state, comment, { diagnosis, steering, asked: false });
  const findings = diagnosis.findings.filter(({ cause }) => only === undefined || cause === only);
  return replyWithDiagnosis(state, request, { ...diagnosis, findings });
}

function replyWithDiagnosis(
  state: PlanState,
  request: Request,
  diagnosis: RecalledDiagnosis,
  marks: Partial<Marker> = {},
): OwnComment {
  const { findings, hints } = diagnosis;
  const entries = (findings.length > 0 ? findings : hints).map((finding) => state.names.mark(finding));
  return reply(state, request, answerText(diagnosis, state.settings.config.footer), { entries, ...marks });
}

function reply(state: PlanState, { address }: Request, text: string, marks: Partial<Marker> = {}): OwnComment {
  const comment = { marker: { ...address, entries: [], ...marks }, text };
  state.ownComments.all.push(comment);
  return comment;
}

function isAuthor(issue: OpeningPost, login: string): boolean {
  return sameLogin(login, issue.author.login);
}
