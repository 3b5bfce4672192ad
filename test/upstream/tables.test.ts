import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { JAX } from '../../scripts/upstream/releases/jax.js';
import { NUMPY, SCIPY } from '../../scripts/upstream/releases/scientific.js';
import { rowsFrom } from '../../scripts/upstream/releases/source.js';
import { withRows } from '../../scripts/upstream/releases/table-file.js';
import { TENSORFLOW } from '../../scripts/upstream/releases/tensorflow.js';
import { TORCH_BUILDS, TORCH_COMPANIONS } from '../../scripts/upstream/releases/torch.js';
import { repositoryOf } from './repository.js';

const classifiers = (...pythons) =>
  pythons.map((python) => `  "Programming Language :: Python :: ${python}",\n`).join('');

function jaxAt(release, files = {}) {
  return {
    tag: `jax-v${release}`,
    files: {
      'setup.py': `_current_jaxlib_version = '${release}'\nsetup(python_requires='>=3.9')`,
      'jax/version.py': `_minimum_jaxlib_version = "0.4.1"`,
      'jaxlib/setup.py': classifiers('3.9', '3.11', '3.10'),
      'CHANGELOG.md': '## JAX 0.9.0.1\n\nFixes.\n\n## jax 0.4.17 (2023)\n\nThis release was yanked.\n',
      ...files,
    },
  };
}

test("reads JAX's releases from their tags, with what was published differently", () => {
  const row = { 'python-min': '3.9', 'min-jaxlib': '0.4.1' };
  expect(rowsFrom(JAX, repositoryOf(jaxAt('0.1.77'), jaxAt('0.4.17'), jaxAt('0.5.0-rc'), jaxAt('0.9.0.1')))).toEqual({
    '0.4.17': { ...row, 'python-max': '3.12', jaxlib: '0.4.17', yanked: 'yes' },
    '0.9.0.1': { ...row, 'python-max': '3.11', jaxlib: '0.9.0.1' },
  });
});

test('names the tag whose files have changed their form', () => {
  const checkout = repositoryOf(jaxAt('0.9.0', { 'jax/version.py': 'OLDEST_JAXLIB = "0.9.0"' }));
  expect(() => rowsFrom(JAX, checkout)).toThrow(/jax-v0\.9\.0 no longer has .*_minimum_jaxlib_version/);
});

test('refuses a clone without tags', () => {
  expect(() => rowsFrom(JAX, repositoryOf({ files: jaxAt('0.9.0').files }))).toThrow('Is it a full clone?');
});

test("reads torch's builds from each release branch, up to the stable release", () => {
  const matrix = (candidate, stable, cudas) => ({
    'tools/scripts/generate_binary_build_matrix.py': [
      'PYTHON_ARCHES_DICT = {\n  "nightly": ["3.11"],\n  "test": ["3.10", "3.14", "3.14t", "3.15"],\n}',
      'TORCH_ONLY_PYTHON_ARCHES = ["3.15"]',
      `CUDA_ARCHES_DICT = {\n  "test": ${JSON.stringify(cudas)},\n}`,
      `CURRENT_CANDIDATE_VERSION = "${candidate}"\nCURRENT_STABLE_VERSION = "${stable}"`,
    ].join('\n'),
  });
  const checkout = repositoryOf(
    { branch: 'release/2.9', files: matrix('2.9.2', '2.9.0', ['12.6', '12.8', '13.0']) },
    { branch: 'release/2.10', files: matrix('2.10.0', '2.9.1', ['13.0']) },
  );
  const pythons = { 'python-min': '3.10', 'python-max': '3.14', 'python-preview': '3.15' };
  const row = { ...pythons, cuda12: 'cu126', blackwell: 'cu128', cuda13: 'cu130', builds: 'cu126, cu128, cu130' };
  expect(rowsFrom(TORCH_BUILDS, checkout)).toEqual({ '2.9.0': row, '2.9.1': row });
});

test("reads torch's companions from the install page", () => {
  const page = [
    'pip install torch==2.12.0 torchvision==0.27.0',
    'pip install torch==2.0.1 torchvision==0.15.2 torchaudio==2.0.2',
    'pip install torch==1.7.0 torchvision==0.8.0 torchaudio==0.7.0',
  ].join('\n');
  expect(rowsFrom(TORCH_COMPANIONS, repositoryOf({ files: { '_get_started/previous-versions.md': page } }))).toEqual({
    '2.12.0': { torchvision: '0.27.0' },
    '2.0.1': { torchvision: '0.15.2', torchaudio: '2.0.2' },
  });
});

test("reads TensorFlow's builds for Linux, and not those for macOS", () => {
  const table = (...cells) =>
    `#### GPU\n<table>\n<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>\n</table>\n`;
  const page =
    table('tensorflow_gpu-1.12.0', '2.7, 3.3-3.6', 'GCC', 'Bazel', '7', '9') +
    table('tensorflow_gpu-1.1.0', '2.7', 'Clang', 'Bazel', '5.1', '8');
  expect(rowsFrom(TENSORFLOW, repositoryOf({ files: { 'site/en/install/source.md': page } }))).toEqual({
    '1.12': { 'python-min': '2.7', 'python-max': '3.6', cuda: '9.0', cudnn: '7' },
  });
});

test("a NumPy series has its last patch's Pythons", () => {
  const checkout = repositoryOf(
    { tag: 'v2.3.9', files: { 'pyproject.toml': classifiers('3.11', '3.13') } },
    { tag: 'v2.3.10', files: { 'pyproject.toml': classifiers('3.11', '3.14') } },
    { tag: 'v2.4.0rc1', files: {} },
  );
  expect(rowsFrom(NUMPY, checkout)).toEqual({ '2.3': { 'python-min': '3.11', 'python-max': '3.14' } });
});

test('writes cells and rows in order, and keeps the rest of the file', () => {
  const file = (...rows) =>
    `# Widgets.\ntables:\n  widget:\n    releases-of: [widget]\n    rows:\n${rows.map((row) => `      ${row}\n`).join('')}\n  # Others.\n  other:\n    rows: {}\n`;
  const before = file('"1.9": { python: "3.9", note: kept }', '"2.0": { python: "3.12" }');
  expect(withRows(before, 'widget', { '1.10': { python: '3.11' }, '1.9': { python: '3.10' } })).toEqual({
    text: file('"1.9": { python: "3.10", note: kept }', '"1.10": { python: "3.11" }', '"2.0": { python: "3.12" }'),
    changes: ['widget 1.10 python: none → 3.11', 'widget 1.9 python: 3.9 → 3.10'],
  });
});

test.each([JAX, TORCH_BUILDS, TENSORFLOW, NUMPY, SCIPY])('$file is in the form that the script writes', (source) => {
  const text = readFileSync(`catalogue/tables/${source.file}`, 'utf8');
  expect(withRows(text, source.table, {}).text).toBe(text);
});
