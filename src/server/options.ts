// The server's options, read from the environment. Probot's variables keep their names and meanings.
import { createPrivateKey } from 'node:crypto';
import { getPrivateKey } from '@probot/get-private-key';
import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { DEFAULT_WINDOW_HOURS } from '../triage/settings/config.js';
import { DEFAULT_TIMEOUT_MS } from './github-app.js';
import { DEFAULT_QUEUE_LIMIT } from './queue/queue.js';
import { DEFAULT_WRITE_GAP_MS } from './write-pace.js';

type Env = Record<string, string | undefined>;

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function between(min: number, max: number, kind = 'a number'): z.ZodCoercedNumber {
  const error = `must be ${kind} from ${min} to ${max}`;
  return z.coerce.number({ error }).min(min, { error }).max(max, { error });
}

function wholeBetween(min: number, max: number): z.ZodCoercedNumber {
  return between(min, max, 'a whole number').int({ error: 'must be a whole number' });
}

function isRedisAddress(text: string): boolean {
  return /^[\w.-]+:\d+$/.test(text) || (/^rediss?:\/\/./.test(text) && URL.canParse(text));
}

export const variablesSchema = z.object({
  APP_ID: z.string({ error: 'is not set' }).regex(/^[1-9]\d*$/, "must be the number on the App's settings page"),
  WEBHOOK_SECRET: z.string({ error: 'is not set, and without it anyone could forge a delivery' }),
  HOST: z.string().default('localhost'),
  PORT: wholeBetween(0, 65_535).default(3000),
  WEBHOOK_PATH: z
    .string()
    .regex(/^(\/[\w.~-]+)+$|^\/$/, 'must be a path such as /api/github/webhooks')
    .default('/api/github/webhooks'),
  GHE_HOST: z
    .string()
    .refine((host) => !host.includes('/') && URL.canParse(`https://${host}`), 'must be a host, with no scheme or path')
    .optional(),
  GHE_PROTOCOL: z.enum(['https', 'http'], { error: 'must be https or http' }).default('https'),
  REDIS_URL: z.string().refine(isRedisAddress, 'must be a redis:// or rediss:// URL').optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, { error: `must be one of ${LOG_LEVELS.join(', ')}` }).default('info'),
  DEJABUG_WINDOW_HOURS: between(0.01, 8760).default(DEFAULT_WINDOW_HOURS),
  DEJABUG_SWEEP_SECONDS: between(1, 86_400).default(300),
  DEJABUG_TIMEOUT_SECONDS: between(0.1, 300).default(DEFAULT_TIMEOUT_MS / 1000),
  DEJABUG_WRITE_GAP_SECONDS: between(0, 60).default(DEFAULT_WRITE_GAP_MS / 1000),
  DEJABUG_QUEUE_LIMIT: wholeBetween(10, 1_000_000).default(DEFAULT_QUEUE_LIMIT),
  DEJABUG_PLAYGROUND: z.stringbool({ error: 'must be true or false' }).optional(),
});

export interface ServerOptions {
  appId: number;
  privateKey: string;
  secret: string;
  host: string;
  port: number;
  webhookPath: string;
  apiUrl: string;
  redisUrl?: string;
  logLevel: (typeof LOG_LEVELS)[number];
  windowMs: number;
  sweepMs: number;
  timeoutMs: number;
  writeGapMs: number;
  queueLimit: number;
  playground: boolean;
}

export function hasCredentials(env: Env): boolean {
  return Boolean(env.APP_ID || env.PRIVATE_KEY || env.PRIVATE_KEY_PATH);
}

/** Each problem starts with its variable's name, and never shows a value: it could be a secret. */
export function readServerOptions(env: Env): { options?: ServerOptions; problems: string[] } {
  // Compose and CI systems set a variable to nothing when they have no value for it.
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
  const parsed = variablesSchema.safeParse(given);
  const privateKey = readPrivateKey(given);
  const problems = [
    ...(parsed.error?.issues.map(({ path, message }) => `${path.join('.')} ${message}`) ?? []),
    ...(privateKey ? [] : [describeMissingKey(given)]),
    ...Object.keys(given).flatMap(findMisspelling),
  ];
  if (!parsed.data || !privateKey || problems.length > 0) return { problems };

  const { data } = parsed;
  const options = {
    appId: Number(data.APP_ID),
    privateKey,
    secret: data.WEBHOOK_SECRET,
    host: data.HOST,
    port: data.PORT,
    webhookPath: data.WEBHOOK_PATH,
    apiUrl: data.GHE_HOST ? `${data.GHE_PROTOCOL}://${data.GHE_HOST}/api/v3` : 'https://api.github.com',
    redisUrl: data.REDIS_URL,
    logLevel: data.LOG_LEVEL,
    windowMs: data.DEJABUG_WINDOW_HOURS * 3_600_000,
    sweepMs: data.DEJABUG_SWEEP_SECONDS * 1000,
    timeoutMs: Math.round(data.DEJABUG_TIMEOUT_SECONDS * 1000),
    writeGapMs: Math.round(data.DEJABUG_WRITE_GAP_SECONDS * 1000),
    queueLimit: data.DEJABUG_QUEUE_LIMIT,
    playground: data.DEJABUG_PLAYGROUND ?? env.NODE_ENV !== 'production',
  };
  return { options, problems };
}

/** Probot would find a broken key only at the first call to GitHub. */
function readPrivateKey(env: Env): string | undefined {
  try {
    const key = getPrivateKey({ env });
    return key && createPrivateKey(key).asymmetricKeyType === 'rsa' ? key : undefined;
  } catch {
    return undefined;
  }
}

function describeMissingKey(env: Env): string {
  if (env.PRIVATE_KEY) return "PRIVATE_KEY must be the whole text of the App's .pem file, or its base64";
  if (env.PRIVATE_KEY_PATH) return "PRIVATE_KEY_PATH must name the App's .pem file, and it must be readable";
  return 'PRIVATE_KEY or PRIVATE_KEY_PATH is not set';
}

/** Only near misses: Kubernetes sets variables such as DEJABUG_SERVICE_HOST for a service named dejabug. */
function findMisspelling(name: string): string[] {
  if (!name.startsWith('DEJABUG_') || name in variablesSchema.shape) return [];
  const meant = closest(name, Object.keys(variablesSchema.shape));
  return distance(name, meant) <= 3 ? [`${name} is not an option: did you mean ${meant}?`] : [];
}
