// A sample of the grid. `npm run grid` runs all of it.

import { expect, test } from 'vitest';
import { REPORTERS } from './grid/reporters.js';
import { simulate } from './grid/simulate.js';
import { messagesOf, violationsOf } from './grid/violations.js';
import { catalogue } from './support/advice.js';

const REPORTERS_PER_ENTRY = 8;
/** A prime, so that stepping by it reaches every reporter. */
const STRIDE = 131;

test('no entry advises a build that is missing, a step that changes nothing, or one that causes a known problem', () => {
  let next = 0;
  const results = catalogue.entries.flatMap((entry) => {
    const messages = messagesOf(entry);
    return Array.from({ length: REPORTERS_PER_ENTRY }, (_, index) =>
      violationsOf(entry, messages[index % messages.length] ?? '', REPORTERS[(next += STRIDE) % REPORTERS.length]),
    );
  });
  const rendered = results.filter(Boolean);
  expect(rendered.flat()).toEqual([]);
  expect(rendered.length).toBeGreaterThan(results.length / 2);
}, 120_000);

test.each([
  ['GH200', 'pip install torch==2.7.1+cu126 --index-url https://download.pytorch.org/whl/cu126', 'for ARM'],
  ['RTX 4090', 'pip install torch==2.5.1+cu128 --index-url https://download.pytorch.org/whl/cu128', 'no torch'],
  ['GTX 1080', 'pip install torch==2.9.1+cu128 --index-url https://download.pytorch.org/whl/cu128', 'no code'],
  ['RTX 5090', 'pip install "jax[cuda12]<0.6.0"', 'no code'],
  ['A100', 'pip install "jax[cuda12]"', 'driver'],
  ['RTX 4090', 'pip install "numpy<1.24"', 'for Python'],
])('the grid itself objects, for a %s, to %s', (gpu, run, fault) => {
  const reporter = REPORTERS.find((one) => one.gpu?.name.includes(gpu));
  expect(simulate(run, { python: '3.12', packages: {} }, reporter).faults.join()).toContain(fault);
});
