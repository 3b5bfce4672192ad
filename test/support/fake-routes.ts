// The REST endpoints under /repos/{owner}/{repo}. A list is returned whole: the server pages it.
import { createHash } from 'node:crypto';
import { type FakeComment, type FakeIssue, type Json, nextId, userJson } from './fake-issue.js';
import type { FakeRepository } from './fake-repository.js';

export interface Call {
  method: string;
  path: string;
  query: URLSearchParams;
  accept: string;
  body: Json;
  /** The login that the token acts as. */
  actor: string;
}

export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

const LEGACY_PERMISSIONS = { admin: 'admin', maintain: 'write', write: 'write', triage: 'read', read: 'read' };
const MAX_COMMENT_BYTES = 262_144;

export const NOT_FOUND = refusal(404, 'Not Found');

export function ok(body: unknown, status = 200): Reply {
  return { status, body };
}

export function refusal(status: number, message: string, details = {}): Reply {
  return { status, body: { message, ...details } };
}

export function redirect(method: string, location: string): Reply {
  return { ...refusal(method === 'GET' ? 301 : 307, 'Moved Permanently'), headers: { location } };
}

/** `path` is what follows the repository's name, decoded. */
export function repositoryRoute(repository: FakeRepository, path: string, call: Call): Reply {
  if (repository.archived && call.method !== 'GET') return refusal(403, 'Repository was archived so is read-only.');
  const route = `${call.method} ${path}`;
  let match;
  if (route === 'GET ') return ok(repository);
  if (route === 'GET /issues') return ok(listIssues(repository, call.query));
  if (route === 'GET /issues/comments') return ok(listComments(repository));
  if (route === 'GET /releases') return listReleases(repository);
  if ((match = /^GET \/compare\/(.+)\.\.\.(.+)$/.exec(route))) return compare(repository, match[1]!, match[2]!);
  if (route === 'GET /labels') return ok(repository.labels);
  if (route === 'POST /labels') return createLabel(repository, call.body);
  if ((match = /^GET \/labels\/(.+)$/.exec(route))) {
    const label = repository.findLabel(match[1]!);
    return label ? ok(label) : NOT_FOUND;
  }
  if ((match = /^GET \/contents\/(.+)$/.exec(route))) return readContents(repository, match[1]!, call.accept);
  if ((match = /^GET \/collaborators\/(.+)\/permission$/.exec(route))) {
    const role = repository.roleOf(match[1]!);
    return ok({ permission: LEGACY_PERMISSIONS[role], role_name: role, user: userJson(match[1]!) });
  }
  if ((match = /^\/issues\/comments\/(\d+)(.*)$/.exec(path))) {
    const id = Number(match[1]);
    for (const issue of repository.issues) {
      const comment = issue.comments.find((candidate) => candidate.id === id);
      if (comment) return commentRoute(issue, comment, `${call.method} ${match[2]}`, call);
    }
  }
  if ((match = /^\/issues\/(\d+)(.*)$/.exec(path))) {
    const issue = repository.issues[Number(match[1]) - 1];
    if (issue) return issueRoute(issue, match[2]!, call);
  }
  return NOT_FOUND;
}

function issueRoute(issue: FakeIssue, path: string, { method, body, actor }: Call): Reply {
  if (issue.gone === 'deleted') return refusal(410, 'This issue was deleted');
  if (issue.gone) return redirect(method, issue.gone.transferredTo.apiUrl + path);
  const route = `${method} ${path}`;
  if (route === 'GET ') return ok(issue);
  if (route === 'GET /timeline') return ok(issue.timelineJson());
  if (route === 'GET /comments') return ok(issue.commentsJson());
  if (route === 'POST /comments') {
    if (issue.locked) return refusal(403, 'Unable to create comment because issue is locked.');
    if (Buffer.byteLength(body.body) > MAX_COMMENT_BYTES) return refusal(422, 'Body is too long');
    return ok(issue.comment(actor, body.body).payload.comment, 201);
  }
  if (route === 'POST /labels') {
    for (const name of body.labels ?? body) issue.label(actor, name);
    return ok(issue.toJSON().labels);
  }
  if (route.startsWith('DELETE /labels/')) {
    const name = path.slice('/labels/'.length);
    if (!issue.labels.includes(name)) return refusal(404, 'Label does not exist');
    return ok(issue.unlabel(actor, name).payload.issue.labels);
  }
  return reactionRoute(issue.reactions, route, actor, body);
}

