import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeEach, describe, expect, it } from 'vitest';
import { writeMarked } from '../../src/triage/comments/marker.js';
import { ATTACKS } from '../catalogue/hostile-files.js';
import { KNOWN_ERROR } from '../history/small-catalogue.js';
import { CLI, jsonLines, Workspace } from '../history/workspace.js';
import { APP_LOGIN, FakeGitHub } from '../support/fake-github.js';
import type { FakeRepository } from '../support/fake-repository.js';
import { refusal } from '../support/fake-routes.js';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const ISSUES = [
  { number: 3, title: 'Crash', body: KNOWN_ERROR, url: 'https://example.com/3', createdAt: '2025-03-01T00:00:00Z' },
  { number: 1, title: 'A question', body: null, createdAt: '2025-01-01T00:00:00Z' },
  { title: KNOWN_ERROR, body: '' },
];

function backtest(source: string, ...args: string[]) {
  return workspace.run(['backtest', source, '--catalogue', 'entries', ...args]);
}

describe('a backtest of a file', () => {
  it('counts the answers by cause and by entry', async () => {
    const { stdout, stderr, status } = await backtest(workspace.export(ISSUES));
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toBe(
      'Would have answered 2 of 3 issues (66.7%).\n\nBy cause\n      2  stale-cache\n\nBy entry\n      2  widgets/stale-sprockets\n',
    );
  });

  it('prints a diagnosis a line in input order, and reports a bad row apart', async () => {
    const [first, ...rest] = ISSUES.map((issue) => JSON.stringify(issue));
    const { stdout, stderr, status } = await backtest(
      workspace.write('a.jsonl', [first, '{"ti', ...rest].join('\n')),
      '--json',
    );
    expect([status, stderr]).toEqual([0, 'a.jsonl:2: skipped: not valid JSON\n']);
    expect(jsonLines(stdout)).toMatchObject([
      { number: 3, title: 'Crash', url: 'https://example.com/3', findings: [{ id: 'widgets/stale-sprockets' }] },
      { number: 1, findings: [], comment: null },
      { labels: ['known-issue', 'cause: stale-cache'] },
    ]);
  });

  it('takes --since and --limit, and says which rows had no date', async () => {
    const file = workspace.export(ISSUES);
    const since = await backtest(file, '--json', '--since', '2025-02-01');
    expect(jsonLines(since.stdout).map(({ title }) => title)).toEqual(['Crash', KNOWN_ERROR]);
    expect(since.stderr).toMatch(/--since kept .* 1 of them/);
    expect(jsonLines((await backtest(file, '--json', '--limit', '1')).stdout)).toHaveLength(1);
  });

  it('names the cause when no row has a body', async () => {
    const { stdout, stderr, status } = await backtest(workspace.write('titles.csv', `Title\n${KNOWN_ERROR}\nOther\n`));
    expect([status, stdout]).toEqual([0, expect.stringContaining('1 of 2 issues')]);
    expect(stderr).toMatch(/^titles.csv: no row has any text in "body"/);
  });

  it.each(['', '[]', 'Title,Body\n'])('says that the export %j has no issue', async (text) => {
    const { stdout, stderr, status } = await backtest(workspace.write('none.txt', text), '--json');
    expect([status, stdout, stderr]).toEqual([0, '', 'none.txt: there is no issue in it\n']);
  });

  it('names the issue on which an entry passes a limit', async () => {
    const { files, post } = ATTACKS['a capture that doubles']!();
    const file = workspace.export([ISSUES[0]!, { number: 8, title: 'Long', body: post }]);
    const { status, stderr } = await backtest(file, '--catalogue', workspace.write('growing.yml', files[0]!));
    expect(status).toBe(2);
    expect(stderr).toMatch(/^dejabug: issue #8: .* grows to more than [^\n]*\n$/);
  });

  it('ends quietly when its reader has had enough', async () => {
    const file = workspace.export(Array.from({ length: 5000 }, () => ISSUES[0]!));
    const child = spawn(process.execPath, [CLI, 'backtest', file, '--json'], { cwd: workspace.path });
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect([status, stderr]).toEqual([0, '']);
  });

  it.each([
    [['exports/missing.jsonl'], /no such file/],
    [['entries'], /folder/],
    [[workspace.write('zeros.jsonl', Buffer.from([0, 0, 0, 1, 2, 3, 0, 0]))], /binary/],
    [[workspace.write('table.csv', 'name,size\na,b\n')], /no row is an issue/],
    [['table.csv', '--since', '01/02/2025'], /--since takes a date/],
    [['table.csv', '--limit', '0'], /--limit takes a whole number/],
    [['table.csv', '--html', 'nowhere/report.html'], /cannot write nowhere/],
    [['table.csv', '--html', './table.csv'], /would overwrite/],
  ])('refuses %j in one line', async (args, message) => {
    const { stdout, stderr, status } = await workspace.run(['backtest', ...args]);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(message)]);
  });
});

