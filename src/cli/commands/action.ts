// `dejabug action`: the App's task, run once for the event of a workflow run.

import { appendFile, readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { createCaches } from '../../github/caches.js';
import { endingOf, isThrottled, RepositoryRenamed, statusOf } from '../../github/errors.js';
import { type IssueTask, taskOfEvent } from '../../github/events.js';
import { type Outcome, reconcile, type ReconcileOptions } from '../../github/reconcile.js';
import { headlineOf, outputsOf, type RunResult, summaryOf } from '../../github/run-summary.js';
import { createMemoryStore } from '../../server/queue/store.js';
import { waitAfter } from '../../server/rate-limit.js';
import { DEFAULT_WRITE_GAP_MS, paceWrites } from '../../server/write-pace.js';
import { LimitError } from '../../support/limit-error.js';
import { ACTION_LOGIN } from '../../triage/comments/own-comments.js';
import { DEFAULT_WINDOW_HOURS } from '../../triage/settings/config.js';
import { describeGitHubError, githubClient, githubSite } from '../github.js';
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
  const result = issueTask
    ? await handle({ ...issueTask, seen: undefined })
    : { skipped: 'this event needs no answer' };
  // The runner obeys `::` commands in what a step prints, so the summary, which may quote the report, is not printed.
  process.stdout.write(`${headlineOf(result)}\n`);
  await appendTo('GITHUB_OUTPUT', outputsOf(result));
  await appendTo('GITHUB_STEP_SUMMARY', summaryOf(result));
}

async function handle(task: IssueTask): Promise<RunResult> {
  const result: RunResult = {};
  try {
    result.outcome = await reconcileWithOthers(task, {
      client: paceWrites(githubClient(), createMemoryStore(), 'write', DEFAULT_WRITE_GAP_MS),
      site: githubSite(),
      self: { kind: 'action', login: ACTION_LOGIN },
      windowMs: DEFAULT_WINDOW_HOURS * HOUR,
      now: Date.now,
      log: pino({ base: { issue: task.issue.number } }, process.stderr),
      caches: createCaches(),
      onDryRun: (plan) => (result.unsent = plan),
    });
    return result;
  } catch (error) {
    if (error instanceof LimitError) throw new UsageError(error.message);
    const ending = endingOf(error);
    if (ending === 'not permitted') return { skipped: 'to answer here, the workflow needs "discussions: write"' };
    if (ending === 'in another category') return { skipped: 'the setting "discussions" does not name this category' };
    if (ending) return { skipped: `the issue can't be answered (${ending})` };
    const advice = /not accessible/.test(String(error))
      ? ' (the workflow needs "issues: write" and "contents: read")'
      : '';
    throw new UsageError(describeGitHubError(error) + advice);
  }
}

/** The event's issue, and then each that it has news for. A fault on one of those spares the rest, and fails the run. */
async function reconcileWithOthers(task: IssueTask, options: ReconcileOptions): Promise<Outcome> {
  const outcome = await reconcileAndCheck(task, options);
  const faults: unknown[] = [];
  for (const { number, news } of outcome.nudges) {
    await reconcileAndCheck({ issue: { ...task.issue, number } }, { ...options, news: [news] }).catch(
      (error: unknown) => {
        if (isThrottled(error)) throw error;
        if (!endingOf(error)) faults.push(error);
      },
    );
  }
  if (faults.length > 0) throw faults[0];
  return outcome;
}

/** A run for another issue may have written the same comment at the same moment. A second look deletes the later one. */
async function reconcileAndCheck(task: IssueTask, options: ReconcileOptions): Promise<Outcome> {
  const outcome = await reconcileWithRetries(task, options);
  if (outcome.writes > 0)
    await reconcileWithRetries(task, options).catch((error: unknown) =>
      endingOf(error) ? undefined : Promise.reject(error),
    );
  return outcome;
}

/** No sweep comes after a workflow run, so it waits out brief faults itself. Each rerun starts from reading. */
async function reconcileWithRetries(task: IssueTask, options: ReconcileOptions): Promise<Outcome> {
  for (let failures = 0; ; failures++) {
    try {
      return await reconcile(task, options);
    } catch (error) {
      if (error instanceof RepositoryRenamed) return reconcileWithRetries({ ...task, issue: error.issue }, options);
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
