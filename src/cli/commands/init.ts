// `dejabug init`: writes the workflows and a settings file into a repository, and overwrites nothing.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UsageError } from '../usage-error.js';

export interface InitOptions {
  owner?: string;
}

const EXAMPLES = new URL('examples/', import.meta.resolve('dejabug/package.json'));

/** Each file to write, and the example that it is a copy of. */
const FILES = {
  '.github/workflows/dejabug.yml': 'workflows/dejabug.yml',
  '.github/workflows/dejabug-cache.yml': 'workflows/dejabug-cache.yml',
  '.github/dejabug.yml': 'dejabug.yml',
};

export function init({ owner }: InitOptions): void {
  if (owner !== undefined && !/^\w[\w-]*$/.test(owner)) {
    throw new UsageError(`--owner takes the name of a GitHub account, not "${owner}"`);
  }
  const unfinished: string[] = [];
  for (const [path, example] of Object.entries(FILES)) {
    // GitHub and the bot take either ending, so a second file would compete with the first.
    const existing = [path, path.replace(/yml$/, 'yaml')].find((name) => existsSync(name));
    if (existing) {
      console.log(`Kept ${existing}, which is there already`);
      continue;
    }
    const text = readFileSync(new URL(example, EXAMPLES), 'utf8')
      .replace(/^# Save as .*\n/, '')
      .replaceAll('OWNER/dejabug', `${owner ?? 'OWNER'}/dejabug`);
    create(path, text);
    console.log(`Wrote ${path}`);
    if (owner === undefined && text.includes('OWNER/dejabug')) unfinished.push(path);
  }

  const steps = [
    !existsSync('.git') && 'Check that this folder is the root of your repository: it has no .git.',
    unfinished.length > 0 &&
      `In ${unfinished.join(' and ')}, replace OWNER with the account that holds your copy of dejabug.`,
    'Try the settings on past issues: dejabug backtest OWNER/REPO --limit 500 --config .github/dejabug.yml',
    'Commit the files to the default branch.',
  ].filter(Boolean);
  console.log(['\nNext:', ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join('\n'));
}

function create(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: 'wx' });
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${(error as Error).message}`);
  }
}
