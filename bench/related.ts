// Measures the links to earlier reports on an export, against the duplicates that people marked there.
// Usage: npm run bench:related -- EXPORT.jsonl
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { RelatedIssue } from '../src/memory/types.js';
import { cached } from '../src/support/caching.js';
import { formatShare } from '../src/support/numbers.js';
import { MACHINE, runBacktest } from './backtest-run.js';

/** Plainer than the bot's own reading of such comments, so that the measure doesn't move with it. */
const DUPLICATE = /\bdup(?:licate|e)? of:? (?:issue )?(?:#|https:\/\/github\.com\/[\w.-]+\/[\w.-]+\/issues\/)(\d+)/gi;

interface Row {
  number: number;
  created_at?: string;
  comments?: { body: string }[];
}

/** The issues that "duplicate of #N" comments join. */
class Groups {
  readonly #parents = new Map<number, number>();

  join(a: number, b: number): void {
    if (!this.together(a, b)) this.#parents.set(this.#rootOf(a), this.#rootOf(b));
  }

  together(a: number, b: number): boolean {
    return this.#rootOf(a) === this.#rootOf(b);
  }

  #rootOf(number: number): number {
    const parent = this.#parents.get(number);
    return parent === undefined ? number : this.#rootOf(parent);
  }
}

const [file] = process.argv.slice(2);
if (!file) throw new Error('usage: npm run bench:related -- EXPORT.jsonl');

const groups = new Groups();
const years = new Map<number, string>();
for await (const line of createInterface(createReadStream(file))) {
  const { number, created_at: createdAt, comments = [] } = JSON.parse(line) as Row;
  years.set(number, createdAt?.slice(0, 4) ?? 'undated');
  for (const { body } of comments) {
    for (const [, original] of body.matchAll(DUPLICATE)) groups.join(number, Number(original));
  }
}

const counts = new Map<string | undefined, { issues: number; linked: number; confirmed: number }>();
const { seconds, cpu, megabytes } = await runBacktest([file], (line) => {
  const { number, related } = JSON.parse(line) as { number: number; related: RelatedIssue[] };
  const count = cached(counts, years.get(number), () => ({ issues: 0, linked: 0, confirmed: 0 }));
  count.issues++;
  if (related.length > 0) count.linked++;
  if (related.some((earlier) => groups.together(number, earlier.number))) count.confirmed++;
});

console.table(
  Object.fromEntries(
    [...counts].map(([year, count]) => [year, { ...count, share: formatShare(count.confirmed, count.linked) }]),
  ),
);
console.log(`${seconds.toFixed(1)} s, ${cpu.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB at the peak; ${MACHINE}`);
