// Fetches attached files. No token is ever sent, so only those of public repositories can be read.

import { MAX_FILE_MS } from '../../read/attachments/limits.js';
import type { FileContent } from '../../read/attachments/types.js';
import type { Caches } from '../caches.js';
import { addressOn, mayRedirectTo } from './hosts.js';
import { readEnds } from './log-ends.js';

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const HIDDEN = [401, 403, 404, 410];

export interface FileSource {
  /** The origin of the GitHub in use, such as `https://github.com`. */
  site: string;
  cache?: Caches['files'];
  fetch?: typeof fetch;
  timeoutMs?: number;
}

/** Never rejects: a file that can't be read comes with the reason. */
export async function downloadFiles(links: readonly string[], source: FileSource): Promise<Map<string, FileContent>> {
  const pairs = links.map(async (link) => {
    const content = source.cache?.get(link) ?? (await download(link, source));
    // An upload never changes, but whether it can be reached may.
    if ('parts' in content || ['not-text', 'too-large'].includes(content.skipped)) source.cache?.set(link, content);
    return [link, content] as const;
  });
  return new Map(await Promise.all(pairs));
}

async function download(link: string, source: FileSource): Promise<FileContent> {
  const address = addressOn(source.site, link);
  if (!address) return { skipped: 'other-host' };
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), source.timeoutMs ?? MAX_FILE_MS);
  try {
    return await follow(address, source, stop.signal);
  } catch {
    return { skipped: stop.signal.aborted ? 'too-slow' : 'unreachable' };
  } finally {
    clearTimeout(timer);
    // Hangs up on whatever is still being sent.
    stop.abort();
  }
}

async function follow(first: URL, { site, fetch: get = fetch }: FileSource, signal: AbortSignal): Promise<FileContent> {
  let address = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const { status, headers, body } = await get(address, {
      redirect: 'manual',
      signal,
      headers: { 'user-agent': 'dejabug' },
    });
    if (!REDIRECTS.includes(status)) {
      // A server that wants a visitor to sign in answers with its own page.
      const isPage = headers.get('content-type')?.startsWith('text/html') && !/\.html?$/i.test(first.pathname);
      if (HIDDEN.includes(status) || (status === 200 && isPage)) return { skipped: 'not-public' };
      return status === 200 && body ? readEnds(body) : { skipped: 'unreachable' };
    }
    address = new URL(headers.get('location') ?? '', address);
    if (!mayRedirectTo(site, address)) break;
    if (address.pathname === '/login') return { skipped: 'not-public' };
  }
  return { skipped: 'bad-redirect' };
}
