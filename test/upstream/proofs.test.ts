import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CASES } from '../../scripts/proofs/cases.js';
import { specsFor } from '../../scripts/proofs/specs.js';

const INSTALLED = new Map(Object.entries({ pytorch: '2.1.2', numpy: '2.0.2', scipy: '1.13.1' }));

test.each([
  ['pip install "numpy<2"', ['pytorch==2.1.2', 'numpy<2']],
  ['pip install "scipy>=1.8"', ['pytorch==2.1.2', 'numpy==2.0.2', 'scipy==1.13.1']],
  ['pip install --upgrade torch "numpy<3"', ['pytorch>2.1.2', 'numpy>2.0.2,<3']],
  ['pip install torch==2.4.1+cu124', ['pytorch==2.4.1', 'numpy==2.0.2']],
  ['pip install "ml_dtypes>=0.5" -f https://example.com', ['pytorch==2.1.2', 'numpy==2.0.2', 'ml_dtypes>=0.5']],
])('%s moves only what pip would', (command, specs) => {
  expect(specsFor(command, INSTALLED, ['pytorch', 'numpy', 'jaxlib'])).toEqual(specs);
});

test('the docs call those entries proven that have a case', () => {
  const rows = readFileSync('docs/advice.md', 'utf8').matchAll(/^\| \[([\w/-]+)\]\(\.\.\/catalogue\//gm);
  expect(new Set([...rows].map(([, id]) => id))).toEqual(new Set(CASES.map(({ entry }) => entry)));
});
