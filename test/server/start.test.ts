import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished } from 'vitest';
import { readServerOptions, variablesSchema } from '../../src/server/options.js';
import { CLI, credentialsFor, PRIVATE_KEY } from '../support/server-process.js';
import { test } from './scene.js';

const VALID = credentialsFor('127.0.0.1:1');

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'dejabug-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function serveIn(cwd: string, env: Record<string, string>) {
  return spawnSync(process.execPath, [CLI, 'serve'], { cwd, env, encoding: 'utf8', timeout: 45_000 });
}

describe('settings', () => {
  test.for([
    ['APP_ID', 'my-app'],
    ['APP_ID', ''],
    ['WEBHOOK_SECRET', ' '],
    ['PRIVATE_KEY', 'not a key'],
    ['PRIVATE_KEY', PRIVATE_KEY.replace(/\n.*\n/, '\n')],
    ['PORT', 'eighty'],
    ['PORT', '70000'],
    ['WEBHOOK_PATH', 'no-slash'],
    ['GHE_HOST', 'https://github.example.com'],
    ['GHE_PROTOCOL', 'ftp'],
    ['REDIS_URL', 'http://:password@cache'],
    ['LOG_LEVEL', 'loud'],
    ['DEJABUG_WINDOW_HOURS', '-1'],
    ['DEJABUG_SWEEP_SECONDS', '5m'],
    ['DEJABUG_QUEUE_LIMIT', '100.5'],
    ['DEJABUG_PLAYGROUND', 'maybe'],
    ['DEJABUG_WINDOW_HOUR', '24'],
  ])('a wrong %s is named, and its value is not shown (%#)', ([name, value]) => {
    const { options, problems } = readServerOptions({ ...VALID, [name]: value });

    expect(options).toBeUndefined();
    expect(problems).toEqual([expect.stringMatching(`^${name} `)]);
    if (value.trim()) expect(problems[0]).not.toContain(value);
  });

  test.for([
    ['base64', Buffer.from(PRIVATE_KEY).toString('base64')],
    ['escaped line ends', PRIVATE_KEY.replaceAll('\n', '\\n')],
  ])('a private key is read with %s', ([, key]) => {
    expect(readServerOptions({ ...VALID, PRIVATE_KEY: key }).options?.privateKey).toBe(PRIVATE_KEY);
  });

  test('empty variables, and those that Kubernetes sets, are passed over', () => {
    const env = { ...VALID, REDIS_URL: '', PORT: '', DEJABUG_PORT: 'tcp', DEJABUG_SERVICE_HOST: 'host' };

    expect(readServerOptions(env).options).toMatchObject({ redisUrl: undefined, port: 3000, playground: true });
  });

  test('every option is documented', () => {
    const page = readFileSync('docs/operations.md', 'utf8');

    expect(Object.keys(variablesSchema.shape).filter((name) => !page.includes(`| \`${name}\``))).toEqual([]);
  });
});

describe('dejabug serve', () => {
  test('without credentials it gives a registration link from app.yml, and writes nothing', () => {
    const folder = emptyFolder();

    const { status, stderr } = serveIn(folder, { GH_ORG: 'acme' });

    const link = new URL(/https:\/\/github\.com\S+/.exec(stderr)![0]);
    expect(status).toBe(2);
    expect(link.pathname).toBe('/organizations/acme/settings/apps/new');
    expect(link.searchParams.getAll('events[]')).toEqual([
      'issues',
      'issue_comment',
      'discussion',
      'discussion_comment',
    ]);
    expect(Object.fromEntries(link.searchParams)).toMatchObject({ public: 'false', issues: 'write', contents: 'read' });
    expect(readdirSync(folder)).toEqual([]);
  });

  test('with an app id from .env but no webhook secret it refuses to start', () => {
    const folder = emptyFolder();
    writeFileSync(join(folder, '.env'), 'APP_ID=1\nPRIVATE_KEY_PATH=key.pem\n');
    writeFileSync(join(folder, 'key.pem'), PRIVATE_KEY);

    const { status, stderr } = serveIn(folder, { GHE_HOST: VALID.GHE_HOST });

    expect(status).toBe(2);
    expect(stderr).toMatch(/^[^\n;]*WEBHOOK_SECRET is not set[^\n;]*\n$/);
  });

  test('a port that is taken is named in one line', ({ github }) => {
    const { status, stderr } = serveIn(emptyFolder(), { ...VALID, HOST: '127.0.0.1', PORT: new URL(github.url).port });

    expect(status).toBe(2);
    expect(stderr).toMatch(/^.*PORT.*EADDRINUSE.*\n$/);
  });
});
