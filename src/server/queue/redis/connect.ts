// Everything that REDIS_URL switches on. Only a dynamic import leads here, so other servers never load BullMQ.
import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import type { Queue } from '../queue.js';
import type { Store } from '../store.js';
import { RedisQueue } from './queue.js';

/** The version of what we keep in Redis. Replicas of different versions share nothing, so each version runs its own sweeps. */
const FORMAT = 'v1';

const RECONNECT_MS = 500;

/** Short enough that a frozen Redis still lets us acknowledge a webhook in time. */
const COMMAND_TIMEOUT_MS = 2000;

export interface RedisBackendOptions {
  url: string;
  appId: number;
  queueLimit: number;
  log: Logger;
  /** Called at the first connection and at each later one. */
  onConnect: () => void;
}

/** Returns at once, whether or not Redis can be reached. */
export function openRedis({ url, appId, queueLimit, log, onConnect }: RedisBackendOptions): {
  queue: Queue;
  store: Store;
} {
  function connect(options: RedisOptions): Redis {
    return new Redis(url, { retryStrategy: () => RECONNECT_MS, ...options });
  }
  // A command that can't be sent now must fail now, not wait and take effect when it is stale.
  const commands = connect({ enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: COMMAND_TIMEOUT_MS });
  const workerConnection = connect({ maxRetriesPerRequest: null });
  const prefix = `dejabug:${FORMAT}:${appId}`;
  logOutages(commands, log);
  commands.on('ready', onConnect);
  return {
    queue: new RedisQueue({ commands, workerConnection, prefix, limit: queueLimit, log }),
    store: createRedisStore(commands, prefix),
  };
}

/** One line for an outage, not one for each attempt to reconnect. */
function logOutages(redis: Redis, log: Logger): void {
  let reported = false;
  redis.on('error', (err) => {
    if (!reported) log.error({ err }, 'Redis is unreachable: holding deliveries in memory until it is back');
    reported = true;
  });
  redis.on('ready', () => {
    log.info('Connected to Redis');
    reported = false;
  });
}

function createRedisStore(redis: Redis, prefix: string): Store {
  return {
    get: async (key) => (await redis.get(`${prefix}:${key}`)) ?? undefined,
    set: (key, value, ttlMs) => redis.set(`${prefix}:${key}`, value, 'PX', Math.ceil(ttlMs)),
    claim: async (key, ttlMs) => (await redis.set(`${prefix}:${key}`, '', 'PX', Math.ceil(ttlMs), 'NX')) === 'OK',
  };
}
