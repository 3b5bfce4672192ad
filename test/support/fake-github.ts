// A stateful stand-in for GitHub's REST API, on loopback, with or without Enterprise Server's /api/v3 prefix.
//
//   const github = await FakeGitHub.start();
//   const issue = github.addRepository('acme/widgets').openIssue({ body: '...' });
//   await probot.receive(issue.comment('maintainer', '/diagnose'));
//   expect(issue.botComments).toHaveLength(1);
//
// An installation's token acts as APP_LOGIN; any other token acts as ACTIONS_LOGIN.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { graphqlRoute } from './fake-graphql.js';
import { nextId, timestamp } from './fake-issue.js';
import { APP_ID, APP_LOGIN, type FakeInstallation, FakeRepository } from './fake-repository.js';
import { type Call, NOT_FOUND, ok, redirect, refusal, type Reply, repositoryRoute } from './fake-routes.js';
import { searchRoute } from './fake-search.js';
import { gate } from './until.js';

export { APP_ID, APP_LOGIN };
export const ACTIONS_LOGIN = 'github-actions[bot]';

const HOUR = 3_600_000;

export interface LoggedRequest extends Call {
  /** Such as `POST /repos/acme/widgets/issues/1/comments`: decoded, with no prefix and no query. */
  route: string;
  installationId?: number;
  token?: string;
  at: number;
  /** Absent until the request is answered. */
  status?: number;
}

export interface Fault {
  /** A pattern is tested against the request's `route`. */
  on: RegExp | ((request: LoggedRequest) => boolean);
  /** How many requests it affects: one by default. */
  times?: number;
  /** The request waits for this before anything else happens to it. */
  holdUntil?: Promise<unknown>;
  /** What the client gets in place of the true reply. */
  reply?: Reply | 'hang' | 'reset';
  /** The request takes effect, although the client gets `reply`. */
  stored?: boolean;
}

export class FakeGitHub {
  readonly requests: LoggedRequest[] = [];
  readonly installations = new Map<number, FakeInstallation>();
  private readonly repositories = new Map<string, FakeRepository>();
  private faults: (Fault & { times: number })[] = [];
  private readonly server = createServer((request, response) => void this.handle(request, response));
  /** `127.0.0.1:port`, for GHE_HOST. */
  host = '';
  /** A write that follows the last one sooner than this is refused, and counted in `throttled`. */
  minWriteGapMs = 0;
  throttled = 0;
  maxNumberedRows = 10_000;
  /** Set by `addDiscussions`, which loads GitHub's whole schema. */
  discussionRoute?: (request: LoggedRequest) => Reply;
  private appLogin = APP_LOGIN;
  private lastWriteAt = 0;

  static async start(port = 0) {
    const github = new FakeGitHub();
    await github.listen(port);
    return github;
  }

  /** Also comes back after `stop`, with its state kept, when given its old port. */
  async listen(port: number) {
    await once(this.server.listen(port, '127.0.0.1'), 'listening');
    this.host = `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  async stop() {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  /** For Octokit's `baseUrl` and GITHUB_API_URL. */
  get url() {
    return `http://${this.host}`;
  }

  /** Requests that may change something, without those for tokens. */
  get writes() {
    return this.requests.filter(({ method, path }) => method !== 'GET' && path.startsWith('/repos/'));
  }

  addRepository(
    fullName = 'acme/widgets',
    { installationId = 1, installedAt = new Date(Date.now() - 720 * HOUR) } = {},
  ) {
    if (!this.installations.has(installationId)) {
      this.installations.set(installationId, { id: installationId, createdAt: installedAt, suspended: false });
    }
    const installation = this.installations.get(installationId)!;
    const repository = new FakeRepository(fullName, installation, `${this.url}/repos/${fullName}`);
    this.repositories.set(fullName, repository);
    return repository;
  }

  /** The old name redirects. */
  renameRepository(repository: FakeRepository, fullName: string) {
    Object.assign(repository, { fullName, apiUrl: `${this.url}/repos/${fullName}` });
    this.repositories.set(fullName, repository);
  }

  /** All that the App has done shows the new login too. */
  renameApp(slug: string) {
    this.appLogin = `${slug}[bot]`;
    for (const repository of this.repositories.values()) {
      for (const issue of repository.issues) issue.renameUser(repository.appLogin, this.appLogin);
      repository.appLogin = this.appLogin;
    }
  }

  inject(fault: Fault) {
    this.faults.push({ times: 1, ...fault });
  }

  /** Keeps matching requests waiting until the returned function is called. */
  hold(on: Fault['on'], times = Infinity) {
    const { open, opened } = gate();
    this.inject({ on, holdUntil: opened, times });
    return open;
  }

  clearFaults() {
    this.faults = [];
    this.appLogin = APP_LOGIN;
  }

  private async handle(incoming: IncomingMessage, response: ServerResponse) {
    const url = new URL(incoming.url!, this.url);
    const request = describeRequest(incoming, url, await text(incoming).catch(() => ''));
    if (request.installationId) request.actor = this.appLogin;
    this.requests.push(request);
    const fault = this.takeFault(request);
    await fault?.holdUntil;
    const truth = !fault?.reply || fault.stored ? paginate(this.route(request), url, this.maxNumberedRows) : undefined;
    const reply = fault?.reply ?? truth!;
    if (reply === 'reset') response.destroy();
    else if (reply !== 'hang') request.status = send(reply, incoming, response);
  }

  private takeFault(request: LoggedRequest) {
    const fault = this.faults.find(
      ({ on, times }) => times > 0 && (on instanceof RegExp ? on.test(request.route) : on(request)),
    );
    if (fault) fault.times--;
    return fault;
  }

