// Draws unasked links at random for judging, and prints each as a line of JSON with both posts. Every export gives an
// equal share, or all that it has. Usage: npm run bench:related-sample -- [--seed N] [--size N] EXPORT.jsonl...
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { readRows } from '../scripts/model/posts.js';
import type { RelatedIssue } from '../src/memory/types.js';
import { runBacktest } from './backtest-run.js';

interface Post {
  number: number;
  title: string;
  body: string;
}

const { values: options, positionals: files } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, size: { type: 'string', default: '100' } },
  allowPositionals: true,
});

/** In an order that only the seed decides. */
async function shuffledLinks(file: string): Promise<[number, number][]> {
  const links: [number, number][] = [];
  await runBacktest([file], (line) => {
    const { number, related } = JSON.parse(line) as { number: number; related: RelatedIssue[] };
    for (const earlier of related) links.push([number, earlier.number]);
  });
  const lotOf = (link: number[]): string =>
    createHash('sha256')
      .update(`${options.seed} ${link.join(' ')}`)
      .digest('hex');
  return links.sort((a, b) => lotOf(a).localeCompare(lotOf(b), 'en'));
}

function postsIn(file: string): Map<number, Post> {
  return new Map(readRows<Post>(file).map(({ number, title, body }) => [number, { number, title, body }]));
}

const trackers: { file: string; links: [number, number][] }[] = [];
for (const file of files) trackers.push({ file, links: await shuffledLinks(file) });

// The smallest first, so that the others make up for what it lacks.
let left = Number(options.size);
for (const [index, { file, links }] of trackers.toSorted((a, b) => a.links.length - b.links.length).entries()) {
  const drawn = links.slice(0, Math.ceil(left / (trackers.length - index)));
  const posts = postsIn(file);
  left -= drawn.length;
  console.error(`${basename(file)}: ${drawn.length} of ${links.length} links`);
  for (const [later, earlier] of drawn) {
    console.log(JSON.stringify({ tracker: basename(file), issue: posts.get(later), link: posts.get(earlier) }));
  }
}
