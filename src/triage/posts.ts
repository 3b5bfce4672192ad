// One person's posts in a thread. Each person's are an environment of their own, and are never merged.

import { mayTellVersion } from '../advise/project/given-version.js';
import { matchedLines } from '../diagnosis/known-lines.js';
import { attachFiles, filesToFetch, hasImage, linksIn } from '../read/attachments/links.js';
import type { PostWithFiles } from '../read/attachments/types.js';
import { readReport } from '../read/report.js';
import type { Post } from '../read/text/types.js';
import { withoutCommand } from './commands/parse.js';
import { hash } from './comments/marker.js';
import { hasPolicy } from './settings/settings.js';
import type { Actor, Comment, Settings, Situation, Thread } from './types.js';

/** Every deleted account has this login, so it is no one person. */
export const GHOST = 'ghost';

/** These bound the work that one thread can cause. */
const MAX_COMMENTS = 10;
const MAX_COMMENT_CHARACTERS = 256 * 2 ** 10;

export interface Posts {
  /** With their attached files, which are fetched only if this is read. */
  readonly posts: PostWithFiles[];
  /** Changes when the person adds or alters something that a diagnosis could use, and not for "thanks". */
  hash: string;
  /** They pasted or attached output, or a known error. Naming a version is not enough. */
  hasOutput: boolean;
}

export function isPerson({ login, bot }: Actor): boolean {
  return !bot && login !== GHOST;
}

export function sameLogin(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function postsOf(
  login: string,
  { thread, settings, lookups }: Pick<Situation, 'thread' | 'settings' | 'lookups'>,
): Posts {
  const { title, body, author } = thread.issue;
  const opening = sameLogin(login, author.login) ? [{ title, body }] : [];
  const followUps = thread.comments
    .filter((comment) => isPerson(comment.author) && sameLogin(comment.author.login, login))
    .map((comment) =>
      lookups.once(`comment ${comment.id} ${hash(comment.body)}`, () => {
        const post = { body: ownWords(comment, thread) };
        return { post, written: comment.body, content: contentOf(post, settings) };
      }),
    )
    .filter(({ content }) => content !== 'chat')
    .slice(-MAX_COMMENTS)
    .filter((_, index, all) => lengthOf(all.slice(index)) <= MAX_COMMENT_CHARACTERS);
  const posts = [...opening, ...followUps.map(({ post }) => post)];
  const readable = followUps.filter(({ content }) => content !== 'image');
  return {
    get posts(): PostWithFiles[] {
      const links = filesToFetch(posts);
      return attachFiles(posts, links.length > 0 ? lookups.files(links) : new Map());
    },
    hash: hash(JSON.stringify([opening, readable.map(({ written }) => written)])),
    hasOutput: followUps.some(({ content }) => content === 'output'),
  };
}

function lengthOf(comments: readonly { post: Post }[]): number {
  return comments.reduce((sum, { post }) => sum + post.body.length, 0);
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

function contentOf(post: Post, { catalogue, config }: Settings): 'output' | 'facts' | 'image' | 'chat' {
  if (linksIn(post.body).length > 0) return 'output';
  const report = readReport([post], catalogue.vocabulary);
  if (report.lines.some(({ kind }) => kind === 'output') || matchedLines(report, catalogue).size > 0) return 'output';
  const { versions, traits } = report.environment;
  if (versions.length + traits.length > 0 || (hasPolicy(config) && mayTellVersion(post.body))) return 'facts';
  return hasImage(post.body) ? 'image' : 'chat';
}
