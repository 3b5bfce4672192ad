// Puts the server together: Probot, a queue, the sweeps and the routes.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createNodeMiddleware, Webhooks } from '@octokit/webhooks';
import { pino, type Logger } from 'pino';
import { diagnose } from '../diagnosis/json.js';
import { startBot } from './bot.js';
import { createProbot } from './http/probot.js';
import { createRoutes, type Handler } from './http/routes.js';
import { describeError } from './monitoring/log.js';
import { Metrics } from './monitoring/metrics.js';
import type { ServerOptions } from './options.js';
import { MemoryQueue } from './queue/memory-queue.js';
import type { Queue } from './queue/queue.js';
import { createMemoryStore, type Store } from './queue/store.js';
import { THE_APP } from './queue/task.js';

/** Within the 30 seconds that Kubernetes and our compose.yaml allow before they kill. */
const DRAIN_MS = 25_000;

/** No GitHub waits longer than this for our answer, so a request that takes longer to arrive is of no use. */
const REQUEST_TIMEOUT_MS = 30_000;

/** Longer than the usual proxy's, so that we never close a connection just as it is reused. */
const KEEP_ALIVE_MS = 65_000;

/** How long requests that are in flight get at shutdown. */
const HANG_UP_MS = 3000;

/** Any report with an error and a version will do. */
const WARM_UP = '```\nRuntimeError: out of memory\nexample==1.0.0\n```';

interface Backend {
  queue: Queue;
  store: Store;
}

/** Resolves, with the function that stops the server, once it is listening. It waits for neither GitHub nor Redis. */
export async function startServer(options: ServerOptions, extra?: Handler): Promise<() => Promise<void>> {
  const log = pino({ level: options.logLevel, serializers: { err: describeError } }, pino.destination(2));
  // The first diagnosis loads and indexes the catalogue. No webhook should wait for that, and a broken install fails here.
  diagnose(WARM_UP);
  const backend = await openBackend(options, log);
  const { queue } = backend;
  const metrics = new Metrics(queue);
  const probot = createProbot(options, log);
  // Probot's own emitter is this one, but builds an API client for every delivery, which is most of a delivery's cost.
  const webhooks = new Webhooks({ secret: options.secret });
  webhooks.onError(({ errors: [err], event }) => log.warn({ err, delivery: event.id }, 'A delivery was refused'));
  const routes = createRoutes({
    webhookPath: options.webhookPath,
    receive: createNodeMiddleware(webhooks, { path: options.webhookPath, log: log.child({}, { level: 'silent' }) }),
    isReady: () => queue.ready,
    metrics,
    extra,
    log,
  });

  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS }, routes);
  await once(server.listen(options.port, options.host), 'listening');
  startBot(probot, webhooks, {
    ...backend,
    windowMs: options.windowMs,
    timeoutMs: options.timeoutMs,
    writeGapMs: options.writeGapMs,
    log,
    observer: metrics,
  });
  const sweeps = setInterval(() => void sweepIfDue(backend, options.sweepMs, log), options.sweepMs);
  const { port } = server.address() as AddressInfo;
  log.info({ port, queue: options.redisUrl ? 'redis' : 'memory' }, `Listening on http://${options.host}:${port}`);

  return async () => {
    log.info({ depth: queue.depth }, 'Draining');
    clearInterval(sweeps);
    const draining = close(server).then(() => queue.drain());
    const drained = await Promise.race([draining.then(() => true), sleep(DRAIN_MS, false, { ref: false })]);
    if (drained) log.info('Stopped');
    else log.warn({ depth: queue.depth }, 'Stopped with work left, which the next sweep will find');
  };
}

/** Sweeps as soon as the queue can take it, and with Redis after every outage too: it may have come back empty. */
async function openBackend({ redisUrl: url, appId, queueLimit }: ServerOptions, log: Logger): Promise<Backend> {
  if (url) {
    const { openRedis } = await import('./queue/redis/connect.js');
    const backend: Backend = openRedis({ url, appId, queueLimit, log, onConnect: () => void sweep(backend, log) });
    return backend;
  }
  const backend = { queue: new MemoryQueue(queueLimit), store: createMemoryStore() };
  await sweep(backend, log);
  return backend;
}

async function sweep({ queue }: Backend, log: Logger): Promise<void> {
  await queue
    .add({ kind: 'app', installationId: THE_APP })
    .catch((err: unknown) => log.warn({ err }, 'A sweep could not be started'));
}

/** Every replica has a timer, and the first to claim the interval sweeps. The claim ends early, as timers drift. */
async function sweepIfDue(backend: Backend, intervalMs: number, log: Logger): Promise<void> {
  if (await backend.store.claim('sweep', intervalMs * 0.95).catch(() => false)) await sweep(backend, log);
}

async function close(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  // A connection that was busy stays open for its next request, unless it is closed once idle.
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const stuck = setTimeout(() => server.closeAllConnections(), HANG_UP_MS);
  await closed;
  clearInterval(idle);
  clearTimeout(stuck);
}
