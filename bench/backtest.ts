// Times `dejabug backtest` on a generated export, and reads its peak memory. Usage: npm run bench:backtest [-- COUNT]
import { createWriteStream, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { MACHINE, runBacktest } from './backtest-run.js';

const COUNT = Number(process.argv[2] ?? 100_000);
const LIMITS = { seconds: 180, megabytes: 300 };
const DAY = 86_400_000;

const seeds = readFileSync('examples/issues.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as { title: string; body: string | null });

/** The bundled examples in turn, each with up to 30 lines of its own log, so that no two issues are the same. */
function* rows(): Generator<string> {
  for (let number = 1; number <= COUNT; number++) {
    const { title, body } = seeds[number % seeds.length]!;
    const log = Array.from(
      { length: number % 31 },
      (_, step) =>
        `12:00:${10 + step} INFO run ${number}: step ${step}, loss 0.${(number * 7919 + step) % 9973}, 41 samples/s`,
    );
    const createdAt = new Date(Date.UTC(2022) + (number / COUNT) * 1000 * DAY);
    yield `${JSON.stringify({ number, title, createdAt, body: `${body ?? ''}\n\n~~~\n${log.join('\n')}\n~~~` })}\n`;
  }
}

const folder = mkdtempSync(join(tmpdir(), 'dejabug-bench-'));
try {
  const file = join(folder, 'issues.jsonl');
  await pipeline(Readable.from(rows()), createWriteStream(file));
  console.log(`${COUNT} issues, ${Math.round(statSync(file).size / 1e6)} MB; ${MACHINE}`);
  let lines = 0;
  const { seconds, cpu, megabytes } = await runBacktest([file, '--html', join(folder, 'report.html')], () => lines++);
  if (lines !== COUNT) throw new Error(`expected ${COUNT} diagnoses, got ${lines}`);
  console.log(`${seconds.toFixed(1)} s (limit ${LIMITS.seconds}), ${cpu.toFixed(1)} s of CPU`);
  console.log(`${megabytes.toFixed(0)} MB at the peak (limit ${LIMITS.megabytes})`);
  if (seconds > LIMITS.seconds || megabytes > LIMITS.megabytes) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
