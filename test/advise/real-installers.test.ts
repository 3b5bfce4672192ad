// Runs the advised commands with the real pip, uv and Poetry, against an index on loopback.

import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, test } from 'vitest';
import { adviceOf } from './support/advice.js';
import { servePackages } from './support/package-index.js';

const plugins = (version) => ['12', '13'].map((cuda) => `jax-cuda${cuda}-plugin==${version}; extra == "cuda${cuda}"`);
const WHEELS = [
  ...[
    ['pypi', ''],
    ['cu128', '+cu128'],
  ].flatMap(([index, suffix]) => [
    [index, 'torch', `2.7.1${suffix}`, []],
    [index, 'torchvision', `0.22.1${suffix}`, ['torch==2.7.1']],
    [index, 'torchaudio', `2.7.1${suffix}`, ['torch==2.7.1']],
  ]),
  // Like PyTorch's own, this index has an old copy of a common package.
  ['cu128', 'requests', '2.28.1', []],
  ['pypi', 'requests', '2.32.0', []],
  ['pypi', 'numpy', '1.26.4', []],
  ['pypi', 'numpy', '2.2.0', []],
  ['pypi', 'jax', '0.7.2', plugins('0.7.2')],
  ['pypi', 'jax-cuda12-plugin', '0.7.2', []],
  ['pypi', 'jax-cuda13-plugin', '0.7.2', []],
];

const LIST = `python -c "import importlib.metadata as m; print(*(d.name + '==' + d.version for d in m.distributions()))"`;
const TOOLS = {
  pip: {
    program: 'pip',
    says: 'I use pip.',
    setUp: (wanted) => `python3 -m venv --without-pip .venv && pip install "${wanted.join('" "')}"`,
    run: '',
  },
  uv: { program: 'uv', says: 'I start it with `uv run train.py`.', setUp: () => 'uv sync', run: 'uv run' },
  poetry: {
    program: 'poetry',
    says: 'I start it with `poetry run train`.',
    setUp: () => 'poetry install',
    run: 'poetry install -q && poetry run',
  },
};

const CASES = [
  {
    name: 'a CUDA build of torch replaces the CPU build, and nothing else changes',
    wanted: ['torch', 'requests'],
    post: 'Linux, torch 2.7.1+cpu',
    workaround: { install: { packages: ['torch'], for: 'cuda' } },
    has: ['torch==2.7.1+cu128', 'torchvision==0.22.1+cu128', 'requests==2.32.0'],
  },
  {
    name: "JAX's plugin for CUDA 12 replaces that for CUDA 13",
    wanted: ['jax[cuda13]'],
    post: 'Linux, jax 0.7.2, jax-cuda13-plugin 0.7.2, GTX 1080',
    workaround: { install: { packages: ['jax'], for: 'cuda' } },
    has: ['jax-cuda12-plugin==0.7.2'],
    lacks: 'jax-cuda13-plugin',
  },
  {
    name: "an entry's own pip command is kept",
    wanted: ['numpy'],
    post: 'Linux',
    workaround: { run: 'pip install "numpy<2"' },
    has: ['numpy==1.26.4'],
  },
];

const root = mkdtempSync(join(tmpdir(), 'dejabug-installers-'));
const isInstalled = (program) => spawnSync(program, ['--version']).status === 0;
let index;
beforeAll(async () => {
  if (!isInstalled('python3')) return;
  index = await servePackages(join(root, 'index'), WHEELS);
});
afterAll(() => {
  index?.close();
  rmSync(root, { recursive: true, force: true });
});

function project(wanted, tool) {
  const folder = mkdtempSync(join(root, 'project-'));
  const manifest = [
    `[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.9"\ndependencies = ${JSON.stringify(wanted)}`,
    `[tool.poetry]\npackage-mode = false\n[[tool.poetry.source]]\nname = "main"\nurl = "${index.url}/pypi"\n`,
  ];
  writeFileSync(join(folder, 'pyproject.toml'), manifest.join('\n'));
  mkdirSync(join(folder, 'config/uv'), { recursive: true });
  writeFileSync(join(folder, 'config/uv/uv.toml'), `[[index]]\nurl = "${index.url}/pypi"\ndefault = true\n`);
  const env = {
    PATH: `${join(folder, '.venv/bin')}:${process.env.PATH}`,
    HOME: folder,
    XDG_CONFIG_HOME: join(folder, 'config'),
    // Quicker than a pip in each environment.
    ...(tool === 'pip' && { PIP_PYTHON: '.venv/bin/python' }),
    PIP_CONFIG_FILE: '/dev/null',
    PIP_INDEX_URL: `${index.url}/pypi`,
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
    UV_PYTHON_DOWNLOADS: 'never',
    POETRY_KEYRING_ENABLED: 'false',
    POETRY_VIRTUALENVS_IN_PROJECT: 'true',
  };
  return async (script) => (await promisify(execFile)('sh', ['-ec', script], { cwd: folder, env })).stdout;
}

for (const [tool, { program, says, setUp, run }] of Object.entries(TOOLS)) {
  test.for(CASES)(`with ${tool}, $name`, { timeout: 180_000 }, async (example, { expect, skip }) => {
    skip(!index || !isInstalled(program), `${program} is not on PATH`);
    const shell = project(example.wanted, tool);
    await shell(setUp(example.wanted));
    const commands = adviceOf(example.workaround, `${example.post}\n\n${says}`).run.replaceAll(
      'https://download.pytorch.org/whl',
      index.url,
    );
    await shell(commands);
    // People paste a block again when they are unsure that it worked.
    if (tool === 'uv') await shell(commands);

    const installed = await shell(`${run} ${LIST}`);
    expect(installed.split(/\s/)).toEqual(expect.arrayContaining(example.has));
    if (example.lacks) expect(installed).not.toContain(example.lacks);
  });
}
