// Finds what a post attaches. GitHub has no list of that, so it is told from the links in the Markdown.

import { unescape } from 'node:querystring';
import type { Post } from '../text/types.js';
import { MAX_FILES } from './limits.js';
import { shareText } from './shorten.js';
import type { Attachment, FileContent, FileLink, PostWithFiles } from './types.js';

const FILE_LINK =
  /https?:\/\/[\w.:-]{1,260}\/(?:user-attachments|[\w.-]{1,100}\/[\w.-]{1,100})\/files\/\d{1,20}\/([^\s/?#<>()[\]"'`|*]{1,800})/gi;
const IMAGE = /!\[[^\]\n]{0,300}\]\(|<img\s|\/user-attachments\/assets\/|user-images\.githubusercontent\.com\//i;
/** A template's instructions stand in these, and may show a link as an example. */
const HTML_COMMENT = /<!--(?:(?!<!--)[^])*?-->/g;
const ARCHIVE_OR_DOCUMENT = /\.(?:zip|tgz|tar|tar\.gz|pdf|docx?|xlsx?|pptx?|od[tsp]|png|jpe?g|gif|mp[34]|wav|dmp)$/i;
const MAX_NAME_LENGTH = 100;

export function linksIn(body: string): FileLink[] {
  if (!body.includes('/files/')) return [];
  return visible(body)
    .split('\n')
    .flatMap((text, index) =>
      [...text.matchAll(FILE_LINK)].map(([url, name = '']) => ({
        url: withoutPunctuation(url),
        name: unescape(withoutPunctuation(name)).replace(/\s+/g, ' ').slice(-MAX_NAME_LENGTH),
        line: index + 1,
      })),
    );
}

export function hasImage(body: string): boolean {
  return IMAGE.test(visible(body));
}

/** The addresses to fetch. If there are too many, those of the latest posts: they show how things stand now. */
export function filesToFetch(posts: readonly Post[]): string[] {
  const links = posts.toReversed().flatMap(({ body }) => linksIn(body));
  return [...new Set(links.filter(mayBeText).map(({ url }) => url))].slice(0, MAX_FILES);
}

/** Gives each post the files that it is the first to link. `fetched` has the contents of `filesToFetch`. */
export function attachFiles(posts: readonly Post[], fetched: ReadonlyMap<string, FileContent>): PostWithFiles[] {
  const seen = new Set<string>();
  const contents = shareText(fetched);
  return posts.map((post) => {
    const files = linksIn(post.body)
      .filter(({ url }) => !seen.has(url) && seen.add(url))
      .map((link): Attachment => ({
        ...link,
        ...(contents.get(link.url) ?? { skipped: mayBeText(link) ? 'too-many' : 'not-text' }),
      }));
    return files.length > 0 ? { ...post, files } : post;
  });
}

function mayBeText({ name }: FileLink): boolean {
  return !ARCHIVE_OR_DOCUMENT.test(name);
}

/** Keeps the line numbers. */
function visible(body: string): string {
  return body.replace(HTML_COMMENT, (comment) => comment.replace(/[^\n]+/g, ''));
}

/** A bare address may end a sentence. */
function withoutPunctuation(text: string): string {
  return text.replace(/[.,;:!]{1,3}$/, '');
}
