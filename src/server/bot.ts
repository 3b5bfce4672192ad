// Connects webhook events to a queue, and the queue to the work. `app` and the server differ only in what they pass.
import type { Webhooks } from '@octokit/webhooks';
import type { Probot } from 'probot';
import { taskOfEvent } from '../github/events.js';
import { GitHubApp, type GitHubAppOptions } from './github-app.js';
import { logFieldsOf, type Task } from './queue/task.js';
import { noteDelivery } from './queue/yield-to-webhooks.js';
import { createRunner, type RunnerOptions } from './runner.js';

export interface BotOptions extends Omit<GitHubAppOptions & RunnerOptions, 'probot' | 'github'> {
  /** The delivery is acknowledged when this resolves. */
  afterQueuing?: (task: Task) => Promise<void>;
}

/** The middleware answers the webhook with an error's status. */
class QueueFull extends Error {
  readonly status = 503;

  constructor() {
    super('The queue is full. A later sweep will find this issue.');
  }
}

export function startBot(probot: Probot, events: Pick<Webhooks, 'on'>, options: BotOptions): void {
  const { queue, log, observer, afterQueuing } = options;
  const github = new GitHubApp({ ...options, probot });
  queue.start(createRunner({ ...options, github }));

  events.on(['issues', 'issue_comment', 'discussion', 'discussion_comment'], async ({ id, name, payload }) => {
    noteDelivery();
    const issueTask = taskOfEvent(name, payload);
    const installationId = 'installation' in payload ? payload.installation?.id : undefined;
    if (!issueTask || !installationId) return observer?.delivered(name, 'ignored');

    const task: Task = { kind: 'issue', ...issueTask, installationId, delivery: { id, at: Date.now() } };
    const queued = await queue.add(task);
    observer?.delivered(name, queued ? 'queued' : 'refused');
    if (!queued) throw new QueueFull();
    log.debug(logFieldsOf(task), 'Delivery queued');
    await afterQueuing?.(task);
  });

  events.on('installation_repositories.added', async ({ name, payload }) => {
    const notes = payload.repositories_added.map((added) => github.noteAdded(payload.installation.id, added.full_name));
    await Promise.all(notes).catch((err: unknown) => log.warn({ err }, 'An added repository could not be noted'));
    observer?.delivered(name, 'noted');
  });
}
