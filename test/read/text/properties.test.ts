import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diagnose } from '../../../src/diagnosis/json.js';
import { readLines } from '../../../src/read/text/read.js';
import { FORMS, WRAPS } from './forms.js';

const SEED = 20240701;
const fenced = (...lines) => ['```', ...lines, '```'].join('\n');

const PROBLEMS = [
  fenced(
    'CUDA backend failed to initialize: Found cuBLAS version 120205, but JAX was built against version 120304, which is newer. The copy of cuBLAS that is installed must be at least as new as the version against which JAX was built.',
  ),
  fenced(
    'Traceback (most recent call last):',
    '  File "/home/reporter/env/lib/python3.11/site-packages/demo/train.py", line 12, in <module>',
    "ImportError: /lib/x86_64-linux-gnu/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /home/reporter/env/lib/demo.so)",
  ),
  fenced(
    '2024-03-28 20:24:31.407336: E external/xla/xla/stream_executor/cuda/cuda_dnn.cc:417] Loaded runtime CuDNN library: 8.5.0 but source was compiled with: 8.9.6.  CuDNN library needs to have matching major version and equal or higher minor version.',
  ),
];

const SETTINGS = [
  'I installed it with `pip install "jax[cuda12_pip]"`, and it\'s been failing since.',
  '### Python version\n\n3.11\n\n### Bazel version\n\n_No response_',
  '<!-- Paste the error, such as: AssertionError: Torch not compiled with CUDA enabled -->',
  fenced(
    'jax:    0.4.24',
    'jaxlib: 0.4.24',
    'numpy:  1.26.4',
    'python: 3.11.8 (main, Feb 26 2024, 21:39:34) [GCC 11.2.0]',
  ),
  fenced('| NVIDIA-SMI 535.129.03             Driver Version: 535.129.03   CUDA Version: 12.2     |'),
  fenced('nvcc: NVIDIA (R) Cuda compiler driver', 'Cuda compilation tools, release 12.2, V12.2.140'),
];

const reports = fc
  .tuple(fc.constantFrom(...PROBLEMS), fc.shuffledSubarray(SETTINGS))
  .map(([problem, settings]) => [problem, ...settings].join('\n\n'));

/** All of a diagnosis but where its evidence stood and how that was laid out. */
function outcomeOf(body) {
  const { versions, findings, missing, labels, comment } = diagnose({ title: 'It fails', body });
  return {
    versions: versions.map(({ name, version, role }) => `${name} ${version} ${role}`).sort(),
    findings: findings.map(({ id }) => id),
    missing,
    labels,
    advice: comment?.split('<details>')[0],
  };
}

function expectSameOutcome(body, changed) {
  const expected = outcomeOf(body);
  expect(expected.findings).not.toEqual([]);
  expect(outcomeOf(changed)).toEqual(expected);
}

describe('a diagnosis is the same', () => {
  it.each(Object.entries(FORMS))('with %s', (_, form) => {
    fc.assert(
      fc.property(reports, (body) => expectSameOutcome(body, form(body))),
      { seed: SEED, numRuns: 10 },
    );
  });

  it.each(Object.entries(WRAPS))('with lines %s', (_, wrapAt) => {
    const holds = fc.property(reports, fc.integer({ min: 40, max: 160 }), (body, width) =>
      expectSameOutcome(body, wrapAt(width)(body)),
    );
    fc.assert(holds, { seed: SEED, numRuns: 60 });
  });

  it('with the error only in the title', () => {
    const error = 'AssertionError: Torch not compiled with CUDA enabled';
    expect(diagnose({ title: error, body: '' }).findings).toMatchObject([
      { id: outcomeOf(error).findings[0], evidence: [{ line: 0 }] },
    ]);
  });
});

describe('arbitrary text', () => {
  const fragments = fc.constantFrom(
    ...'\n \r \\n \\u \\ " > <!-- --> ``` ** | &# ; \x1b[ \ud800 == 1.2 .3 jax CUDA constructor __proto__'.split(' '),
    ...[...PROBLEMS, ...SETTINGS].flatMap((text) => text.split(/(?<= )/)),
  );
  const texts = fc
    .array(fc.oneof(fragments, fc.string({ unit: 'binary' })), { maxLength: 80, size: 'max' })
    .map((parts) => parts.join(''));

  it('never throws', () => {
    const holds = fc.property(texts, texts, (title, body) => Array.isArray(diagnose({ title, body }).findings));
    fc.assert(holds, { seed: SEED, numRuns: 300 });
  });

  it('gives lines that are not blank and point into the post', () => {
    const holds = fc.property(texts, (body) => {
      const count = body.split(/[\r\n]/).length;
      return readLines([{ body }]).every(
        ({ text, line }) => /\S/.test(text) && !text.includes('\n') && line >= 1 && line <= count,
      );
    });
    fc.assert(holds, { seed: SEED, numRuns: 300 });
  });
});
