// Renders every entry for the whole grid of reporters. `npm run grid -- N` takes every Nth reporter for each message.

import { REPORTERS } from '../test/advise/grid/reporters.js';
import { messagesOf, violationsOf } from '../test/advise/grid/violations.js';
import { catalogue } from '../test/advise/support/advice.js';

const step = Number(process.argv[2] ?? 1);
const counts = new Map();
let [turn, rendered] = [0, 0];

for (const entry of catalogue.entries.filter(({ id }) => id.startsWith(process.argv[3] ?? ''))) {
  const frameworks = /^(?:pytorch|jax|tensorflow)\//.test(entry.id) ? [undefined] : ['torch', 'jax', 'tensorflow'];
  const messages = messagesOf(entry);
  for (const reporter of REPORTERS.filter((_, index) => (index + turn) % step === 0)) {
    turn++;
    const found = violationsOf(
      entry,
      messages[turn % messages.length] ?? '',
      reporter,
      frameworks[Math.floor(turn / 7) % frameworks.length],
    );
    if (found) rendered++;
    for (const violation of found ?? []) {
      const kind = `${violation.entry}: ${violation.fault.replace(/\d[\d.]*/g, 'N')}`;
      if (!counts.has(kind))
        console.log(
          `${violation.entry}: ${violation.fault}\n  ${violation.reporter}\n  ${violation.run.replaceAll('\n', '\n  ')}`,
        );
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
  }
}

const violations = [...counts.values()].reduce((sum, count) => sum + count, 0);
console.log(`${violations} violations in ${rendered} answers, for ${REPORTERS.length} reporters`);
process.exitCode = violations > 0 ? 1 : 0;
