import { randomUUID } from 'node:crypto';
import type { FakeLabel, FakeRepository } from './fake-repository.js';

// oxlint-disable-next-line typescript/no-explicit-any -- tests reach into GitHub's JSON, and fail if it isn't there
export type Json = any;

/** What GitHub would send to the App: `probot.receive` takes it as it stands. */
export interface Delivery {
  id: string;
  name: string;
  payload: Json;
}

export interface FakeComment {
  id: number;
  user: string;
  body: string;
  createdAt: string;
  updatedAt: string;
  /** Set it to a reason to hide the comment. GitHub sends no webhook for that. */
  minimized?: string;
  reactions: { id: number; user: string; content: string }[];
}

export interface IssueOptions {
  title?: string;
  body?: string | null;
  user?: string;
  createdAt?: Date;
  pullRequest?: boolean;
}

interface IssueEvent {
  id: number;
  event: string;
  commit?: string | null;
  source?: FakeIssue;
  actor: string;
  createdAt: string;
  /** As it was at the time. */
  label?: { name: string; color: string };
}

let lastId = 1000;

export function nextId() {
  return ++lastId;
}

/** GitHub's timestamps have whole seconds. */
export function timestamp(date = new Date()) {
  return date.toISOString().replace(/\.\d+Z$/, 'Z');
}

function isBot(login: string) {
  return login.endsWith('[bot]');
}

export function userJson(login: string) {
  return { login, type: isBot(login) ? 'Bot' : 'User' };
}

/** An issue. Each action changes it as the named user would, and returns the webhook that GitHub would send. */
export class FakeIssue {
  readonly id = nextId();
  readonly user: string;
  readonly pullRequest: boolean;
  readonly createdAt: string;
  title: string;
  body: string | null;
  updatedAt: string;
  closedAt: string | null = null;
  stateReason: string | null = null;
  locked = false;
  /** Set it, and the API answers 410 or 301 for this issue. */
  gone?: 'deleted' | { transferredTo: FakeIssue };
  labels: string[] = [];
  readonly reactions: FakeComment['reactions'] = [];
  private history: (FakeComment | IssueEvent)[] = [];
  private frozen?: { length: number; reads: number; comments: boolean };

  constructor(
    readonly repository: FakeRepository,
    readonly number: number,
    options: IssueOptions,
  ) {
    this.title = options.title ?? 'Something is wrong';
    this.body = options.body ?? null;
    this.user = options.user ?? 'reporter';
    this.pullRequest = options.pullRequest ?? false;
    this.createdAt = this.updatedAt = timestamp(options.createdAt);
  }

  get comments() {
    return this.history.filter((item) => 'body' in item);
  }

  get botComments() {
    return this.comments.filter((comment) => isBot(comment.user));
  }

  opened() {
    return this.delivery('issues', 'opened', this.user);
  }

  edit(changes: { title?: string; body?: string }, user = this.user) {
    const before = Object.keys(changes).map((field) => [field, { from: this[field as 'title' | 'body'] }]);
    Object.assign(this, changes);
    if (changes.title !== undefined) this.record('renamed', user);
    this.touch();
    return this.delivery('issues', 'edited', user, { changes: Object.fromEntries(before) });
  }

  comment(user: string, body: string, at?: Date) {
    const createdAt = this.touch(at);
    const comment = { id: nextId(), user, body, createdAt, updatedAt: createdAt, reactions: [] };
    this.history.push(comment);
    this.mention(user, body);
    return this.commentDelivery('created', user, comment);
  }

  editComment(user: string, comment: FakeComment, body: string) {
    Object.assign(comment, { body, updatedAt: this.touch() });
    this.mention(user, body);
    return this.commentDelivery('edited', user, comment);
  }

  deleteComment(user: string, comment: FakeComment) {
    this.history = this.history.filter((item) => item !== comment);
    this.touch();
    return this.commentDelivery('deleted', user, comment);
  }

  label(user: string, name: string, at?: Date) {
    const label = this.repository.ensureLabel(name);
    if (!this.labels.includes(label.name)) {
      this.labels.push(label.name);
      this.record('labeled', user, at, label);
    }
    return this.delivery('issues', 'labeled', user, { label });
  }

  unlabel(user: string, name: string) {
    this.labels = this.labels.filter((label) => label !== name);
    const label = this.repository.ensureLabel(name);
    this.record('unlabeled', user, undefined, label);
    return this.delivery('issues', 'unlabeled', user, { label });
  }

  /** The webhook for a label that was deleted from the repository names no label. */
  loseLabel(user: string, label: FakeLabel, recorded: boolean) {
    this.labels = this.labels.filter((name) => name !== label.name);
    if (recorded) this.record('unlabeled', user, undefined, label);
    return this.delivery('issues', 'unlabeled', user);
  }

  /** The next `reads` of the timeline show nothing that happens from now on. With `comments`, nor does their list. */
  freezeTimeline(reads: number, { comments = false } = {}) {
    this.frozen = { length: this.history.length, reads, comments };
  }