  private route(request: LoggedRequest): Reply {
    const { route, installationId } = request;
    let match;
    if (route === 'GET /app') return ok({ id: APP_ID, slug: this.appLogin.replace('[bot]', '') });
    if (route === 'GET /app/installations') return ok([...this.installations.values()].map(installationJson));
    if ((match = /^\/app\/installations\/(\d+)(\/access_tokens)?$/.exec(request.path))) {
      const installation = this.installations.get(Number(match[1]));
      if (!installation) return NOT_FOUND;
      return match[2] ? issueToken(installation) : ok(installationJson(installation));
    }
    if (this.installations.get(installationId ?? 0)?.suspended) return SUSPENDED;
    if (route === 'POST /graphql') {
      if (this.discussionRoute && /discussion|addReaction/i.test(request.body.query))
        return this.discussionRoute(request);
      const { owner, repo } = request.body.variables;
      return graphqlRoute(this.repositories.get(`${owner}/${repo}`), request.body);
    }
    if (request.method !== 'GET' && this.isTooQuick(request)) return TOO_QUICK;
    if (route === 'GET /search/issues') return searchRoute([...this.repositories.values()], request.query);
    if (route === 'GET /installation/repositories') {
      const repositories = [...new Set(this.repositories.values())].filter(
        (each) => each.installation.id === installationId,
      );
      return ok({ total_count: repositories.length, repositories });
    }
    if ((match = /^\/repos\/([^/]+\/[^/]+)(.*)$/.exec(request.path))) {
      const repository = this.repositories.get(match[1]!);
      if (repository && repository.fullName !== match[1]) {
        return redirect(
          request.method,
          `${repository.apiUrl}${encodeURI(match[2]!)}?${request.query}`.replace(/\?$/, ''),
        );
      }
      if (repository && match[2] === '/installation') return ok(installationJson(repository.installation));
      if (repository) return repositoryRoute(repository, match[2]!, request);
    }
    return NOT_FOUND;
  }

  private isTooQuick({ at }: LoggedRequest) {
    const tooQuick = this.minWriteGapMs > 0 && at - this.lastWriteAt < this.minWriteGapMs;
    if (tooQuick) this.throttled++;
    else this.lastWriteAt = at;
    return tooQuick;
  }
}

const TOO_QUICK = refusal(422, 'Validation Failed', {
  errors: [{ code: 'abuse', message: 'was submitted too quickly' }],
});
const SUSPENDED = refusal(403, 'This installation has been suspended');

function describeRequest(incoming: IncomingMessage, url: URL, body: string): LoggedRequest {
  const path = decodeURIComponent(url.pathname.replace(/^\/api(\/v3|(?=\/graphql))/, ''));
  const installationId = /ghs_installation(\d+)(?:_\d+)?$/.exec(incoming.headers.authorization ?? '')?.[1];
  return {
    method: incoming.method!,
    path,
    route: `${incoming.method} ${path}`,
    query: url.searchParams,
    accept: incoming.headers.accept ?? '',
    body: body ? JSON.parse(body) : undefined,
    actor: installationId ? APP_LOGIN : ACTIONS_LOGIN,
    installationId: installationId ? Number(installationId) : undefined,
    token: incoming.headers.authorization,
    at: Date.now(),
  };
}

function installationJson({ id, createdAt, suspended }: FakeInstallation) {
  return { id, app_id: APP_ID, created_at: timestamp(createdAt), suspended_at: suspended ? timestamp() : null };
}

function issueToken({ id, suspended }: FakeInstallation) {
  if (suspended) return SUSPENDED;
  return ok({ token: `ghs_installation${id}_${nextId()}`, expires_at: timestamp(new Date(Date.now() + HOUR)) }, 201);
}

/** A cursor is the offset of the next row. Without one, GitHub refuses a page that lies too deep. */
function paginate(reply: Reply, url: URL, maxNumberedRows: number): Reply {
  const wrapper = reply.body as { repositories?: unknown[] } | undefined;
  const items = wrapper?.repositories ?? reply.body;
  if (!Array.isArray(items) || url.pathname.includes('/contents/')) return reply;
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  const cursor = url.searchParams.get('after');
  const start = cursor ? Number(cursor) : (page - 1) * size;
  if (!cursor && start >= maxNumberedRows) return refusal(422, 'Use cursor based pagination for large datasets');
  const slice = items.slice(start, start + size);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  if (url.pathname.endsWith('/issues')) next.searchParams.set('after', String(start + size));
  return {
    ...reply,
    body: wrapper?.repositories ? { ...wrapper, repositories: slice } : slice,
    headers: start + size < items.length ? { link: `<${next.href}>; rel="next"` } : {},
  };
}

/** Returns the status that was sent. */
function send(reply: Reply, incoming: IncomingMessage, response: ServerResponse) {
  const raw = typeof reply.body === 'string';
  const body = raw ? (reply.body as string) : (JSON.stringify(reply.body) ?? '');
  const cacheable = incoming.method === 'GET' && reply.status === 200;
  // An ETag holds only for the token that got it.
  const etag = `"${createHash('sha1').update(`${incoming.headers.authorization} ${body}`).digest('hex')}"`;
  const status = cacheable && incoming.headers['if-none-match'] === etag ? 304 : reply.status;
  response.writeHead(status, {
    'content-type': `${raw ? 'application/vnd.github.raw' : 'application/json'}; charset=utf-8`,
    'x-ratelimit-limit': '5000',
    'x-ratelimit-remaining': '4999',
    ...(cacheable && { etag }),
    ...reply.headers,
  });
  response.end(status === 304 ? undefined : body);
  return status;
}
