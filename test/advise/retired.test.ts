// A repository's entry may name the install commands that earlier releases shared.

import { expect, test } from 'vitest';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';
import { diagnosePosts } from '../../src/diagnosis/diagnose.js';
import { adviceOf, catalogue } from './support/advice.js';

test.each([
  ['{jax-gpu-install}', 'jax 0.6.2', 'pip install "jax[cuda12]==0.6.2"'],
  ['{jax-gpu-install}', 'Windows 11', 'wsl --install'],
  ['{jax-gpu-install}', 'jax 0.6.2, after `uv sync`', 'uv add "jax[cuda12]==0.6.2"'],
  ['{jax-gpu-install}', 'I ran `pip install "jax[cuda12]"` and have jax 0.6.2.', 'pip install "jax[cuda12]==0.6.2"'],
  ['{jax-upgrade}\npython -m app', 'macOS', 'pip install --upgrade jax jaxlib\npython -m app'],
  ['{torch-reinstall}', 'Linux aarch64 with a GH200, torch 2.7.1+cpu', expect.stringContaining('torch==2.7.1+cu128')],
  ['{torch-reinstall}', 'Jetson AGX Orin, torch 2.8.0+cpu', undefined],
  [
    '{torch-pip} install app --extra-index-url {torch-index}',
    '',
    'pip install app --extra-index-url https://download.pytorch.org/whl/cu128',
  ],
  ['{tensorflow-gpu-install}', 'tensorflow 2.19.0', 'pip install "tensorflow[and-cuda]==2.19.*"'],
])('%j for %j', (run, post, expected) => {
  expect(adviceOf({ run }, post).run).toEqual(expected);
});

test("a repository's own value replaces the planned command", () => {
  const text = `
id: app/no-gpu
cause: cpu-only-build
title: no GPU
errors: ["flux capacitor is idle"]
values: { torch-reinstall: make torch }
workarounds: [{ text: Do it., run: "{torch-reinstall}" }]`;
  const own = extendCatalogue(catalogue, [{ path: 'own.yml', text }]).catalogue;
  const [finding] = diagnosePosts([{ body: 'flux capacitor is idle' }], own, { chosen: ['app/no-gpu'] }).findings;
  expect(finding.workarounds).toEqual([{ text: 'Do it.', run: 'make torch' }]);
});