describe('a backtest of a repository', () => {
  let github: FakeGitHub;
  let repository: FakeRepository;

  beforeEach(async () => {
    github = await FakeGitHub.start();
    repository = github.addRepository('acme/widgets');
  });
  afterEach(() => github.stop());

  function backtestRepository(args: string[] = [], token = 'test-token') {
    const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: token };
    return workspace.run(['backtest', 'acme/widgets', '--catalogue', 'entries', ...args], env);
  }

  function openDaily(count: number) {
    for (let day = 1; day <= count; day++) {
      repository.openIssue({ body: KNOWN_ERROR, createdAt: new Date(Date.UTC(2025, 0, day)) });
    }
  }

  it('reads every page, closed issues too, and neither reads pull requests nor writes', async () => {
    openDaily(120);
    repository.issues[0]!.close('maintainer');
    repository.openIssue({ body: KNOWN_ERROR, pullRequest: true });
    expect((await backtestRepository()).stdout).toContain('answered 120 of 120 issues');
    expect(github.writes).toEqual([]);
  });

  it('takes --since to mean opened since, not updated since', async () => {
    openDaily(4);
    repository.issues[0]!.comment('reporter', 'Still here.');
    const { stdout } = await backtestRepository(['--json', '--since', '2025-01-03']);
    expect(jsonLines(stdout).map(({ number }) => number)).toEqual([4, 3]);
  });

  it('asks for no page beyond --limit', async () => {
    openDaily(120);
    expect(jsonLines((await backtestRepository(['--json', '--limit', '100'])).stdout)).toHaveLength(100);
    expect(github.requests).toHaveLength(1);
  });

  it('waits out a rate limit and an outage', async () => {
    openDaily(1);
    github.inject({
      on: /issues$/,
      reply: { ...refusal(403, 'secondary rate limit'), headers: { 'retry-after': '1' } },
    });
    github.inject({ on: /issues$/, reply: refusal(502, 'Bad Gateway') });
    const { stdout, stderr } = await backtestRepository();
    expect(stderr).toBe("GitHub's rate limit is reached: waiting 1 s\n");
    expect(stdout).toContain('answered 1 of 1 issue');
  });

  it('does not wait for an hour when a token would lift the limit', async () => {
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3000) };
    github.inject({ on: /issues$/, reply: { ...refusal(403, 'API rate limit exceeded'), headers } });
    const { status, stderr } = await backtestRepository([], '');
    expect(status).toBe(2);
    expect(stderr).toMatch(/^[^\n]*GITHUB_TOKEN[^\n]*\n$/);
  });

  it('counts how people took the real answers', async () => {
    openDaily(6);
    const [kept, withdrawn, unseen, wrong, pasted] = repository.issues;
    const labels = ['known-issue'];
    const diagnosis = {
      round: 1,
      input: '',
      question: 'none' as const,
      chosen: [],
      heard: 0,
      withdrawn: [],
      labels,
      dropped: [],
      seen: 0,
    };
    const answer = (retracted?: 'label' | number) =>
      writeMarked({ answers: 'issue', entries: [{ id: 'a/b', cause: 'c', labels }], diagnosis, retracted }, 'Text');
    kept!.comment(APP_LOGIN, answer());
    kept!.label(APP_LOGIN, 'known-issue');
    kept!.comment('reporter', 'What does `/diagnose wrong` do?');
    withdrawn!.comment(APP_LOGIN, answer('label'));
    unseen!.comment(APP_LOGIN, answer());
    wrong!.comment(APP_LOGIN, answer(1));
    wrong!.comment('maintainer', '/diagnose wrong');
    pasted!.comment('reporter', answer());
    expect((await backtestRepository()).stdout).toContain(
      'Of the 4 issues that it really answered\n      2  had one of its labels removed (50%)\n      1  got /diagnose wrong (25%)\n',
    );
  });

  it('keeps the summary when the comments cannot be read', async () => {
    openDaily(1);
    github.inject({ on: /comments$/, reply: refusal(403, 'Resource not accessible') });
    const { status, stdout, stderr } = await backtestRepository();
    expect(status).toBe(0);
    expect(stdout).toContain('answered 1 of 1 issue');
    expect(stderr).toContain('Feedback on real answers is left out');
  });
});
