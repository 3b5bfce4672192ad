// A clone of an upstream repository. Only git's own data is read, so it needs no work tree and none of its code runs.

import { execFileSync, spawnSync } from 'node:child_process';

const OUTPUT = { encoding: 'utf8', maxBuffer: Infinity } as const;

export class Checkout {
  constructor(readonly path: string) {}

  git(...args: string[]): string {
    return execFileSync('git', ['-C', this.path, ...args], { ...OUTPUT, stdio: 'pipe' });
  }

  /** The tags and branches whose full name matches, each under the pattern's first group. */
  refs(pattern: RegExp): Map<string, string> {
    const names = this.git('for-each-ref', '--format=%(refname)').split('\n');
    return new Map(names.flatMap((ref) => (pattern.test(ref) ? [[pattern.exec(ref)?.[1] ?? ref, ref]] : [])));
  }

  /** Those of the files that the revision has, joined. */
  read(revision: string, ...paths: string[]): string {
    const present = this.git('ls-tree', '--name-only', revision, '--', ...paths).match(/.+/g) ?? [];
    if (present.length === 0) throw new Error(`${this.path} has no ${paths.join(' or ')} at ${revision}`);
    return present.map((path) => this.git('show', `${revision}:${path}`)).join('\n');
  }

  /** Every line of the text files that the pathspecs select. */
  lines(revision: string, pathspecs: readonly string[]): string {
    const args = ['-C', this.path, 'grep', '-h', '-I', '-e', '', revision, '--', ...pathspecs];
    const { status, stdout, stderr } = spawnSync('git', args, OUTPUT);
    // 1 says that nothing was found.
    if (status !== 0 && status !== 1) throw new Error(`git grep failed in ${this.path}: ${stderr}`);
    return stdout;
  }
}
