// Our literal search beside a maintained Aho-Corasick package, on the built-in catalogue's literals.
//
//   npm run bench:literals
import AhoCorasick from 'modern-ahocorasick';
import { builtInCatalogue } from '../src/catalogue/built-in.js';
import { Literals } from '../src/catalogue/patterns/literals.js';
import { realisticReport } from './bodies.js';

const ROUNDS = 15;
const SIZES_KB = [2, 8, 64];

const { keys } = builtInCatalogue().outline;

/** Each returns a search that counts the occurrences of all keys. */
const BUILDERS: Record<string, () => (text: string, bare: string) => number> = {
  dejabug() {
    const literals = new Literals(keys);
    return (text) => [...literals.search(text).starts.values()].reduce((sum, starts) => sum + starts.length, 0);
  },
  // The package is given the text without spaces and capitals. Ours has to do that itself, within its time.
  // This is its default backend, which on Node 20 is far quicker than the one that it calls `fast`.
  'modern-ahocorasick'() {
    const automaton = new AhoCorasick(keys);
    return (_, bare) => automaton.search(bare).length;
  },
};

/** The best round, in milliseconds for a run: a shared machine only ever adds time. */
function time(run: () => unknown, runs: number): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    for (let count = 0; count < runs; count++) run();
    return (performance.now() - start) / runs;
  });
  return Number(Math.min(...rounds).toPrecision(2));
}

const table: Record<string, Record<string, number>> = {};
for (const [name, build] of Object.entries(BUILDERS)) {
  const search = build();
  const row: Record<string, number> = { 'build, ms': time(build, 1) };
  let occurrences = 0;
  for (const size of SIZES_KB) {
    const text = realisticReport(size * 1024);
    const bare = text.replace(/\s/g, '').toLowerCase();
    row[`${size} KB, ms`] = time(() => search(text, bare), 128 / size);
    occurrences = search(text, bare);
  }
  table[name] = { ...row, 'occurrences in the last': occurrences };
}
console.log(`${keys.length} literals`);
console.table(table);
