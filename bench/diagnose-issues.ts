// The processor time of the library's `diagnose` on real issues, in this checkout and in another. Both must be built.

import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { readExport } from '../src/history/sources/export.js';
import type { Post } from '../src/read/text/types.js';

type Diagnose = (issue: Post) => unknown;

interface Sample {
  name: string;
  posts: Post[];
}

/** Milliseconds of processor time. */
interface Times {
  ours: number;
  theirs: number;
}

/** A shared machine's speed drifts, so the checkouts take turns after this many issues. */
const TURN = 20;
const WARM_PASSES = 3;

export async function compareOnIssues(
  exports: readonly string[],
  checkout: string,
  { issues, seed }: { issues: number; seed: number },
): Promise<void> {
  const builds = { ours: await load(fileURLToPath(new URL('..', import.meta.url))), theirs: await load(checkout) };
  const samples: Sample[] = [];
  for (const file of exports) samples.push(await sampleOf(file, Math.ceil(issues / exports.length), seed));
  const all = samples.flatMap(({ posts }) => posts);

  const pass = (): Times[] => samples.map(({ posts }) => timeInTurns(builds, posts));
  const first = pass();
  const passes = Array.from({ length: WARM_PASSES }, pass);
  const warm = samples.map((_, index) => median(passes.map((times) => times[index])));

  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.table({
    ...Object.fromEntries(samples.map(({ name, posts }, index) => [name, rowOf(posts, warm[index])])),
    all: rowOf(all, sum(warm)),
    'all, first pass': rowOf(all, sum(first)),
  });
  const same = all.filter((post) => isDeepStrictEqual(builds.ours(post), builds.theirs(post)));
  console.log(`${same.length} of ${all.length} diagnoses are the same in both.`);
}

async function load(checkout: string): Promise<Diagnose> {
  const library = (await import(pathToFileURL(resolve(checkout, 'dist/index.js')).href)) as { diagnose: Diagnose };
  return library.diagnose;
}

/** The issues whose places in the file have the lowest hashes. */
async function sampleOf(file: string, size: number, seed: number): Promise<Sample> {
  const drawn: { post: Post; hash: string }[] = [];
  const issues = readExport(createReadStream(file), ({ line, problem }) => console.warn(`${file}:${line}: ${problem}`));
  for await (const { title, body } of issues) {
    drawn.push({ post: { title, body }, hash: createHash('sha256').update(`${seed} ${drawn.length}`).digest('hex') });
  }
  drawn.sort((a, b) => (a.hash < b.hash ? -1 : 1));
  return { name: basename(file), posts: drawn.slice(0, size).map(({ post }) => post) };
}

function timeInTurns(builds: Record<keyof Times, Diagnose>, posts: readonly Post[]): Times {
  const times = { ours: 0, theirs: 0 };
  const order: (keyof Times)[] = ['ours', 'theirs'];
  for (let start = 0; start < posts.length; start += TURN) {
    // Whichever goes second finds the text in the processor's cache.
    for (const side of order.reverse()) {
      const before = process.cpuUsage();
      for (const post of posts.slice(start, start + TURN)) builds[side](post);
      const { user, system } = process.cpuUsage(before);
      times[side] += (user + system) / 1000;
    }
  }
  return times;
}

/** The pass with the middle ratio. */
function median(passes: readonly Times[]): Times {
  return passes.toSorted((a, b) => a.ours / a.theirs - b.ours / b.theirs)[passes.length >> 1];
}

function sum(times: readonly Times[]): Times {
  return times.reduce((a, b) => ({ ours: a.ours + b.ours, theirs: a.theirs + b.theirs }));
}

function rowOf(posts: readonly Post[], { ours, theirs }: Times): Record<string, number> {
  const rounded = (value: number): number => Number(value.toFixed(2));
  return {
    issues: posts.length,
    'mean KB': rounded(posts.reduce((length, { body }) => length + body.length, 0) / posts.length / 1024),
    'ms, this checkout': rounded(ours / posts.length),
    'ms, the other': rounded(theirs / posts.length),
    ratio: rounded(ours / theirs),
  };
}
