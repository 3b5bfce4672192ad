// One person's posts in a thread. Each person's are an environment of their own, and are never merged.

import type { Catalogue } from '../catalogue/catalogue.js';
import { matchedLines } from '../diagnosis/known-lines.js';
import { readReport } from '../read/report.js';
import type { Post } from '../read/text/types.js';
import { withoutCommand } from './commands/parse.js';
import { hash } from './comments/marker.js';
import type { Actor, Comment, Thread } from './types.js';

/** Every deleted account has this login, so it is no one person. */
export const GHOST = 'ghost';

/** Bounds the work that one thread can cause. */
const MAX_COMMENTS = 10;

export interface Posts {
  posts: Post[];
  /** Changes when the person adds or alters something that a diagnosis could use, and not for "thanks". */
  hash: string;
  /** They pasted output or a known error. Naming a version is not enough. */
  hasOutput: boolean;
}

export function isPerson({ login, bot }: Actor): boolean {
  return !bot && login !== GHOST;
}

export function sameLogin(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function postsOf(login: string, thread: Thread, catalogue: Catalogue): Posts {
  const { title, body, author } = thread.issue;
  const opening = sameLogin(login, author.login) ? [{ title, body }] : [];
  const followUps = thread.comments
    .filter((comment) => isPerson(comment.author) && sameLogin(comment.author.login, login))
    .map((comment) => {
      const post = { body: ownWords(comment, thread) };
      return { post, written: comment.body, content: contentOf(post, catalogue) };
    })
    .filter(({ content }) => content !== 'chat')
    .slice(-MAX_COMMENTS);
  return {
    posts: [...opening, ...followUps.map(({ post }) => post)],
    hash: hash(JSON.stringify([opening, followUps.map(({ written }) => written)])),
    hasOutput: followUps.some(({ content }) => content === 'output'),
  };
}

/** A "quote reply" repeats someone else's output, or our advice. People also paste their own output as a quote. */
function ownWords(comment: Comment, { issue, comments }: Thread): string {
  const body = withoutCommand(comment.body);
  if (!/^>/m.test(body)) return body;
  const others = [issue, ...comments.slice(0, comments.indexOf(comment))].filter(
    ({ author }) => author.login !== comment.author.login,
  );
  const theirLines = new Set(others.flatMap((post) => post.body.split('\n').map((line) => line.trim())));
  return body.replace(/^>(.*)/gm, (line, quoted: string) => (theirLines.has(quoted.trim()) ? '' : line));
}

function contentOf(post: Post, catalogue: Catalogue): 'output' | 'facts' | 'chat' {
  const report = readReport([post], catalogue.vocabulary);
  if (report.lines.some(({ kind }) => kind === 'output') || matchedLines(report, catalogue).size > 0) return 'output';
  const { versions, traits } = report.environment;
  return versions.length + traits.length > 0 ? 'facts' : 'chat';
}
