import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, describe, expect, it } from 'vitest';
import { KNOWN_ERROR, SMALL_FILES } from '../history/small-catalogue.js';
import { jsonLines, Workspace } from '../history/workspace.js';
import { FakeGitHub } from '../support/fake-github.js';

const SPROCKETS = SMALL_FILES[0]!.text;
const WORDING = 'labels: { known-issue: seen before, cause: false }\nfooter: Ask in the forum.\n';
const OFF = 'entries: { widgets/stale-sprockets: false }\n';

describe('--config', () => {
  const workspace = new Workspace();
  afterAll(() => workspace.remove());
  workspace.write('report.md', KNOWN_ERROR);
  workspace.export(
    [1, 2].map((number) => ({ number, title: 'Crash', body: KNOWN_ERROR, author_association: 'OWNER' })),
  );

  function run(settings: string, ...args: string[]) {
    return workspace.run([...args, '--catalogue', 'entries', '--config', workspace.write('settings.yml', settings)]);
  }

  it("gives a diagnosis the repository's labels and footer, and says if the mode would hold it back", async () => {
    const { stdout, stderr } = await run(`${WORDING}mode: on-request`, 'diagnose', 'report.md', '--json');
    expect(JSON.parse(stdout)).toMatchObject({
      labels: ['seen before'],
      comment: expect.stringContaining('Ask in the forum.'),
    });
    expect(stderr).toContain('only when asked');
  });

  it('turns an entry off in a backtest', async () => {
    expect((await run(OFF, 'backtest', 'issues.jsonl')).stdout).toContain('answered 0 of 2');
  });

  it('says which answers are to maintainers, unless the settings answer those', async () => {
    expect((await run('', 'backtest', 'issues.jsonl')).stdout).toContain('Maintainers opened 2 of those');
    expect((await run('answer-maintainers: true', 'backtest', 'issues.jsonl')).stdout).not.toContain('Maintainers');
  });

  it('lets mine list the error of an entry that is off', async () => {
    expect(jsonLines((await run(OFF, 'mine', 'issues.jsonl', '--json')).stdout)).toMatchObject([{ count: 2 }]);
  });

  it('stops a diagnosis when the file is invalid', async () => {
    const { status, stdout, stderr } = await run('\nmode: loud', 'diagnose', 'report.md');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^dejabug: settings.yml:2: [^\n]*\n$/);
  });

  it.each([
    [OFF, 0, /3 files checked, 0 problems/],
    ['\nmode: loud', 1, /settings.yml:2: /],
    ['entries: { widgets/stale: false }', 1, /unknown entry "widgets\/stale"/],
  ])('checks %j', async (settings, status, message) => {
    expect(await run(settings, 'catalogue', 'check')).toMatchObject({ status, stdout: expect.stringMatching(message) });
  });

  it('takes the entries beside a file in .github, once', async () => {
    mkdirSync(join(workspace.path, '.github/dejabug'), { recursive: true });
    workspace.write('.github/dejabug/sprockets.yml', SPROCKETS);
    const config = ['--config', workspace.write('.github/dejabug.yml', WORDING)];
    expect((await workspace.run(['diagnose', 'report.md', ...config])).stdout).toContain('Labels: seen before\n');
    const { stdout } = await workspace.run(['catalogue', 'check', '.github/dejabug', ...config]);
    expect(stdout).toContain('2 files checked, 0 problems');
  });
});

describe('--repo-config', () => {
  const workspace = new Workspace();
  let github: FakeGitHub;
  afterAll(() => workspace.remove());
  afterEach(() => github.stop());
  beforeEach(async () => {
    github = await FakeGitHub.start();
    const repository = github.addRepository('acme/widgets');
    repository.files.set('.github/dejabug.yml', WORDING).set('.github/dejabug/sprockets.yml', SPROCKETS);
    repository.openIssue({ body: KNOWN_ERROR });
  });

  function run(...args: string[]) {
    return workspace.run([...args, '--repo-config', '--json'], { GITHUB_API_URL: github.url });
  }

  it.each([
    ['backtest', 'acme/widgets'],
    ['diagnose', 'https://github.com/acme/widgets/issues/1'],
  ])("gives %s the repository's own settings and entries", async (command, source) => {
    const { stdout } = await run(command, source);
    expect(JSON.parse(stdout)).toMatchObject({
      findings: [{ id: 'widgets/stale-sprockets' }],
      labels: ['seen before'],
    });
  });

  it("tries --config on the repository's entries", async () => {
    const { stdout, stderr } = await run('backtest', 'acme/widgets', '--config', workspace.write('off.yml', OFF));
    expect([JSON.parse(stdout).findings, stderr]).toEqual([[], '']);
  });

  it('needs a repository', async () => {
    const { status, stderr } = await run('backtest', workspace.export([]));
    expect([status, stderr]).toEqual([2, expect.stringContaining('needs OWNER/REPO')]);
  });
});

describe('init', () => {
  let workspace: Workspace;
  beforeEach(() => void (workspace = new Workspace()));
  afterEach(() => workspace.remove());

  const read = (path: string) => readFileSync(join(workspace.path, path), 'utf8');

  it('writes a workflow, and settings that pass the check with or without their examples', async () => {
    await workspace.run(['init', '--owner', 'acme']);
    expect(read('.github/workflows/dejabug.yml')).toContain('uses: acme/dejabug@');
    const uncommented = workspace.write('all.yml', read('.github/dejabug.yml').replace(/^#(?=\S| {2})/gm, ''));
    expect(read(uncommented)).toMatch(/^labels:\n {2}needs-info/m);
    for (const file of ['.github/dejabug.yml', uncommented]) {
      expect((await workspace.run(['catalogue', 'check', '--config', file])).stdout).toBe(
        '1 file checked, 0 problems\n',
      );
    }
  });

  it('overwrites nothing, adds no rival to a .yaml file, and says what is left to do', async () => {
    mkdirSync(join(workspace.path, '.github'));
    workspace.write('.github/dejabug.yaml', 'mode: dry-run');
    expect((await workspace.run(['init'])).stdout).toMatch(/Kept .github\/dejabug.yaml[^]*replace OWNER/);
    expect(() => read('.github/dejabug.yml')).toThrow('ENOENT');
    workspace.write('.github/workflows/dejabug.yml', 'mine');
    expect((await workspace.run(['init'])).status).toBe(0);
    expect(read('.github/workflows/dejabug.yml')).toBe('mine');
  });
});
