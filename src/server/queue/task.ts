// Tasks are plain data, because Redis stores them. A field may be added. Any other change needs a new FORMAT in
// redis/connect.ts.
import type { RepositoryKey } from '../../github/api.js';
import type { IssueTask } from '../../github/events.js';

/** Stands for the App itself where an installation's id is expected. */
export const THE_APP = 0;

/** A sweep fans out from the App through its installations and their repositories to issues. */
export type Work =
  | { kind: 'app' }
  | { kind: 'installation' }
  | { kind: 'repository'; repository: RepositoryKey; discussions?: boolean }
  | ({ kind: 'issue' } & IssueTask);

export type Task = Work & {
  installationId: number;
  /** The webhook that caused it. Tasks that have one go before those of a sweep. */
  delivery?: { id: string; at: number };
  /** How many runs in a row have failed. */
  failures?: number;
  /** How many more runs are due, to look for a comment that GitHub may have stored late. */
  rechecks?: number;
};

function repositoryOf(task: Task): string | undefined {
  if (task.kind !== 'issue' && task.kind !== 'repository') return undefined;
  const { owner, repo } = task.kind === 'issue' ? task.issue : task.repository;
  return `${owner}/${repo}`;
}

/** Tasks with one key do the same work, so they are merged and never run together. */
export function keyOf(task: Task): string {
  const key = `${task.installationId}/${repositoryOf(task) ?? ''}#${task.kind === 'issue' ? task.issue.number : ''}`;
  return isForDiscussions(task) ? `${key}d` : key;
}

function isForDiscussions(task: Task): boolean {
  return Boolean(task.kind === 'issue' ? task.issue.discussion : task.kind === 'repository' && task.discussions);
}

/** Without its copy of the issue, a task reads everything from GitHub. */
export function withoutCopy(task: Task): Task {
  return task.kind === 'issue' ? { ...task, seen: undefined } : task;
}

/** Deliveries come in any order, so neither copy of the issue is known to be the newer. */
export function merge(pending: Task, arriving: Task): Task {
  return withoutCopy({ ...pending, delivery: pending.delivery ?? arriving.delivery });
}

export function logFieldsOf(task: Task): Record<string, string | number | undefined> {
  return {
    task: task.kind,
    delivery: task.delivery?.id,
    installation: task.installationId || undefined,
    repository: repositoryOf(task),
    issue: task.kind === 'issue' ? task.issue.number : undefined,
  };
}
