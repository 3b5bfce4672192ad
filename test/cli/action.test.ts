import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { addDiscussions } from '../support/fake-discussions.js';
import type { Delivery } from '../support/fake-issue.js';
import { ok, refusal } from '../support/fake-routes.js';
import { ANSWER, openReports, REMEMBER } from '../triage/memory/tracker.js';
import { CACHE, CACHE_LABELS, GEAR, GEAR_LABELS } from '../triage/widgets.js';
import { ACTION, labelsOf, said, useWorld } from '../triage/world.js';

const world = useWorld();

async function runAction({ name, payload }: Pick<Delivery, 'name' | 'payload'>, overrides = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'dejabug-action-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = (fileName: string, text = '') => {
    writeFileSync(join(folder, fileName), text);
    return join(folder, fileName);
  };
  const env = {
    GITHUB_TOKEN: 'workflow-token',
    GITHUB_API_URL: world.github.url,
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify({ ...payload, installation: undefined })),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary'),
    ...overrides,
  };
  const ended = await new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, ['dist/cli/main.js', 'action'], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
  const read = (path: string) => readFileSync(path, 'utf8');
  return { ...ended, outputs: read(env.GITHUB_OUTPUT), summary: read(env.GITHUB_STEP_SUMMARY) };
}

describe('dejabug action', () => {
  test('diagnoses a new issue, sets outputs and a summary, and is safe to run again', async () => {
    const issue = world.open(CACHE.report);
    const outputs = 'entries=["widget/cache"]\ncauses=["stale-cache"]\n';
    const expected = { status: 0, outputs, summary: expect.stringContaining('widget/cache') };
    expect(await runAction(issue.opened())).toMatchObject(expected);
    expect(await runAction(issue.opened())).toMatchObject(expected);
    expect(issue.botComments.map(({ user }) => user)).toEqual([ACTION.login]);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  });

  test('does the work of runs that its concurrency group cancelled', async () => {
    const issue = world.open('Nothing to see');
    const survivor = issue.label('triager', 'bug');
    issue.comment('triager', '/diagnose widget/gear');
    await runAction(survivor);
    expect(said(issue)).toEqual([expect.stringContaining(GEAR.advice)]);
    expect(labelsOf(issue)).toEqual(['bug', ...GEAR_LABELS]);
  });

  test("shows a dry run's comment in the summary, and not where the runner takes commands", async () => {
    world.configure('mode: dry-run');
    const issue = world.open(CACHE.report);
    const { summary, stdout, stderr } = await runAction(issue.opened());
    expect(summary).toContain(CACHE.advice);
    expect(stdout + stderr).not.toContain('corrupt');
    expect(said(issue)).toEqual([]);
  });

  test('ends with one comment after a 502 for a comment that was stored', async () => {
    const issue = world.open(CACHE.report);
    world.github.inject({ on: /POST .*comments/, stored: true, reply: refusal(502, 'Bad Gateway') });
    expect((await runAction(issue.opened())).status).toBe(0);
    expect(said(issue)).toHaveLength(1);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  });

  test('waits for a trailing timeline, follows a renamed repository, and paces its writes', async () => {
    world.configure('mode: on-request\nlabels: { known-issue: no, cause: no }');
    const issue = world.open(CACHE.report);
    issue.freezeTimeline(2);
    const delivery = issue.label('triager', 'diagnose');
    world.github.renameRepository(world.repository, 'acme/gadgets');
    world.github.minWriteGapMs = 900;
    onTestFinished(() => void (world.github.minWriteGapMs = 0));
    expect((await runAction(delivery)).status).toBe(0);
    expect(said(issue)).toEqual([expect.stringContaining(CACHE.advice)]);
    expect(world.github.throttled).toBe(0);
  });

  test('spreads a remembered answer, and announces its fix', async () => {
    const [source, other] = openReports(world, 2);
    expect((await runAction(source.comment('triager', REMEMBER))).status).toBe(0);
    expect((await runAction(source.close('maintainer'))).status).toBe(0);
    expect(said(other)).toEqual([
      expect.stringContaining(ANSWER),
      expect.stringMatching(/^\*\*#1, .* is closed as fixed/),
    ]);
  }, 60_000);

  test('leaves one comment when two runs both write to the first report of a surge', async () => {
    const [first, ...later] = openReports(world, 6);
    const route = 'POST /repos/acme/widgets/issues/1/comments';
    const before = world.github.requests.length;
    const release = world.github.hold((request) => request.route === route);
    const runs = Promise.all(later.slice(-2).map((issue) => runAction(issue.opened())));
    const writers = () => world.github.requests.slice(before).filter((request) => request.route === route).length;
    await expect.poll(writers, { timeout: 40_000 }).toBe(2);
    release();
    expect((await runs).map(({ status }) => status)).toEqual([0, 0]);
    expect([said(first), labelsOf(first)]).toEqual([[expect.stringContaining('6 people')], ['surge']]);
  }, 60_000);

  test('succeeds with empty outputs for another event, and for an issue that is gone', async () => {
    const issue = world.open(CACHE.report);
    issue.gone = 'deleted';
    for (const delivery of [{ name: 'push', payload: {} }, issue.opened()]) {
      expect(await runAction(delivery)).toMatchObject({ status: 0, outputs: 'entries=[]\ncauses=[]\n' });
    }
  });

  test('answers a discussion from its attached log, with no token for the file', async () => {
    world.configure('discussions: [Q&A]');
    world.github.inject({ on: /run\.log/, reply: ok(`Starting\n${CACHE.report}`), times: 2 });
    const start = addDiscussions(world.github, world.repository);
    const discussion = start(`[run.log](${world.github.url}/user-attachments/files/1/run.log)`);
    expect((await runAction(discussion.delivery('created'))).outputs).toContain('widget/cache');
    expect(discussion.botComments).toMatchObject([{ body: expect.stringContaining('run.log, line 5: ') }]);
    expect(world.github.requests.filter(({ path }) => path.endsWith('run.log'))).toMatchObject([{ token: undefined }]);
  });

  test.each([
    ['discussions: [Q&A]', 'the workflow needs "discussions: write"'],
    ['discussions: [Ideas]', 'the setting "discussions" does not name this category'],
  ])('says why it left a discussion alone, and succeeds (%s)', async (settings, reason) => {
    world.configure(settings);
    const discussion = addDiscussions(world.github, world.repository)(CACHE.report);
    const reply = ok({ errors: [{ type: 'FORBIDDEN', message: 'Resource not accessible by integration' }] });
    world.github.inject({ on: ({ body }) => body?.query?.startsWith('mutation'), reply });
    const { status, stdout } = await runAction(discussion.delivery('created'));
    expect([status, stdout]).toEqual([0, expect.stringContaining(reason)]);
  });

  test('names the permission that a refused workflow needs', async () => {
    world.github.inject({ on: /POST /, reply: refusal(403, 'Resource not accessible by integration') });
    const { status, stderr } = await runAction(world.open(CACHE.report).opened());
    expect(status).toBe(2);
    expect(stderr).toMatch(/^.*issues: write.*\n$/);
  });

  test.each([
    ['GITHUB_TOKEN', ''],
    ['GITHUB_EVENT_PATH', 'missing.json'],
    ['GITHUB_EVENT_PATH', 'LICENSE'],
  ])('gives one line for %s=%s', async (name, value) => {
    const { status, stderr } = await runAction(world.open('').opened(), { [name]: value });
    expect(status).toBe(2);
    expect(stderr).toMatch(new RegExp(`^.*${name}.*\n$`));
  });
});

describe.each(['action.yml', ...readdirSync('examples/workflows').map((name) => `examples/workflows/${name}`)])(
  '%s',
  (path) => {
    const { runs, jobs } = parse(readFileSync(path, 'utf8'));
    const steps = Object.values<{ steps: { run?: string; uses?: string }[] }>(jobs ?? { runs }).flatMap(
      (job) => job.steps,
    );

    test('puts no expression into a shell line', () => {
      expect(steps.length).toBeGreaterThan(0);
      expect(steps.filter((step) => step.run?.includes('${{'))).toEqual([]);
    });

    test("pins others' actions by commit", () => {
      expect(steps.filter(({ uses }) => uses && !/^OWNER\/|@[\da-f]{40}$/.test(uses))).toEqual([]);
    });
  },
);
