// The speed and memory of a diagnosis on generated reports, beside a plain loop of native regular expressions.
// It measures dist/, which is what users run.

import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { withoutSignals } from '../src/catalogue/contents.js';
import type { Entry, TextPattern } from '../src/catalogue/types.js';
import { AWKWARD_BODIES, realisticReport } from './bodies.js';

const built = async <T>(path: string): Promise<T> =>
  (await import(new URL(`../dist/${path}.js`, import.meta.url).href)) as T;
const { builtInCatalogue } = await built<typeof import('../src/catalogue/built-in.js')>('catalogue/built-in');
const { Catalogue } = await built<typeof import('../src/catalogue/catalogue.js')>('catalogue/catalogue');
const { parsePattern } = await built<typeof import('../src/catalogue/patterns/parse.js')>('catalogue/patterns/parse');
const { diagnose } = await built<typeof import('../src/diagnosis/json.js')>('diagnosis/json');
type Catalogue = InstanceType<typeof Catalogue>;

const KB = 1024;
const ROUNDS = 3;
const GAP = '[^]{0,300}?';

/** Processor time in milliseconds, which other programs on the machine disturb less than the clock's. */
function now(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median in milliseconds, after a warm-up of the same length. */
function time(run: () => unknown, budgetMs = 300, runs = 3): number {
  const sample = (): number[] => {
    const times: number[] = [];
    for (const end = now() + budgetMs; times.length < runs || now() < end;) {
      const start = now();
      run();
      times.push(now() - start);
    }
    return times;
  };
  sample();
  return median(sample());
}

function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? NaN;
}

/** Fills the catalogue up with entries shaped like the real ones: as many wordings, with their words drawn anew. */
function grown(base: Catalogue, size: number): Catalogue {
  const models = base.entries
    .map(({ errors }) => errors.filter((error) => typeof error === 'string'))
    .filter((errors) => errors.length > 0);
  const words = models.flat().flatMap((error) => error.replace(/\{.*?\}/g, '').match(/[a-z]{3,}/gi) ?? []);
  let seed = 1;
  const draw = (): string => words[(seed = (seed * 48271) % 2147483647) % words.length] ?? '';
  const reword = (error: string): string =>
    error.replace(/\{.*?\}|[a-z]{3,}/gi, (text) => (text.startsWith('{') ? text : draw()));
  const extra = Array.from({ length: size - base.entries.length }, (_, index): Entry => ({
    id: `synthetic/entry-${index}`,
    cause: 'package-mismatch',
    title: [{ text: 'a synthetic problem' }],
    explanation: [],
    // The last word keeps a short wording from matching by chance.
    errors: (models[index % models.length] ?? []).map((error) => `${reword(error)} code${index}`),
    let: {},
    explains: [],
    yieldsTo: [],
    ask: [],
    workarounds: [],
    sources: [],
    examples: { match: [], nearMiss: [] },
  }));
  return new Catalogue({ ...base.data, entries: [...base.entries, ...extra] });
}

/** What a simple bot does: test every error pattern against the post. It reads no versions and writes no comment. */
function nativeLoop({ entries, data }: Catalogue): (body: string) => number {
  const escape = (text: string): string => text.replace(/[^\w\s]/g, '\\$&').replace(/\s+/g, String.raw`\s+`);
  const captures = {
    version: '[\\d.]+',
    number: '\\d+',
    packed: '\\d+',
    word: '[\\w.+-]{1,80}',
    path: '\\S{1,200}',
    text: '.{0,200}',
  };
  const sourceOf = (pattern: TextPattern): string => {
    if (typeof pattern !== 'string') return pattern.regex.replaceAll('(?P<', '(?<');
    const parts = parsePattern(pattern).map((part) => {
      if (part.kind === 'literal') return escape(part.text);
      if (part.kind === 'choice') return `(?:${part.options.map(escape).join('|')})`;
      return part.kind === 'gap' ? GAP : captures[part.type];
    });
    // Gaps in a row would backtrack for minutes.
    return parts.filter((part, index) => part !== GAP || parts[index - 1] !== GAP).join('');
  };
  const expressions = entries
    .flatMap(({ errors }) => withoutSignals(errors, data))
    .map((pattern) => new RegExp(sourceOf(pattern), 'i'));
  return (body) => expressions.filter((expression) => expression.test(body)).length;
}

