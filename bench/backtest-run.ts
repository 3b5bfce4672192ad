// Runs the built `dejabug backtest --json` in a process of its own, and reads what that cost.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

export const MACHINE = `Node ${process.version}, ${cpus()[0]?.model}`;

// Loaded into the measured process, which reports on itself as it exits.
const REPORTER = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

export interface Cost {
  seconds: number;
  cpu: number;
  megabytes: number;
}

export async function runBacktest(args: string[], onLine: (line: string) => void): Promise<Cost> {
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', REPORTER, 'dist/cli/main.js', 'backtest', '--json', ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  });
  createInterface(child.stdout!).on('line', onLine);
  const [report, [status]] = await Promise.all([text(child.stdio[3] as Readable), once(child, 'close')]);
  if (status !== 0) throw new Error(`backtest exited with ${status}`);
  const usage = JSON.parse(report) as NodeJS.ResourceUsage;
  return {
    seconds: (performance.now() - started) / 1000,
    cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
  };
}
