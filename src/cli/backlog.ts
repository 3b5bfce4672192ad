// The FILE|OWNER/REPO argument of `backtest` and `mine`, with `--since` and `--limit`.
import { createReadStream, existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import type { RepositoryKey } from '../github/api.js';
import type { Progress } from '../history/progress.js';
import { readExport } from '../history/sources/export.js';
import { RepositoryBacklog } from '../history/sources/repository.js';
import type { Backlog, PastIssue } from '../history/types.js';
import { LimitError } from '../support/limit-error.js';
import { defuse } from '../support/safe-markdown.js';
import { describeGitHubError, retryingClient } from './github.js';
import { cannotRead, UsageError } from './usage-error.js';

export interface BacklogOptions {
  since?: string;
  limit?: string;
  /** Is given the rows of an export that `since` leaves out. */
  onEarlier?: (issue: PastIssue) => void;
}

export interface ChosenIssues extends Pick<Backlog, 'aftermaths'> {
  /** What the HTML report calls the source. A file's folders are left out, because the report may be shared. */
  name: string;
  /** Undefined for an export. */
  repository?: RepositoryKey;
  /** Hands the issues to `work`. If one takes it past a limit, the error says which. */
  read<Result>(work: (issues: AsyncIterable<PastIssue>) => Promise<Result>): Promise<Result>;
}

interface Selection {
  since?: number;
  limit: number;
  onEarlier?: (issue: PastIssue) => void;
}

const REPOSITORY = /^(?<site>https:\/\/github\.com\/)?(?<owner>[\w-]+)\/(?<repo>[\w.-]+)\/?$/;
const FILE_NAME = /\.(?:jsonl?|ndjson|txt|[ct]sv|xlsx|md|log|gz)$/i;
const NO_BODIES =
  'no row has any text in "body", so only titles were read. ' +
  'Export it too: gh issue list --state all --limit 5000 --json number,title,body,url,createdAt';

/** Reading the issues moves the progress bar, and a failure to read them is a `UsageError`. */
export function openBacklog(source: string, options: BacklogOptions, progress: Progress): ChosenIssues {
  const selection = {
    since: parseSince(options.since),
    limit: parseLimit(options.limit),
    onEarlier: options.onEarlier,
  };
  const name = repositoryNamed(source);
  const backlog = name ? openRepository(name, selection, progress) : openExport(source, progress);
  let current: PastIssue | undefined;

  async function* issues(): AsyncGenerator<PastIssue> {
    try {
      for await (current of select(backlog, selection, progress)) yield current;
    } catch (error) {
      throw name ? new UsageError(`cannot read ${source}: ${describeGitHubError(error)}`) : cannotRead(source, error);
    } finally {
      progress.clear();
    }
  }

  function nameTheIssue(error: unknown): never {
    if (!(error instanceof LimitError) || !current) throw error;
    const issue = current.number ? `#${current.number}` : JSON.stringify(current.title.slice(0, 80));
    throw new UsageError(defuse(`issue ${issue}: ${error.message}`));
  }

  return {
    name: name ? `${name.owner}/${name.repo}` : basename(source),
    repository: name,
    aftermaths: backlog.aftermaths?.bind(backlog),
    read: (work) => work(issues()).catch(nameTheIssue),
  };
}

/** A mistyped file name must not turn into a request to GitHub. */
function repositoryNamed(source: string): RepositoryKey | undefined {
  const { site, owner, repo } = REPOSITORY.exec(source)?.groups ?? {};
  if (!owner || !repo) return undefined;
  return site || !(existsSync(source) || FILE_NAME.test(source)) ? { owner, repo } : undefined;
}

function openRepository(name: RepositoryKey, { since }: Selection, progress: Progress): Backlog {
  const octokit = retryingClient((message) => progress.note(message));
  return new RepositoryBacklog(octokit, name, since);
}

function openExport(path: string, progress: Progress): Backlog {
  const backlog = {
    share: 0,
    async *issues(): AsyncGenerator<PastIssue> {
      const size = path === '-' ? 0 : (await stat(path)).size;
      const stream = path === '-' ? process.stdin : createReadStream(path);
      const issues = readExport(stream, ({ line, problem, kept }) =>
        progress.note(defuse(`${path}:${line}: ${kept ? '' : 'skipped: '}${problem}`)),
      );
      let hasBody: boolean | undefined;
      try {
        for await (const issue of issues) {
          if (size > 0) backlog.share = stream.bytesRead / size;
          hasBody ||= /\S/.test(issue.body);
          yield issue;
        }
        if (hasBody === undefined) progress.note(`${path}: there is no issue in it`);
      } finally {
        if (hasBody === false) progress.note(`${path}: ${NO_BODIES}`);
      }
    },
  };
  return backlog;
}

async function* select(backlog: Backlog, selection: Selection, progress: Progress): AsyncGenerator<PastIssue> {
  const { since, limit, onEarlier } = selection;
  let count = 0;
  let undated = 0;
  for await (const issue of backlog.issues()) {
    if (since !== undefined && issue.createdAt === undefined) undated++;
    if ((issue.createdAt ?? Infinity) < (since ?? 0)) {
      onEarlier?.(issue);
      continue;
    }
    progress.update(++count, Math.max(backlog.share, count / limit));
    yield issue;
    if (count === limit) break;
  }
  if (undated > 0) progress.note(`--since kept the rows that have no "createdAt" or "created_at": ${undated} of them`);
}

function parseSince(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  // `Date.parse` alone would guess at "01/02/2025", and roll 30 February over into March.
  if (z.union([z.iso.date(), z.iso.datetime({ offset: true })]).safeParse(text).success) return Date.parse(text);
  throw new UsageError(`--since takes a date such as 2025-01-31, not "${text}"`);
}

function parseLimit(text: string | undefined): number {
  return text === undefined ? Infinity : parseCount('--limit', text);
}

export function parseCount(option: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new UsageError(`${option} takes a whole number from 1, not "${text}"`);
  return Number(text);
}
