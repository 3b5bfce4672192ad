// `dejabug action`: the App's task, run once for the event of a workflow run.

import { appendFile, readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import type { IssueKey } from '../../github/api.js';
import { createCaches } from '../../github/caches.js';
import { endingOf, RepositoryRenamed, statusOf } from '../../github/errors.js';
import { taskOfEvent } from '../../github/events.js';
import { type Outcome, reconcile, type ReconcileOptions } from '../../github/reconcile.js';
import { headlineOf, outputsOf, type RunResult, summaryOf } from '../../github/run-summary.js';
import { createMemoryStore } from '../../server/queue/store.js';
import { waitAfter } from '../../server/rate-limit.js';
import { DEFAULT_WRITE_GAP_MS, paceWrites } from '../../server/write-pace.js';
import { LimitError } from '../../support/limit-error.js';
import { ACTION_LOGIN } from '../../triage/comments/own-comments.js';
import { DEFAULT_WINDOW_HOURS } from '../../triage/settings/config.js';
import { describeGitHubError, githubClient } from '../github.js';
import { UsageError } from '../usage-error.js';

const HOUR = 3_600_000;
const MAX_RERUNS = 3;
const FIRST_WAIT_MS = 1000;
/** Enough for a secondary rate limit. A longer wait is not worth a runner's minutes. */
const MAX_WAIT_MS = 120_000;

export async function action(): Promise<void> {
  required('GITHUB_TOKEN');
  const issueTask = taskOfEvent(required('GITHUB_EVENT_NAME'), await readEvent(required('GITHUB_EVENT_PATH')));
  // The event's copy of the issue is not used: this run may stand in for others that its concurrency group cancelled.
  const result = issueTask ? await handle(issueTask.issue) : { skipped: 'this event needs no answer' };
  // The runner obeys `::` commands in what a step prints, so the summary, which may quote the report, is not printed.
  process.stdout.write(`${headlineOf(result)}\n`);
  await appendTo('GITHUB_OUTPUT', outputsOf(result));
  await appendTo('GITHUB_STEP_SUMMARY', summaryOf(result));
}

async function handle(issue: IssueKey): Promise<RunResult> {
  const result: RunResult = {};
  try {
    result.outcome = await reconcileWithRetries(issue, {
      client: paceWrites(githubClient(), createMemoryStore(), 'write', DEFAULT_WRITE_GAP_MS),
      self: { kind: 'action', login: ACTION_LOGIN },
      windowMs: DEFAULT_WINDOW_HOURS * HOUR,
      now: Date.now,
      log: pino({ base: { issue: issue.number } }, process.stderr),
      caches: createCaches(),
      onDryRun: (plan) => (result.unsent = plan),
    });
    return result;
  } catch (error) {
    if (error instanceof LimitError) throw new UsageError(error.message);
    const ending = endingOf(error);
    if (ending === 'not permitted') return { skipped: 'to answer here, the workflow needs "discussions: write"' };
    if (ending) return { skipped: `the issue can't be answered (${ending})` };
    const advice = /not accessible/.test(String(error))
      ? ' (the workflow needs "issues: write" and "contents: read")'
      : '';
    throw new UsageError(describeGitHubError(error) + advice);
  }
}

/** No sweep comes after a workflow run, so it waits out brief faults itself. Each rerun starts from reading. */
async function reconcileWithRetries(issue: IssueKey, options: ReconcileOptions): Promise<Outcome> {
  for (let failures = 0; ; failures++) {
    try {
      return await reconcile({ issue }, options);
    } catch (error) {
      if (error instanceof RepositoryRenamed) return reconcileWithRetries(error.issue, options);
      const waitMs = (statusOf(error) ?? 0) >= 500 ? FIRST_WAIT_MS * 2 ** failures : waitAfter(error, failures);
      if (waitMs === undefined || waitMs > MAX_WAIT_MS || failures === MAX_RERUNS) throw error;
      options.log.warn({ status: statusOf(error), waitMs }, 'A call to GitHub failed, so the task will run again');
      await sleep(waitMs);
    }
  }
}

function required(name: string): string {
  const value = process.env[name];
  if (!value) throw new UsageError(`${name} is not set: "dejabug action" runs as a step of a GitHub workflow`);
  return value;
}

async function readEvent(path: string): Promise<unknown> {
  try {
    return JSON.parse(await readFile(path, 'utf8'));
  } catch (error) {
    const reason = error instanceof SyntaxError ? 'is not JSON' : "can't be read";
    throw new UsageError(`GITHUB_EVENT_PATH names ${path}, which ${reason}`);
  }
}

async function appendTo(variable: string, text: string): Promise<void> {
  const path = process.env[variable];
  if (path) await appendFile(path, text);
}
