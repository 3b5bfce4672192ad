import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each([
  ['cuda/rocm-gfx-target', 'catalogue/rocm/gfx-target.yml'],
  // `pytorch/cpu-build-in-use` begins with this id, and its file is read first.
  ['pytorch/cpu-build', 'catalogue/pytorch/cpu-build.yml'],
])('`catalogue show %s` prints %s', (id, path) => {
  const printed = execFileSync(process.execPath, ['dist/cli/main.js', 'catalogue', 'show', id], { encoding: 'utf8' });
  expect(printed).toBe(readFileSync(path, 'utf8'));
});
