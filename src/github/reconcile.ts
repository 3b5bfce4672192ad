// Brings an issue or a discussion up to date: reads it, plans, and sends the difference.

import { setTimeout } from 'node:timers/promises';
import { formatProblem } from '../catalogue/load/yaml.js';
import type { Problem } from '../catalogue/types.js';
import { LabelNames } from '../triage/labels/names.js';
import { fixNudgesFromLocked } from '../triage/memory/fix.js';
import type { News } from '../triage/memory/types.js';
import { plan, SILENCE } from '../triage/plan.js';
import type { Plan, Self, Settings, Thread, Write } from '../triage/types.js';
import { type Client, type IssueKey, RepositoryApi } from './api.js';
import { cacheKey, type Caches } from './caches.js';
import { endingOf, statusOf } from './errors.js';
import type { IssueTask } from './events.js';
import { readRepositoryFiles } from './read/files.js';
import { RepositoryLabels } from './read/labels.js';
import { LookupFetcher } from './read/lookups.js';
import { readSettings } from './read/settings.js';
import { ThreadReader } from './read/thread.js';
import { TrackerReader } from './read/tracker.js';
import type { ThreadAccess } from './threads/access.js';
import { DiscussionAccess } from './threads/discussion.js';
import { issueAccess } from './threads/issue.js';

/** The part of pino that we use. */
type Logger = Record<'debug' | 'info' | 'warn', (fields: object, message: string) => void>;

export interface ReconcileOptions {
  client: Client;
  /** The origin of that GitHub's web site, where attached files are. */
  site: string;
  self: Self;
  /** How old an issue, a command or a trigger label may be and still be acted on. */
  windowMs: number;
  /** When the App was given this repository, if known. Nothing older is answered unasked. */
  installedAt?: number;
  now: () => number;
  /** Waits for a timeline that trails. */
  sleep?: (ms: number) => Promise<unknown>;
  log: Logger;
  caches: Caches;
  /** What other issues' tasks have found that may concern this one. */
  news?: readonly News[];
  /** Is given the plan that a dry run doesn't send. */
  onDryRun?: (plan: Plan) => void;
}

/** What a task did. It is logged as it stands, so its field names are public, and it holds no report text. */
export interface Outcome extends Omit<Plan, 'writes' | 'withdrawn'> {
  /** How many of the plan's writes were sent. */
  writes: number;
  /** The plan's `withdrawn`. */
  retracted: string[];
  /** What is wrong in the repository's files. */
  problems: Problem[];
}

/** Safe to run at any time and any number of times, but not twice at once. It retries nothing: see `endingOf`. */
export async function reconcile(task: IssueTask, options: ReconcileOptions): Promise<Outcome> {
  const { client, self, caches, log, now, windowMs, installedAt = 0, news = [] } = options;
  const api = new RepositoryApi(client, task.issue);
  const settings = await settingsOf(api, caches, now(), log);

  const labels = new RepositoryLabels(api, caches.labels);
  const access = accessTo(task.issue, api, settings, labels, options);
  const fetcher = new LookupFetcher(api, access, caches, labels, options.site);
  const repository = `${api.owner}/${api.repo}`;
  const windowStart = now() - windowMs;
  const { number, discussion } = task.issue;
  // A surge's first report has the error of the report that nudged it, whose searches therefore serve both.
  const searcher = news.find(({ kind }) => kind === 'report')?.from ?? number;
  const tracker = new TrackerReader({
    api,
    searcher,
    self,
    caches,
    vocabulary: settings.catalogue.vocabulary,
    ownPackage: settings.config.project.package,
    onFailure: (what, error) =>
      log.warn({ what, status: statusOf(error) }, 'A request failed, and the task goes on without it'),
  });
  const memory = { number, news, now: now(), tracker: tracker.lookups(fetcher) };
  const around = { repository, settings, self, windowStart, installedAt, memory };
  const planFor = async (thread: Thread): Promise<Plan> =>
    fetcher.decide((lookups) => plan({ ...around, thread, lookups }));

  /** Tracking issues are often locked, and their fix is still announced. */
  async function planForLocked(error: unknown): Promise<Plan> {
    const isLocked = !discussion && endingOf(error) === 'locked';
    const nudges = isLocked ? await fetcher.decide((lookups) => fixNudgesFromLocked({ ...around, lookups })) : [];
    if (nudges.length === 0) throw error;
    return { ...SILENCE, nudges };
  }

  // Most tasks have nothing to do, and the task's own copy of the issue often shows that without a request.
  const copy = task.seen && (await access.readAround?.(task.seen));
  const fromCopy = copy && (await planFor(copy));
  const planned = fromCopy?.writes.length === 0 ? fromCopy : await access.read().then(planFor, planForLocked);

  const { writes, posted, withdrawn, entries, causes, nudges } = planned;
  const summary = { posted, retracted: withdrawn, entries, causes };
  const { problems } = settings;
  if (settings.config.mode === 'dry-run') {
    if (writes.length > 0) log.info({ ...summary, writes: writes.map(describe) }, 'Dry run: the plan was not sent');
    options.onDryRun?.(planned);
    return { ...summary, writes: 0, posted: [], retracted: [], nudges: [], problems };
  }
  await access.apply(writes);
  return { ...summary, writes: writes.length, nudges, problems };
}

function accessTo(
  { number, discussion }: IssueKey,
  api: RepositoryApi,
  settings: Settings,
  labels: RepositoryLabels,
  { self, caches, sleep = setTimeout }: ReconcileOptions,
): ThreadAccess {
  if (discussion) return new DiscussionAccess(api, number, self, settings.config.discussions);
  const reader = new ThreadReader(api, number, self, new LabelNames(settings), labels);
  return issueAccess(api, number, reader, { self, caches, sleep });
}

export function settingsOf(api: RepositoryApi, caches: Caches, now: number, log: Logger): Promise<Settings> {
  function onCompiled({ problems, broken }: Settings): void {
    for (const problem of problems) {
      log.warn({ problem: formatProblem(problem), paused: broken }, 'A repository file has a problem');
    }
  }
  const source = { key: cacheKey(api), readFiles: () => readRepositoryFiles(api, caches.contents), onCompiled };
  return readSettings(source, caches.settings, now);
}

/** Leaves out a comment's body, which quotes the report. */
function describe(write: Write): string {
  if (write.kind === 'add-labels') return `${write.kind} ${write.labels.map(({ name }) => name).join(', ')}`;
  return write.kind === 'remove-label' ? `${write.kind} ${write.name}` : write.kind;
}