/** A new process each time, from start to exit. Its environment is empty: some of Node's variables slow its start. */
function timeProcess(args: string[], input: string): { ms: number; mb: number } {
  const probe = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';
  const runs = Array.from({ length: 21 }, () => {
    const { stderr } = spawnSync(process.execPath, ['--import', probe, ...args], { input, encoding: 'utf8', env: {} });
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
    return { ms: (userCPUTime + systemCPUTime) / 1000, mb: maxRSS / KB };
  });
  return { ms: median(runs.map(({ ms }) => ms)), mb: median(runs.map(({ mb }) => mb)) };
}

/** A shared machine's speed drifts. So all cases take turns, and each keeps its best round. */
function bestOfRounds(cases: Record<string, () => number>): Record<string, number> {
  const best: Record<string, number> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, measure] of Object.entries(cases)) best[name] = Math.min(best[name] ?? Infinity, measure());
  }
  return best;
}

function row(name: string, ...cells: string[]): void {
  console.log(name.padEnd(44) + cells.map((cell) => cell.padStart(14)).join(''));
}

const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
const times = (value: number): string => `${value.toFixed(1)}×`;

// First, while this process is small: a child's peak memory starts from its parent's.
const bareNode = timeProcess(['--eval', ''], '');
const cli = timeProcess(['dist/cli/main.js', 'diagnose', '-'], realisticReport(2 * KB));
const builtIn = builtInCatalogue();
const large = grown(builtIn, 10_000);

const bySize = [builtIn, large].flatMap((catalogue) =>
  [2, 256].map((size) => ({
    name: `${size} KB report, ${catalogue.entries.length} entries`,
    body: realisticReport(size * KB),
    catalogue,
  })),
);
const own = bestOfRounds(
  Object.fromEntries(
    bySize.map(({ name, body, catalogue }) => [name, () => time(() => diagnose(body, { catalogue }), 1500)]),
  ),
);

const shapes = { 'ordinary report': realisticReport, ...AWKWARD_BODIES };
const timeShapes = (chosen: [string, (size: number) => string][], size: number): Record<string, number> =>
  bestOfRounds(
    Object.fromEntries(
      chosen.map(([name, make]) => {
        // Some readers run only once an entry matches.
        const body = `${realisticReport(2 * KB)}\n${make((size - 2) * KB)}`;
        return [name, () => time(() => diagnose(body, { catalogue: builtIn }), 50)];
      }),
    ),
  );
const small = timeShapes(Object.entries(shapes), 256);
const [ordinary, ...awkward] = Object.entries(shapes);
const shown = [ordinary, ...awkward.sort(([a], [b]) => small[b] - small[a]).slice(0, 5)];
const tenfold = timeShapes(shown, 2560);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
row('', 'dejabug', 'native loop', 'loop ÷ ours');
for (const { name, body, catalogue } of bySize) {
  const run = nativeLoop(catalogue);
  const loop = (): number => time(() => run(body), 200, 1);
  const native = catalogue === large ? loop() : bestOfRounds({ loop }).loop;
  row(name, ms(own[name]), ms(native), times(native / own[name]));
}

console.log();
row('', '256 KB', '÷ ordinary', '2,560 KB ÷');
for (const [name] of shown)
  row(name, ms(small[name]), times(small[name] / small[ordinary[0]]), times(tenfold[name] / small[name]));
console.log(`(the five slowest of ${awkward.length} awkward bodies)\n`);
row('CLI on a 2 KB report', ms(cli.ms), `${cli.mb.toFixed(0)} MB`);
row('Node alone', ms(bareNode.ms), `${bareNode.mb.toFixed(0)} MB`);
