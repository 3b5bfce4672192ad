// The earlier reports of a post's error, each with what its thread says.

import { compare } from '../../memory/comparison.js';
import type { Fingerprint } from '../../memory/fingerprint.js';
import { isDistinctive } from '../../memory/likeness.js';
import { chooseLinks } from '../../memory/links.js';
import { searchWords } from '../../memory/query.js';
import { citedIn, duplicateNamedIn } from '../../memory/references.js';
import type { KnownIssue, Link } from '../../memory/types.js';
import { comparedPart, wordSetOf } from '../../memory/word-set.js';
import type { Post } from '../../read/text/types.js';
import { parseCommand } from '../commands/parse.js';
import { isPerson } from '../posts.js';
import type { Comment, Lookups } from '../types.js';
import type { Memory, OtherThread } from './types.js';

/** Each person whose role is unknown costs a request. */
const MAX_ROLES_ASKED = 3;
const MIN_ANSWER_WORDS = 4;

export interface EarlierIssue extends Link {
  answerUrl?: string;
  fixUrl?: string;
}

export interface Search {
  /** `owner/name`. */
  repository: string;
  memory: Pick<Memory, 'number' | 'tracker'>;
  lookups: Pick<Lookups, 'isTriager'>;
}

export interface Wanted {
  fingerprint: Fingerprint;
  posts: readonly Post[];
  createdAt: number;
  /** Weak links too. */
  asked: boolean;
  /** Issues that we linked before, which stay candidates if search fails. */
  linked?: readonly number[];
}

export function findEarlier(
  search: Search,
  { fingerprint, posts, createdAt, asked, linked = [] }: Wanted,
): EarlierIssue[] {
  if (!asked && !isDistinctive(fingerprint)) return [];
  const { number, tracker } = search.memory;
  const candidates = [
    ...tracker.newest(),
    ...tracker.searchPosts(searchWords(fingerprint)).issues,
    ...linked.flatMap((each) => tracker.thread(each)?.listed ?? []),
  ];
  const text = posts.map(({ title = '', body }) => `${title}\n${body}`).join('\n');
  const wordSets = new Map(candidates.map((issue) => [issue.number, issue.words]));
  const comparisons = compare(
    { number, fingerprint, words: comparedPart(wordSetOf(text)), cited: citedIn(text, search.repository), createdAt },
    { candidates, wordsOf: (each) => wordSets.get(each), duplicateOf: (issue) => duplicateOf(issue, search) },
  );
  const links = chooseLinks(comparisons);
  // A search result may be out of date, or of an issue that has been deleted.
  return links.flatMap(({ issue, sure }) => {
    const thread = sure || asked ? tracker.thread(issue.number) : undefined;
    if (!thread) return [];
    const { listed, closing } = thread;
    const answer = answerOn(thread, search);
    const fixUrl = isCompleted(listed) ? (closing.url ?? tracker.closing(listed.number).url) : undefined;
    return { issue: listed, sure, answerUrl: answer && commentUrl(thread, answer), fixUrl };
  });
}

/** Issues that were closed before GitHub asked for a reason have none. */
export function isCompleted({ state, stateReason = 'completed' }: KnownIssue): boolean {
  return state === 'closed' && stateReason === 'completed';
}

export function commentUrl({ issue }: OtherThread, { id }: Comment): string {
  return `${issue.url}#issuecomment-${id}`;
}

/** "Thanks!", a question and a duplicate's mark answer nothing. */
function mayAnswer(text: string, repository: string): boolean {
  const saysSomething = text.trim().split(/\s+/, MIN_ANSWER_WORDS).length === MIN_ANSWER_WORDS;
  return saysSomething && !text.trimEnd().endsWith('?') && duplicateNamedIn(text, repository) === undefined;
}

/** It counts from a maintainer or from the issue's own author. */
function duplicateOf(
  { number }: KnownIssue,
  { repository, memory: { tracker }, lookups }: Search,
): KnownIssue | undefined {
  const thread = tracker.thread(number);
  if (!thread) return undefined;
  const marks = thread.comments.flatMap((comment) => {
    const original = isPerson(comment.author) ? duplicateNamedIn(comment.body, repository) : undefined;
    return original === undefined ? [] : { ...comment, original };
  });
  const mark = marks
    .slice(-MAX_ROLES_ASKED)
    .findLast(
      ({ id, author: { login } }) =>
        thread.byMaintainers.has(id) || login === thread.issue.author.login || lookups.isTriager(login),
    );
  const original =
    mark?.original ?? (thread.listed.stateReason === 'duplicate' ? tracker.closing(number).duplicateOf : undefined);
  return original === undefined ? undefined : tracker.thread(original)?.listed;
}

/** A maintainer's last word on an issue. Who is one shows on most comments, but a private member's role has to be asked. */
function answerOn(
  { comments, byMaintainers, listed }: OtherThread,
  { repository, lookups }: Search,
): Comment | undefined {
  const lastCommand = comments.findLast(({ body }) => ['remember', 'forget'].includes(parseCommand(body)?.kind ?? ''));
  const replies = comments.filter((comment) => {
    const command = parseCommand(comment.body)?.kind;
    const stands = command === undefined || (command === 'remember' && comment === lastCommand);
    return stands && isPerson(comment.author) && !comment.hidden && mayAnswer(comment.body, repository);
  });
  const byOthers = replies.filter(({ author }) => author.login !== listed.author.login);
  return (
    replies.findLast(({ id }) => byMaintainers.has(id)) ??
    byOthers.slice(-MAX_ROLES_ASKED).findLast(({ author }) => lookups.isTriager(author.login))
  );
}
