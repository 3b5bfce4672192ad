// A remembered answer is a triager's comment, and our reply to it, whose marker holds the error that it was given for.
// The comment is read afresh each time, so editing or deleting it takes effect at once.

import { type ErrorPrint, errorPrintOf } from '../../memory/fingerprint.js';
import { parseCommand } from '../commands/parse.js';
import { OwnComments } from '../comments/own-comments.js';
import { isPerson } from '../posts.js';
import type { Comment, Situation, Thread } from '../types.js';

const ID_PREFIX = 'remembered/';
const COMMAND = /^ {0,3}\/diagnose[ \t]+`?remember\b`?[.,:;!]*/im;

export interface RememberedAnswer {
  error: ErrorPrint;
  /** The triager's Markdown. */
  text: string;
  /** The comment that has it. */
  comment: Comment;
  /** When we took it up. Undefined while our reply is only planned. */
  since?: number;
}

/** How a finding that is the answer remembered on this issue is named. It is its cause too. */
export function idOfAnswerOn(number: number): string {
  return ID_PREFIX + number;
}

export function issueOfAnswer(id: string): number | undefined {
  return id.startsWith(ID_PREFIX) ? Number(id.slice(ID_PREFIX.length)) : undefined;
}

/** The last `/diagnose remember` that we took up on a thread, unless it has been forgotten or deleted since. */
export function rememberedOn(
  { comments }: Thread,
  { self, lookups }: Pick<Situation, 'self' | 'lookups'>,
  ownComments = new OwnComments(comments, self),
): RememberedAnswer | undefined {
  const reply = ownComments.all.findLast(({ marker }) => marker.remembered ?? marker.forgot);
  const remembered = reply?.marker.remembered;
  const command = comments.find(({ id }) => id === reply?.marker.answers);
  if (!remembered || !command || parseCommand(command.body)?.kind !== 'remember') return undefined;

  const written = answerIn(command.body);
  const comment = written ? command : comments.find(({ id }) => id === remembered.comment);
  const text = written || comment?.body.trim();
  if (!comment || !text || comment.hidden || comment.author.login !== command.author.login) return undefined;
  // A triager's word to forget stands even if our reply to it is deleted.
  const isForgotten = comments.some(
    (later) => later.id > command.id && isForget(later) && lookups.isTriager(later.author.login),
  );
  if (isForgotten || !lookups.isTriager(command.author.login)) return undefined;
  return { error: errorPrintOf(remembered), text, comment, since: reply.posted?.updatedAt };
}

/** What a `/diagnose remember` comment says below the command or, if that is nothing, above it. */
export function answerIn(body: string): string {
  const command = COMMAND.exec(body);
  if (!command) return '';
  return body.slice(command.index + command[0].length).trim() || body.slice(0, command.index).trim();
}

function isForget({ author, body }: Comment): boolean {
  return isPerson(author) && parseCommand(body)?.kind === 'forget';
}
