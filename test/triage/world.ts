// A repository on the stand-in GitHub, and the task run against it.
import { Octokit } from '@octokit/rest';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { createCaches } from '../../src/github/caches.js';
import type { IssueTask } from '../../src/github/events.js';
import { reconcile, type ReconcileOptions } from '../../src/github/reconcile.js';
import { ACTIONS_LOGIN, APP_ID, APP_LOGIN, FakeGitHub } from '../support/fake-github.js';
import type { FakeIssue } from '../support/fake-issue.js';
import type { FakeRepository } from '../support/fake-repository.js';
import { WIDGET_FILES } from './widgets.js';

type Overrides = Partial<IssueTask & ReconcileOptions>;

export const HOUR = 3_600_000;
export const APP = { kind: 'app', login: APP_LOGIN, appId: APP_ID } as const;
export const ACTION = { kind: 'action', login: ACTIONS_LOGIN } as const;

export function hoursAgo(hours: number) {
  return new Date(Date.now() - hours * HOUR);
}

export function labelsOf(issue: FakeIssue) {
  return issue.labels.toSorted();
}

/** What readers see of each bot comment. */
export function said(issue: FakeIssue) {
  return issue.botComments.map(({ body }) => body.replace(/^<!--.*\n/, ''));
}

export function addWidgets(repository: FakeRepository) {
  for (const [path, text] of Object.entries(WIDGET_FILES)) repository.files.set(path, text);
  return repository;
}

class World {
  github!: FakeGitHub;
  repository!: FakeRepository;
  /** How far the task's clock is ahead of GitHub's. */
  aheadMs = 0;
  now = () => Date.now() + this.aheadMs;
  caches = createCaches(this.now);
  logs: string[] = [];
  /** The pauses that tasks asked for, which take no time here. */
  waits: number[] = [];

  reset() {
    this.repository = addWidgets(this.github.addRepository('acme/widgets'));
    this.github.addRepository('acme/.github');
    this.github.clearFaults();
    this.caches = createCaches(this.now);
    this.logs = [];
    this.waits = [];
    this.aheadMs = 0;
  }

  open(body: string | null, options = {}) {
    return this.repository.openIssue({ body, ...options });
  }

  async answered(body: string, overrides: Overrides = {}) {
    const issue = this.open(body);
    await this.run(issue, overrides);
    return issue;
  }

  /** Changes a file, and lets the cached copy expire. */
  commit(path: string, text: string | Buffer) {
    this.repository.files.set(path, text);
    this.aheadMs += 61_000;
  }

  configure(text: string) {
    this.commit('.github/dejabug.yml', text);
  }

  /** Runs one task. `calls` are the requests that it made, without the repository's name. */
  async run(issue: FakeIssue, overrides: Overrides = {}) {
    const { self = APP } = overrides;
    const record = (fields: object, message: string) => void this.logs.push(`${message} ${JSON.stringify(fields)}`);
    const quiet = { debug() {}, info() {}, warn() {}, error() {} };
    const before = this.github.requests.length;
    const outcome = await reconcile(
      { issue: { owner: 'acme', repo: 'widgets', number: issue.number }, ...overrides },
      {
        client: new Octokit({
          baseUrl: this.github.url,
          auth: self === APP ? 'ghs_installation1' : 'workflow-token',
          log: quiet,
        }),
        site: this.github.url,
        self,
        windowMs: 72 * HOUR,
        now: this.now,
        sleep: async (ms) => this.waits.push(ms),
        log: { debug: record, info: record, warn: record },
        caches: this.caches,
        ...overrides,
      },
    );
    const calls = this.github.requests.slice(before).map(({ route }) => route.replace('/repos/acme/widgets', ''));
    return { ...outcome, calls };
  }

  /** Runs a task that remembers nothing, as after a restart. */
  runCold(issue: FakeIssue, overrides: Overrides = {}) {
    return this.run(issue, { caches: createCaches(this.now), ...overrides });
  }

  async command(issue: FakeIssue, user: string, body: string) {
    issue.comment(user, body);
    await this.run(issue);
    return said(issue).at(-1);
  }
}

export function useWorld() {
  const world = new World();
  beforeAll(async () => void (world.github = await FakeGitHub.start()));
  beforeEach(() => world.reset());
  afterAll(() => world.github.stop());
  return world;
}