function commentRoute(issue: FakeIssue, comment: FakeComment, route: string, { body, actor }: Call): Reply {
  if (route === 'GET ') return ok(issue.commentJson(comment));
  if (route === 'PATCH ') return ok(issue.editComment(actor, comment, body.body).payload.comment);
  if (route === 'DELETE ') {
    issue.deleteComment(actor, comment);
    return { status: 204 };
  }
  return reactionRoute(comment.reactions, route, actor, body);
}

function reactionRoute(reactions: FakeComment['reactions'], route: string, actor: string, body: Json): Reply {
  if (route === 'GET /reactions') return ok(reactions.map(reactionJson));
  if (route === 'POST /reactions') {
    const existing = reactions.find(({ user, content }) => user === actor && content === body.content);
    if (existing) return ok(reactionJson(existing));
    const reaction = { id: nextId(), user: actor, content: body.content };
    reactions.push(reaction);
    return ok(reactionJson(reaction), 201);
  }
  return NOT_FOUND;
}

function reactionJson(reaction: FakeComment['reactions'][number]) {
  return { ...reaction, user: userJson(reaction.user) };
}

function listIssues(repository: FakeRepository, query: URLSearchParams) {
  const state = query.get('state') ?? 'open';
  const since = Date.parse(query.get('since') ?? '1970-01-01');
  const field = query.get('sort') === 'updated' ? 'updatedAt' : 'createdAt';
  const issues = repository.issues
    .filter((issue) => !issue.gone && Date.parse(issue.updatedAt) >= since)
    .filter((issue) => state === 'all' || (state === 'closed') === (issue.closedAt !== null))
    .sort((a, b) => a[field].localeCompare(b[field]));
  return query.get('direction') === 'asc' ? issues : issues.reverse();
}

function listComments(repository: FakeRepository) {
  return repository.issues
    .flatMap((issue) => issue.comments.map((comment) => issue.commentJson(comment)))
    .sort((a, b) => a.id - b.id);
}

function createLabel(repository: FakeRepository, label: { name: string; color?: string; description?: string }) {
  const invalid = (code: string) => refusal(422, 'Validation Failed', { errors: [{ resource: 'Label', code }] });
  if (repository.findLabel(label.name)) return invalid('already_exists');
  if (label.name.length > 50 || (label.description ?? '').length > 100) return invalid('invalid');
  return ok(repository.ensureLabel(label.name, label.color, label.description), 201);
}

function readContents(repository: FakeRepository, path: string, accept: string): Reply {
  const text = repository.files.get(path);
  if (text !== undefined) {
    if (accept.includes('raw')) return ok(text);
    return ok({
      ...contentsEntry(repository, path),
      encoding: 'base64',
      content: Buffer.from(text).toString('base64'),
    });
  }
  const children = childrenOf(repository, path);
  return children.length > 0 ? ok(children.map((child) => contentsEntry(repository, child))) : NOT_FOUND;
}

export function childrenOf(repository: FakeRepository, folder: string) {
  const children = [...repository.files.keys()]
    .filter((file) => file.startsWith(`${folder}/`))
    .map((file) => `${folder}/${file.slice(folder.length + 1).split('/')[0]}`);
  return [...new Set(children)];
}

/** As in git, a folder's hash changes with any file under it. */
export function contentsEntry(repository: FakeRepository, path: string) {
  const text = repository.files.get(path);
  const content = text ?? JSON.stringify([...repository.files].filter(([file]) => file.startsWith(`${path}/`)));
  return {
    type: text === undefined ? 'dir' : 'file',
    name: path.split('/').at(-1),
    path,
    size: Buffer.byteLength(text ?? ''),
    sha: createHash('sha1').update(content).digest('hex'),
  };
}

function listReleases({ releases }: FakeRepository) {
  return ok(releases.map(({ tag }) => ({ tag_name: tag, draft: false, prerelease: false })).reverse());
}

/** A release has its own commits and those of the releases before it. */
function compare({ releases }: FakeRepository, tag: string, commit: string) {
  const place = releases.findIndex((release) => release.tag === tag);
  const has = releases.slice(0, place + 1).some(({ commits }) => commits.includes(commit));
  return place < 0 ? NOT_FOUND : ok({ status: has ? 'behind' : 'ahead' });
}