  /** Takes on a recorded history with its ids, which markers refer to. It all happens now. */
  restore({ labels, reactions, history }: Json) {
    const createdAt = this.touch();
    this.labels = [...labels];
    this.reactions.push(...reactions);
    this.history = structuredClone(history).map((item: Json) => ({
      ...item,
      createdAt,
      updatedAt: createdAt,
      label: item.label && { ...this.repository.ensureLabel(item.label, 'ededed', null, new Date(0)) },
    }));
    lastId = Math.max(lastId, ...this.history.map(({ id }) => id));
  }

  renameUser(from: string, to: string) {
    for (const item of this.history) {
      if ('body' in item && item.user === from) item.user = to;
      if ('actor' in item && item.actor === from) item.actor = to;
    }
  }

  close(user: string, { reason = 'completed', commit = null as string | null } = {}) {
    this.stateReason = reason;
    this.closedAt = this.record('closed', user);
    Object.assign(this.history.at(-1)!, { commit });
    return this.delivery('issues', 'closed', user);
  }

  reopen(user: string) {
    this.closedAt = null;
    this.stateReason = 'reopened';
    this.record('reopened', user);
    return this.delivery('issues', 'reopened', user);
  }

  lock(user: string) {
    this.locked = true;
    this.record('locked', user);
    return this.delivery('issues', 'locked', user);
  }

  get apiUrl() {
    return `${this.repository.apiUrl}/issues/${this.number}`;
  }

  get htmlUrl() {
    return `https://github.com/${this.repository.fullName}/issues/${this.number}`;
  }

  toJSON() {
    return {
      id: this.id,
      number: this.number,
      url: this.apiUrl,
      repository_url: this.repository.apiUrl,
      html_url: this.htmlUrl,
      title: this.title,
      body: this.body,
      user: userJson(this.user),
      author_association: this.repository.associationOf(this.user),
      state: this.closedAt ? 'closed' : 'open',
      state_reason: this.stateReason,
      locked: this.locked,
      labels: this.labels.map((name) => this.repository.ensureLabel(name)),
      comments: this.comments.length,
      created_at: this.createdAt,
      updated_at: this.updatedAt,
      closed_at: this.closedAt,
      ...(this.pullRequest && { pull_request: { url: `${this.repository.apiUrl}/pulls/${this.number}` } }),
    };
  }

  commentJson(comment: FakeComment) {
    const reactions: Record<string, number> = { total_count: comment.reactions.length };
    for (const { content } of comment.reactions) reactions[content] = (reactions[content] ?? 0) + 1;
    return {
      id: comment.id,
      body: comment.body,
      user: userJson(comment.user),
      author_association: this.repository.associationOf(comment.user),
      created_at: comment.createdAt,
      updated_at: comment.updatedAt,
      issue_url: this.apiUrl,
      html_url: `${this.htmlUrl}#issuecomment-${comment.id}`,
      reactions,
      minimized: comment.minimized ? { reason: comment.minimized } : null,
      performed_via_github_app: this.repository.appOf(comment.user),
    };
  }

  commentsJson() {
    const history = this.frozen?.comments ? this.history.slice(0, this.frozen.length) : this.history;
    return history.filter((item) => 'body' in item).map((comment) => this.commentJson(comment));
  }

  timelineJson() {
    if (this.frozen && this.frozen.reads-- <= 0) this.frozen = undefined;
    return this.history.slice(0, this.frozen?.length).map((item) =>
      'body' in item
        ? { event: 'commented', actor: userJson(item.user), ...this.commentJson(item) }
        : {
            id: item.id,
            event: item.event,
            actor: userJson(item.actor),
            created_at: item.createdAt,
            performed_via_github_app: this.repository.appOf(item.actor),
            ...(item.label && { label: item.label }),
            ...(item.commit && { commit_id: item.commit }),
            ...(item.source && { source: { type: 'issue', issue: item.source.toJSON() } }),
          },
    );
  }

  private touch(at?: Date) {
    return (this.updatedAt = timestamp(at));
  }

  /** The first `#123` that this issue has for another puts a cross-reference on that one's timeline. */
  private mention(actor: string, text: string) {
    for (const [, number] of text.replace(/`+[^`]*`+/g, '').matchAll(/#(\d+)/g)) {
      const { history } = this.repository.issues[Number(number) - 1] ?? this;
      if (history === this.history || history.some((item) => 'source' in item && item.source === this)) continue;
      history.push({ id: nextId(), event: 'cross-referenced', actor, createdAt: timestamp(), source: this });
    }
  }

  private record(event: string, actor: string, at?: Date, label?: FakeLabel) {
    const createdAt = this.touch(at);
    this.history.push({
      id: nextId(),
      event,
      actor,
      createdAt,
      label: label && { name: label.name, color: label.color },
    });
    return createdAt;
  }

  private commentDelivery(action: string, user: string, comment: FakeComment) {
    return this.delivery('issue_comment', action, user, { comment: this.commentJson(comment) });
  }

  private delivery(name: string, action: string, sender: string, details = {}): Delivery {
    const payload = {
      action,
      issue: this.toJSON(),
      repository: this.repository.toJSON(),
      installation: { id: this.repository.installation.id },
      sender: userJson(sender),
      ...details,
    };
    return { id: randomUUID(), name, payload };
  }
}
