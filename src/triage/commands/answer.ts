// Answers each slash command once.

import { answerText, begin, examineIssue, revisable, revise } from '../comments/diagnosis-comment.js';
import type { Marker } from '../comments/marker.js';
import type { Statement } from '../comments/own-comments.js';
import type { Context } from '../context.js';
import { isPerson, postsOf, sameLogin } from '../posts.js';
import { causeOf } from '../settings/settings.js';
import { type Examination, examine } from '../steered-diagnosis.js';
import { choose, type Steering, steeringOf, UNSTEERED } from '../steering.js';
import { obeyWrong } from '../withdrawal.js';
import { draftText } from './draft.js';
import { type Command, parseCommand } from './parse.js';
import * as wording from '../comments/wording.js';

/** How many answers a person without triage rights gets on one issue. */
const MAX_ANSWERS = 3;

interface Request {
  command: Command;
  address: { answers: number; asker: string };
}

export function answerCommands(context: Context): void {
  const { statements, lookups, settings } = context;
  // Counted from our replies, which their asker can't delete, and from the reactions that outlive a deleted one.
  const askers = statements.all.map(({ marker }) => marker.asker);
  for (const request of requestsIn(context)) {
    const { answers: id, asker } = request.address;
    if (statements.answer(id)) {
      if (!lookups.hasOurReaction(id)) context.reactions.add(id);
      continue;
    }
    const triager = lookups.isTriager(asker);
    const left = triager ? Infinity : MAX_ANSWERS - askers.filter((login) => login === asker).length;
    if (left <= 0 || (settings.broken && !triager)) continue;
    askers.push(asker);
    if (lookups.hasOurReaction(id)) continue;

    context.reactions.add(id);
    if (triager && request.command.kind === 'wrong') {
      obeyWrong(context, request.address);
      continue;
    }
    const reply = settings.broken ? say(context, request, wording.BROKEN_CONFIG) : answer(context, request, triager);
    const problems = triager ? wording.problemsNote(settings.problems) : undefined;
    reply.text = wording.paragraphs(reply.text, problems, left === 1 ? wording.LAST_ANSWER : undefined);
  }
}

function requestsIn({ thread, windowStart }: Context): Request[] {
  return thread.comments.flatMap(({ id, author, body, createdAt }) => {
    const command = isPerson(author) && createdAt >= windowStart ? parseCommand(body) : undefined;
    return command ? [{ command, address: { answers: id, asker: author.login } }] : [];
  });
}

function answer(context: Context, request: Request, triager: boolean): Statement {
  const { command } = request;
  if (command.kind === 'help') return say(context, request, wording.helpText(context.names.trigger, MAX_ANSWERS));
  if (command.kind === 'diagnose') return diagnoseAsker(context, request, triager);
  if (!triager) return say(context, request, wording.NEEDS_TRIAGE);
  if (command.kind === 'user') return diagnosePerson(context, request, command.login);
  if (command.kind === 'entry') return postChoice(context, request, command.id);
  return say(context, request, draftText(context));
}

function diagnoseAsker(context: Context, request: Request, triager: boolean): Statement {
  const { asker } = request.address;
  if (isAuthor(context, asker) || postsOf(asker, context.thread, context.settings.catalogue).hasOutput) {
    return diagnosePerson(context, request, asker);
  }
  if (triager) return diagnoseIssue(context, request, steeringOf(context));
  // A bystander may hear the diagnosis, but moves no labels.
  return report(context, request, examineIssue(context, steeringOf(context)));
}

function diagnosePerson(context: Context, request: Request, login: string): Statement {
  if (isAuthor(context, login)) return diagnoseIssue(context, request, steeringOf(context));
  const posts = postsOf(login, context.thread, context.settings.catalogue);
  if (posts.posts.length === 0) return say(context, request, wording.nothingFrom(login));
  const reply = report(context, request, examine(posts, UNSTEERED, context.settings), { aside: true });
  reply.text = wording.paragraphs(wording.readFrom(login), reply.text);
  return reply;
}

function postChoice(context: Context, request: Request, choice: string): Statement {
  const { catalogue } = context.settings;
  const cause = causeOf(choice, catalogue);
  if (!cause) return say(context, request, wording.unknownEntry(choice, catalogue));
  return diagnoseIssue(context, request, choose(steeringOf(context), choice, context.settings), cause);
}

/** The reply becomes the issue's diagnosis, unless there is one to bring up to date. */
function diagnoseIssue(context: Context, request: Request, steering: Steering, only?: string): Statement {
  const examination = examineIssue(context, steering);
  const revision = { examination, steering, asked: true };
  const diagnosis = revisable(context, revision);
  if (!diagnosis) return begin(context, revision, request.address);
  revise(context, diagnosis, { ...revision, asked: false });
  const findings = examination.findings.filter(({ cause }) => only === undefined || cause === only);
  return report(context, request, { ...examination, findings });
}

function report(context: Context, request: Request, examination: Examination, marks: Partial<Marker> = {}): Statement {
  const { findings, hints } = examination;
  const entries = (findings.length > 0 ? findings : hints).map((finding) => context.names.mark(finding));
  return say(context, request, answerText(context, examination), { entries, ...marks });
}

function say(context: Context, { address }: Request, text: string, marks: Partial<Marker> = {}): Statement {
  const reply = { marker: { ...address, entries: [], ...marks }, text };
  context.statements.all.push(reply);
  return reply;
}

function isAuthor({ thread }: Context, login: string): boolean {
  return sameLogin(login, thread.issue.author.login);
}
