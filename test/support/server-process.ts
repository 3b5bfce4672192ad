// The built `dejabug serve`, as a process of its own, driven from outside as GitHub would.
import { spawn, type ChildProcess } from 'node:child_process';
import { createHmac, generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { APP_ID, type FakeGitHub } from './fake-github.js';
import type { Delivery } from './fake-issue.js';
import { until } from './until.js';

export const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
export const WEBHOOK_PATH = '/api/github/webhooks';
export const WEBHOOK_SECRET = 'a secret for tests';
export const PRIVATE_KEY = generateKeyPairSync('rsa', { modulusLength: 2048 })
  .privateKey.export({ type: 'pkcs1', format: 'pem' })
  .toString();

export function credentialsFor(host: string) {
  return { APP_ID: String(APP_ID), PRIVATE_KEY, WEBHOOK_SECRET, GHE_HOST: host, GHE_PROTOCOL: 'http' };
}

export function signedRequest({ id, name, payload }: Delivery, secret = WEBHOOK_SECRET) {
  const body = JSON.stringify(payload);
  const headers = {
    'content-type': 'application/json',
    'x-github-delivery': id,
    'x-github-event': name,
    'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
  };
  return { method: 'POST', headers, body };
}

export class ServerProcess {
  /** Every line of stderr so far. */
  readonly lines: string[] = [];
  /** Resolves with the exit code. */
  readonly exited: Promise<number | null>;
  url = '';

  private constructor(readonly child: ChildProcess) {
    createInterface(child.stderr!).on('line', (line) => this.lines.push(line));
    this.exited = once(child, 'close').then(([code]) => code);
  }

  /** Resolves once it listens, on a port of its choice. */
  static async start(github: Pick<FakeGitHub, 'host'>, settings: Record<string, string> = {}) {
    const defaults = {
      HOST: '127.0.0.1',
      PORT: '0',
      LOG_LEVEL: 'debug',
      NODE_ENV: 'production',
      DEJABUG_WRITE_GAP_SECONDS: '0',
    };
    const env = { ...credentialsFor(github.host), ...defaults, ...settings };
    // Not in the checkout, where a developer may keep a real .env.
    const child = spawn(process.execPath, [CLI, 'serve'], { env, cwd: tmpdir(), stdio: ['ignore', 'ignore', 'pipe'] });
    const server = new ServerProcess(child);
    await until(() => child.exitCode !== null || server.logged(/^Listening/).length > 0);
    if (child.exitCode !== null) throw new Error(`The server did not start:\n${server.lines.join('\n')}`);
    server.url = `http://127.0.0.1:${server.logged(/^Listening/)[0].port}`;
    return server;
  }

  /** The log records whose message matches, and that have these fields. */
  logged(message: RegExp, fields: Record<string, unknown> = {}) {
    return this.lines
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line))
      .filter((record) => message.test(record.msg))
      .filter((record) => Object.entries(fields).every(([name, value]) => record[name] === value));
  }

  /** The first such record, once it is there: the log is written behind the work that it tells of. */
  async firstLogged(message: RegExp, fields: Record<string, unknown> = {}) {
    await until(() => this.logged(message, fields).length > 0);
    return this.logged(message, fields)[0];
  }

  /** Returns the status of the answer. */
  async deliver(delivery: Delivery, secret?: string) {
    const response = await fetch(this.url + WEBHOOK_PATH, signedRequest(delivery, secret));
    await response.arrayBuffer();
    return response.status;
  }

  async get(path: string) {
    const response = await fetch(this.url + path);
    return { status: response.status, text: await response.text() };
  }

  /** The sum of a metric's series that start with `series`, which may include labels. */
  async metric(series: string) {
    const lines = (await this.get('/metrics')).text.split('\n').filter((line) => line.startsWith(series));
    return lines.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  }

  /** Resolves when no task is left. Only for the in-process queue, whose depth is exact. */
  idle() {
    return until(async () => (await this.metric('dejabug_queue_depth')) === 0);
  }

  stop(signal: NodeJS.Signals = 'SIGKILL') {
    this.child.kill(signal);
    return this.exited;
  }
}
