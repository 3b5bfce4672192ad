// A conda environment in a folder of its own. Its files are links into micromamba's cache, so another is quick to make.

import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Case, PYTHON } from './cases.js';

const CONDA_FORGE = ['--override-channels', '--channel', 'conda-forge', '--no-pyc'];

export class Environment {
  readonly #folder: string;
  readonly #prefix: string;

  constructor(folder: string, { packages, forced = [], removed = [] }: Case) {
    this.#folder = folder;
    this.#prefix = join(folder, 'env');
    // OpenBLAS is a far smaller download than MKL.
    this.#micromamba('create', ...CONDA_FORGE, `python=${PYTHON}`, 'pip', 'nomkl', ...packages);
    if (forced.length > 0) this.#micromamba('install', ...CONDA_FORGE, '--no-deps', ...forced);
    if (removed.length > 0) this.#micromamba('remove', '--force', ...removed);
  }

  install(specs: string[]): void {
    this.#micromamba('install', ...CONDA_FORGE, ...specs);
  }

  /** By conda's names. */
  versions(): Map<string, string> {
    const lines = this.#micromamba('list', '--export').matchAll(/^([\w.-]+)=([^=]+)=/gm);
    return new Map([...lines].map(([, name = '', version = '']) => [name, version]));
  }

  run(program: string): { failed: boolean; output: string } {
    writeFileSync(join(this.#folder, 'main.py'), program);
    return this.python('main.py');
  }

  python(...args: string[]): { failed: boolean; output: string } {
    // -I keeps the user's own packages and variables out.
    const { status, stdout, stderr } = spawnSync(join(this.#prefix, 'bin/python'), ['-I', ...args], {
      cwd: this.#folder,
      encoding: 'utf8',
    });
    return { failed: status !== 0, output: (stdout + stderr).trim() };
  }

  #micromamba(command: string, ...args: string[]): string {
    return execFileSync('micromamba', [command, '--yes', '--prefix', this.#prefix, ...args], {
      encoding: 'utf8',
      stdio: 'pipe',
      // With no CUDA, the solver takes the CPU builds.
      env: { ...process.env, CONDA_OVERRIDE_CUDA: '' },
    });
  }
}
