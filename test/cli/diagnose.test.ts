import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { CLI, Workspace } from '../history/workspace.js';
import { FakeGitHub } from '../support/fake-github.js';

const REPORT = readFileSync('examples/report.md', 'utf8');
const workspace = new Workspace();
afterAll(() => workspace.remove());
workspace.write('report.md', REPORT);

const json = async (args, env?) => JSON.parse((await workspace.run(['diagnose', ...args, '--json'], env)).stdout);

test('prints the cause and the commands for a terminal', async () => {
  const { status, stdout } = await workspace.run(['diagnose', 'report.md']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Likely cause: .*cuBLAS 12\.2\.5/);
  expect(stdout).toMatch(/^ +unset LD_LIBRARY_PATH$/m);
});

test('--json has the fields that programs rely on', async () => {
  expect(await json(['report.md'])).toMatchObject({
    versions: expect.arrayContaining([
      expect.objectContaining({ name: 'jaxlib', version: '0.4.24', role: 'installed', line: 18 }),
    ]),
    findings: [
      {
        id: 'jax/cuda-library-too-old',
        cause: 'cuda-library-mismatch',
        evidence: [{ line: 10, text: expect.stringContaining('120205') }],
      },
    ],
    hints: [],
    related: [],
    missing: [],
    labels: ['known-issue', 'cause: cuda-library-mismatch'],
    comment: expect.stringMatching(/^\*\*Likely cause/),
  });
});

test('--explain says why a near entry was dropped', async () => {
  const { stdout } = await workspace.run(['diagnose', 'report.md', '--explain']);
  expect(stdout).toContain('dropped jax/gpu-backend-unknown: explained by jax/cuda-library-too-old');
});

test('reads standard input, and takes blank text for no match', () => {
  const run = (input) => spawnSync(process.execPath, [CLI, 'diagnose', '-', '--json'], { input, encoding: 'utf8' });
  expect(JSON.parse(run(REPORT).stdout).findings).toHaveLength(1);
  expect(run('')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"comment":null'),
    stderr: 'dejabug: standard input is empty\n',
  });
  expect(run('a'.repeat(11 * 2 ** 20))).toMatchObject({
    status: 2,
    stderr: 'dejabug: standard input is too large: the limit is 10 MB\n',
  });
});

test('finds an error that is only in --title', async () => {
  const { findings } = await json([workspace.write('empty.md', ''), '--title', 'Torch not compiled with CUDA enabled']);
  expect(findings).toMatchObject([{ cause: 'cpu-only-build', evidence: [{ line: 0 }] }]);
});

test('reads UTF-16 as PowerShell writes it', async () => {
  const file = workspace.write('utf16.txt', Buffer.from(`\ufeff${REPORT.replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect(await json([file])).toEqual(await json(['report.md']));
});

test("reads an issue's address, and writes nothing", async () => {
  const github = await FakeGitHub.start();
  try {
    github.addRepository('acme/widgets').openIssue({ body: REPORT });
    const env = { GITHUB_API_URL: `http://${github.host}`, GITHUB_TOKEN: 'token' };
    expect((await json(['https://github.com/acme/widgets/issues/1'], env)).findings).toHaveLength(1);
    expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);

    const { status, stderr } = await workspace.run(['diagnose', 'https://github.com/acme/widgets/issues/2'], env);
    expect([status, stderr]).toEqual([2, 'dejabug: cannot read acme/widgets#2: GitHub answered 404: not found\n']);
  } finally {
    await github.stop();
  }
});

describe('bad input is one line and exit 2', () => {
  workspace.write('binary', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d, 0xff, 0xd8, 1, 2]));
  workspace.write('huge.log', 'a'.repeat(10 * 2 ** 20 + 1));
  workspace.write('broken.yml', 'id: a/b\ncolour: red');

  test.each([
    [['diagnose', 'nothing.md'], 'cannot read nothing.md: there is no such file'],
    [['diagnose', 'entries'], 'it is a folder'],
    [['diagnose', 'binary'], 'binary is binary, not text'],
    [['diagnose', 'huge.log'], 'the limit is 10 MB'],
    [['diagnose', 'report.md', '--jsno'], "unknown option '--jsno'"],
    [['diagnose'], "missing required argument 'source'"],
    [['diagnose', 'https://github.com/acme/widgets'], "is not an issue's address"],
    [['diagnose', 'https://github.com/acme/widgets/issues/1'], 'GitHub could not be reached'],
    [['diagnose', 'report.md', '--catalogue', 'nowhere'], 'cannot read nowhere'],
    [['diagnose', 'report.md', '--catalogue', 'broken.yml'], 'broken.yml:1: cause: is missing'],
    [['catalogue', 'show', 'jax/out-of-memroy'], 'the nearest is "jax/out-of-memory"'],
    [['diagnoze'], "unknown command 'diagnoze'"],
  ])('%j', async (args, message) => {
    const { status, stdout, stderr } = await workspace.run(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^dejabug: .*\n$/);
    expect(stderr).toContain(message);
  });
});

describe('catalogue', () => {
  test('check passes good entries, and exits with 1 on a bad one', async () => {
    const good = await workspace.run(['catalogue', 'check', `${process.cwd()}/examples/repository/.github/dejabug`]);
    expect(good).toMatchObject({ status: 0, stdout: '1 file checked, 0 problems\n' });
    const bad = await workspace.run(['catalogue', 'check', 'broken.yml']);
    expect(bad).toMatchObject({ status: 1, stdout: expect.stringContaining('broken.yml:2: unknown key "colour"') });
  });

  test('list narrows by text', async () => {
    const rows = JSON.parse((await workspace.run(['catalogue', 'list', 'tpu-setup', '--json'])).stdout);
    expect(new Set(rows.map(({ cause }) => cause))).toEqual(new Set(['tpu-setup']));
  });

  test("show prints an entry's file", async () => {
    const { stdout } = await workspace.run(['catalogue', 'show', 'jax/out-of-memory']);
    expect(stdout).toBe(readFileSync('catalogue/jax/out-of-memory.yml', 'utf8'));
  });
});
