import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Checkout } from '../../scripts/upstream/checkout.js';

/** A git repository with these commits: `{ files, date, tag, branch }`. */
export function repositoryOf(...commits) {
  const path = mkdtempSync(join(tmpdir(), 'dejabug-upstream-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  execFileSync('git', ['init', '--quiet', path]);
  for (const { files, date = '2024-01-10', tag, branch } of commits) {
    const env = { PATH: process.env.PATH, GIT_COMMITTER_DATE: `${date}T12:00:00Z` };
    const git = (...args) =>
      execFileSync('git', ['-C', path, '-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { env });
    for (const [name, text] of Object.entries<string>(files)) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), text);
    }
    git('add', '--all');
    git('commit', '--allow-empty', '--message', 'change');
    if (tag) git('tag', tag);
    if (branch) git('branch', branch);
  }
  return new Checkout(path);
}
