// One checkout's `diagnose` in a process of its own, so that its compiling and its garbage are counted as its own.

import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Post } from '../src/read/text/types.js';

export type Request = { time: Post[] } | { digest: Post[] };

const library = pathToFileURL(resolve(process.argv[2], 'dist/index.js')).href;
const { diagnose } = (await import(library)) as typeof import('../src/index.js');

let counted = process.cpuUsage();

/** Milliseconds of processor time since the last turn ended: V8's threads go on working between turns. */
function time(posts: readonly Post[]): number {
  for (const post of posts) diagnose(post);
  const { user, system } = process.cpuUsage(counted);
  counted = process.cpuUsage();
  return (user + system) / 1000;
}

function digest(post: Post): string {
  return createHash('sha256')
    .update(JSON.stringify(diagnose(post)))
    .digest('hex');
}

process.on('message', (request: Request) =>
  process.send?.('time' in request ? time(request.time) : request.digest.map(digest)),
);
process.send?.('ready');
