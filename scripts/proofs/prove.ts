// Breaks a real environment, diagnoses its real error, installs what we advise, and runs the program again.
// Usage: npm run prove -- [ENTRY...]

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requirementsOf } from '../../src/advise/commands/pip-lines.js';
import { diagnose } from '../../src/diagnosis/json.js';
import { type Case, CASES } from './cases.js';
import { Environment } from './environment.js';
import { specsFor } from './specs.js';

/** Returns what was done, or throws with the step that failed. */
function prove(broken: Case, folder: string): string {
  const environment = new Environment(folder, broken);
  const { failed, output } = environment.run(broken.program);
  if (!failed) throw new Error('The program runs, so nothing is broken.');

  const pasted = [output, environment.python('--version').output, environment.python('-m', 'pip', 'list').output];
  const body = pasted.map((text) => `\`\`\`\n${text}\n\`\`\``).join('\n\n');
  const { findings, hints } = diagnose({ title: 'My program fails', body });
  const [best] = [...findings, ...hints];
  if (best?.id !== broken.entry) throw new Error(`The diagnosis is ${best?.id ?? 'empty'}, for:\n${body}`);

  const step = best.workarounds.findIndex(({ run = '' }) => requirementsOf(run).length > 0);
  const command = best.workarounds[step]?.run;
  if (command === undefined) throw new Error(`No step installs anything, for:\n${body}`);

  const before = environment.versions();
  const pinned = [...broken.packages, ...(broken.forced ?? [])].flatMap((spec) => /^[\w-]+(?==)/.exec(spec) ?? []);
  environment.install(specsFor(command, before, pinned));
  const again = environment.run(broken.program);
  if (again.failed) throw new Error(`After ${command}:\n${again.output}`);

  const moved = [...environment.versions()].filter(
    ([name, version]) => pinned.includes(name) && version !== before.get(name),
  );
  return [
    output.split('\n').findLast((line) => /^[\w.]+Error\b/.test(line)),
    `${findings.length > 0 ? 'posted' : 'a hint'} at ${best.confidence.toFixed(2)}; step ${step + 1}: ${command}`,
    `runs with ${moved.map((pair) => pair.join(' ')).join(', ')}`,
  ].join('\n');
}

const entries = process.argv.slice(2);
const unknown = entries.filter((id) => !CASES.some(({ entry }) => entry === id));
if (unknown.length > 0) {
  console.error(`scripts/proofs/cases.ts has no case for ${unknown.join(', ')}.`);
  process.exit(2);
}

for (const broken of CASES.filter(({ entry }) => entries.length === 0 || entries.includes(entry))) {
  const folder = mkdtempSync(join(tmpdir(), 'dejabug-proof-'));
  const print = (outcome: string, text: string): void =>
    console.log(`${outcome} ${broken.entry}\n${text.replace(/^/gm, '  ')}`);
  try {
    print('proven', prove(broken, folder));
  } catch (error) {
    print('FAILED', error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
