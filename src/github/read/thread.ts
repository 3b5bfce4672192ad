// Reads an issue and its timeline, and waits for the two to agree: GitHub can send a webhook seconds before the
// timeline shows the change.

import { z } from 'zod';
import { compareLabels, followRenames, matters } from '../../triage/labels/history.js';
import type { LabelNames } from '../../triage/labels/names.js';
import type { OpeningPost, LabelEvent, Self, Thread, Timeline } from '../../triage/types.js';
import { type RepositoryApi, timeOf } from '../api.js';
import { IssueUnavailable, RepositoryRenamed } from '../errors.js';
import { issueShape, toComment, toIssue, toTimeline } from '../shapes.js';
import type { RepositoryLabels } from './labels.js';

/** Some differences never go away, such as a comment that GitHub counts but hides as spam, so the waiting ends. */
const WAITS_MS = [500, 1000, 2000, 4000, 8000, 15_000];

/** An issue that changed longer ago than this is not waited for. */
const MAX_LAG_MS = 120_000;

const detailsShape = z.object({
  updated_at: z.string().optional(),
  repository_url: z.string().optional(),
  labels: z
    .array(z.object({ name: z.string(), color: z.string().catch(''), description: z.string().catch('') }))
    .catch([]),
});
const repositoryShape = z.object({ name: z.string(), owner: z.object({ login: z.string() }) });

type Details = z.infer<typeof detailsShape>;

export class ThreadReader {
  constructor(
    private readonly api: RepositoryApi,
    private readonly number: number,
    private readonly self: Self,
    private readonly names: LabelNames,
    private readonly labels: RepositoryLabels,
  ) {}

  async read(sleep: (ms: number) => Promise<unknown>): Promise<Thread> {
    for (let attempt = 0; ; attempt++) {
      const { thread, trails } = await this.#readOnce();
      const waitMs = WAITS_MS[attempt];
      if (!trails || waitMs === undefined) return thread;
      await sleep(waitMs);
    }
  }

  /** The thread around a copy of the issue, for one request at most. Undefined if the two disagree. */
  async readAround(issue: OpeningPost): Promise<Thread | undefined> {
    const asksForAnswer = (label: string): boolean =>
      this.names.isTrigger(label) || this.names.choiceOf(label) !== undefined;
    // With no comment, and no label that asks for an answer, the timeline can't add any work to the plan.
    if (issue.commentCount === 0 && !issue.labels.some(asksForAnswer)) return { issue, comments: [], labelEvents: [] };
    const timeline = await this.#readTimeline();
    const agree =
      timeline.comments.length >= (issue.commentCount ?? 0) &&
      !matters(compareLabels(issue.labels, timeline.labelEvents), this.names);
    return agree ? { issue, ...timeline } : undefined;
  }

  async #readOnce(): Promise<{ thread: Thread; trails: boolean }> {
    const { issue, details, isRecent } = await this.#readIssue();
    const timeline = await this.#readTimeline();
    const { commentCount = timeline.comments.length } = issue;
    const comments = commentCount === timeline.comments.length ? timeline.comments : await this.#readComments();
    const { labelEvents, labelsTrail } = await this.#explainLabels(issue.labels, details, timeline.labelEvents);
    const trails = isRecent && (labelsTrail || comments.length < commentCount);
    return { thread: { ...timeline, issue, comments, labelEvents }, trails };
  }

  async #readIssue(): Promise<{ issue: OpeningPost; details: Details; isRecent: boolean }> {
    const { api, number } = this;
    const { data, url, headers } = await api.call('GET /issues/{number}', { number });
    const json = issueShape.parse(data);
    const details = detailsShape.parse(data);
    if (json.number !== number) throw new IssueUnavailable('transferred');
    // Octokit follows a 301 silently.
    if (url && !endsWith(url, `/repos/${api.owner}/${api.repo}/issues/${number}`)) throw await this.#whyMoved(details);
    if (json.locked) throw new IssueUnavailable('locked');
    const isRecent = timeOf(headers) - Date.parse(details.updated_at ?? '') < MAX_LAG_MS;
    return { issue: toIssue(json, api), details, isRecent };
  }

  /** A renamed repository redirects as a whole, where a transferred issue leaves its repository behind. */
  async #whyMoved({ repository_url = '' }: Details): Promise<Error> {
    const { name: repo, owner } = repositoryShape.parse((await this.api.call('GET ')).data);
    const path = `/repos/${owner.login}/${repo}`;
    const renamed = !endsWith(path, `/repos/${this.api.owner}/${this.api.repo}`) && endsWith(repository_url, path);
    return renamed
      ? new RepositoryRenamed({ owner: owner.login, repo, number: this.number })
      : new IssueUnavailable('transferred');
  }

  async #readTimeline(): Promise<Timeline> {
    return toTimeline(await this.api.list('GET /issues/{number}/timeline', { number: this.number }), this.self);
  }

  async #readComments(): Promise<Timeline['comments']> {
    const items = await this.api.list('GET /issues/{number}/comments', { number: this.number });
    return items.map((item) => toComment(item, this.self));
  }

  /** A difference that no renamed or deleted label explains means that the timeline trails. */
  async #explainLabels(
    present: string[],
    { labels }: Details,
    events: LabelEvent[],
  ): Promise<{ labelEvents: LabelEvent[]; labelsTrail: boolean }> {
    const difference = compareLabels(present, events);
    if (!matters(difference, this.names)) return { labelEvents: events, labelsTrail: false };
    const gone: LabelEvent[] = [];
    for (const event of difference.vanished) {
      if (await this.labels.isGone(event.label, event.createdAt)) gone.push(event);
    }
    const candidates = labels.filter(({ name }) => difference.unexplained.includes(name));
    const labelEvents = followRenames(events, gone, candidates, this.names);
    const { unexplained } = compareLabels(present, labelEvents);
    const vanished = difference.vanished.filter((event) => !gone.includes(event));
    return { labelEvents, labelsTrail: matters({ unexplained, vanished }, this.names) };
  }
}

function endsWith(url: string, path: string): boolean {
  return url.toLowerCase().endsWith(path.toLowerCase());
}
