// The processor time of the library's `diagnose` on real issues, in this checkout and in another. Both must be built.

import { type ChildProcess, fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readExport } from '../src/history/sources/export.js';
import type { Post } from '../src/read/text/types.js';
import type { Request } from './diagnose-worker.js';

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
const TURN = 50;
const WARM_PASSES = 3;

export async function compareOnIssues(
  exports: readonly string[],
  checkout: string,
  { issues, seed }: { issues: number; seed: number },
): Promise<void> {
  const samples: Sample[] = [];
  for (const file of exports) samples.push(await sampleOf(file, Math.ceil(issues / exports.length), seed));
  const all = samples.flatMap(({ posts }) => posts);
  const workers = { ours: await start(fileURLToPath(new URL('..', import.meta.url))), theirs: await start(checkout) };

  const passes: Times[][] = [];
  while (passes.length <= WARM_PASSES) {
    const pass: Times[] = [];
    for (const { posts } of samples) pass.push(await timeInTurns(workers, posts));
    passes.push(pass);
  }
  const [first, ...later] = passes;
  const warm = samples.map((_, index) => median(later.map((times) => times[index])));

  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.table({
    ...Object.fromEntries(samples.map(({ name, posts }, index) => [name, rowOf(posts, warm[index])])),
    all: rowOf(all, sum(warm)),
    'all, first pass': rowOf(all, sum(first)),
  });
  const [ours, theirs] = await Promise.all(
    Object.values(workers).map((worker) => ask<string[]>(worker, { digest: all })),
  );
  const same = ours.filter((digest, index) => digest === theirs[index]);
  console.log(`${same.length} of ${all.length} diagnoses are the same in both.`);
  for (const worker of Object.values(workers)) worker.disconnect();
}

async function start(checkout: string): Promise<ChildProcess> {
  if (!existsSync(resolve(checkout, 'dist/index.js'))) throw new Error(`${checkout} is not built: run npm ci there`);
  const worker = fork(new URL('diagnose-worker.ts', import.meta.url), [checkout], { serialization: 'advanced' });
  worker.on('exit', (code) => code === 0 || process.exit(1));
  await once(worker, 'message');
  return worker;
}

async function ask<Answer>(worker: ChildProcess, request: Request): Promise<Answer> {
  worker.send(request);
  const [answer] = (await once(worker, 'message')) as [Answer];
  return answer;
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

async function timeInTurns(workers: Record<keyof Times, ChildProcess>, posts: readonly Post[]): Promise<Times> {
  const times = { ours: 0, theirs: 0 };
  for (let from = 0; from < posts.length; from += TURN) {
    const request = { time: posts.slice(from, from + TURN) };
    times.ours += await ask<number>(workers.ours, request);
    times.theirs += await ask<number>(workers.theirs, request);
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
