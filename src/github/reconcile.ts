// The one job: bring an issue up to date. Read it, plan, and send the difference.

import { LabelNames } from '../triage/labels/names.js';
import { plan } from '../triage/plan.js';
import type { Issue, Plan, Settings, Thread, Timeline, Write } from '../triage/types.js';
import { apply } from './apply.js';
import { LookupFetcher } from './lookups.js';
import { readSettings } from './settings.js';
import { readIssue, readTimeline } from './thread.js';
import type { Job, Outcome } from './types.js';

const NO_EVENTS: Timeline = { comments: [], labelEvents: [] };

/** Safe to run at any time and any number of times, but not twice at once. It retries nothing: see `endingOf`. */
export async function reconcile(job: Job): Promise<Outcome> {
  const settings = await readSettings(job);
  const planned = await planFor(job, settings);
  const { writes, ...summary } = planned;
  const { problems } = settings;
  if (settings.config.mode === 'dry-run') {
    if (writes.length > 0) job.log.info({ ...summary, writes: writes.map(describe) }, 'Dry run: the plan was not sent');
    job.onDryRun?.(planned);
    return { ...summary, writes: 0, posted: [], retracted: [], problems };
  }
  await apply(job, writes);
  return { ...summary, writes: writes.length, problems };
}

async function planFor(job: Job, settings: Settings): Promise<Plan> {
  const { self, seen, installedAt = 0 } = job;
  const fetcher = new LookupFetcher(job);
  const windowStart = job.now() - job.windowMs;
  const decide = (thread: Thread): Promise<Plan> =>
    fetcher.decide((lookups) => plan({ thread, settings, self, lookups, windowStart, installedAt }));

  if (seen) {
    const glance = await decide({
      issue: seen,
      ...(isUntouched(seen, settings) ? NO_EVENTS : await readTimeline(job)),
    });
    if (glance.writes.length === 0) return glance;
  }
  const issue = await readIssue(job);
  return decide({ issue, ...(await readTimeline(job)) });
}

/** The timeline of such an issue could only give us reasons to do less. */
function isUntouched({ commentCount, labels }: Issue, settings: Settings): boolean {
  if (commentCount !== 0) return false;
  const names = new LabelNames(settings);
  return !labels.some((label) => names.isTrigger(label) || names.choiceOf(label) !== undefined);
}

/** Leaves out a comment's body, which quotes the report. */
function describe(write: Write): string {
  if (write.kind === 'add-labels') return `${write.kind} ${write.labels.map(({ name }) => name).join(', ')}`;
  return write.kind === 'remove-label' ? `${write.kind} ${write.name}` : write.kind;
}
