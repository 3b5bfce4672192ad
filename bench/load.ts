// Loads the built server on loopback while GitHub misbehaves. docs/operations.md has the method and the figures.
//
//   npm run bench:load -- [--deliveries 10000] [--rate 600] [--rounds 1] [--redis]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { FakeGitHub } from '../test/support/fake-github.js';
import type { Delivery, FakeIssue } from '../test/support/fake-issue.js';
import type { FakeRepository } from '../test/support/fake-repository.js';
import { refusal } from '../test/support/fake-routes.js';
import { RedisProcess } from '../test/support/redis-process.js';
import { KNOWN, LABELS, UNKNOWN } from '../test/support/reports.js';
import { ServerProcess, signedRequest, WEBHOOK_PATH } from '../test/support/server-process.js';
import type { Order, Receipt } from './load-sender.js';

const INSTALLATIONS = 100;
const CPU_SECONDS = 'process_cpu_seconds_total';

const { values: flags } = parseArgs({
  options: {
    deliveries: { type: 'string', default: '10000' },
    rate: { type: 'string', default: '600' },
    rounds: { type: 'string', default: '1' },
    redis: { type: 'boolean', default: false },
  },
});

/** A payload of GitHub's own lends ours its bulk: most of a real one is fields that we don't read. */
const EXAMPLE = createRequire(import.meta.url)('@octokit/webhooks-examples')
  .find(({ name }: { name: string }) => name === 'issues')
  .examples.find(({ action }: { action: string }) => action === 'opened');

function atRealSize(delivery: Delivery): Delivery {
  const { payload } = delivery;
  const issue = { ...EXAMPLE.issue, ...payload.issue };
  return { ...delivery, payload: { ...payload, issue, repository: { ...EXAMPLE.repository, ...payload.repository } } };
}

/** About 2 KB, and different each time so that no cache of diagnoses could help. */
function openIssue(repository: FakeRepository, { title, body }: typeof KNOWN): FakeIssue {
  const frames = Array.from({ length: 30 }, (_, line) => `  File "/srv/train.py", line ${line}, in step_${line}`);
  const log = `Run ${repository.id}-${repository.issues.length}:\n\n\`\`\`\n${frames.join('\n')}\n\`\`\``;
  return repository.openIssue({ title, body: `${log}\n\n${body}` });
}

/** Of every ten deliveries, four are new known problems, five are other new issues, and one is a repeat. */
function prepare(repositories: FakeRepository[], count: number) {
  const known: FakeIssue[] = [];
  const others: FakeIssue[] = [];
  const deliveries = Array.from({ length: count }, (_, index) => {
    if (index % 10 === 9) return known.at(-1)!.opened();
    const repository = repositories[(known.length + others.length) % repositories.length];
    const [list, report] = index % 2 === 1 ? [known, KNOWN] : [others, UNKNOWN];
    list.push(openIssue(repository, report));
    return list.at(-1)!.opened();
  });
  return { known, others, requests: deliveries.map((delivery) => signedRequest(atRealSize(delivery))) };
}

/** 5% of calls fail, in equal parts: a 502, a 502 after the call took effect, and a reset after it took effect. */
function misbehave(github: FakeGitHub): void {
  const faults = [
    { reply: refusal(502, 'Bad Gateway') },
    { reply: refusal(502, 'Bad Gateway'), stored: true },
    { reply: 'reset', stored: true },
  ] as const;
  faults.forEach((fault, index) => {
    github.inject({ ...fault, times: Infinity, on: () => github.requests.length % 60 === index * 20 });
  });
}

async function send(order: Order): Promise<Receipt> {
  const sender = fork(new URL('load-sender.ts', import.meta.url), { serialization: 'advanced' });
  sender.send(order);
  return (await once(sender, 'message'))[0];
}

function percentile(values: number[], share: number): string {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1].toFixed(1);
}

async function megabytes(server: ServerProcess): Promise<number> {
  return Math.round((await server.metric('process_resident_memory_bytes')) / 1e6);
}

/** With Redis the depth is a second old, so it has to stay at nothing for longer than that. */
async function settle(server: ServerProcess): Promise<void> {
  for (let quiet = 0; quiet < 3; quiet = (await server.metric('dejabug_queue_depth')) === 0 ? quiet + 1 : 0) {
    await sleep(600);
  }
}

async function round(github: FakeGitHub, server: ServerProcess, repositories: FakeRepository[]) {
  const { known, others, requests } = prepare(repositories, Number(flags.deliveries));
  const memory: number[] = [];
  const sampler = setInterval(() => void megabytes(server).then((size) => memory.push(size)), 500);
  const firstCall = github.requests.length;
  const cpuBefore = await server.metric(CPU_SECONDS);

  const receipt = await send({ url: server.url + WEBHOOK_PATH, requests, rate: Number(flags.rate) });
  await settle(server);
  clearInterval(sampler);

  const calls = github.requests.slice(firstCall);
  const answers = calls.filter(({ route }) => /^POST .*\/comments$/.test(route));
  const failed = calls.filter(({ status = 500 }) => status >= 500);
  const lost = known.filter((issue) => issue.botComments.length === 0 || issue.labels.length < LABELS.length).length;
  const doubled = known.filter((issue) => issue.botComments.length > 1).length;
  const wrong = others.filter((issue) => issue.botComments.length > 0).length;
  if (receipt.refused + lost + doubled + wrong > 0) process.exitCode = 1;
  return {
    'deliveries sent': requests.length,
    'deliveries refused': receipt.refused,
    'acknowledged a second': Math.round(requests.length / receipt.seconds),
    'acknowledgement p50, ms': percentile(receipt.latenciesMs, 0.5),
    'acknowledgement p99, ms': percentile(receipt.latenciesMs, 0.99),
    'issues to answer': known.length,
    'lost / doubled / wrong': `${lost} / ${doubled} / ${wrong}`,
    'seconds until the last comment': Math.round((answers.at(-1)!.at - calls[0].at) / 1000),
    'API calls': calls.length,
    'API calls failed, %': ((100 * failed.length) / calls.length).toFixed(1),
    "server's CPU, seconds": Math.round((await server.metric(CPU_SECONDS)) - cpuBefore),
    'memory at its peak, MB': Math.max(...memory),
    'memory afterwards, MB': await megabytes(server),
  };
}

async function callsFor(report: typeof KNOWN, github: FakeGitHub, server: ServerProcess, repository: FakeRepository) {
  const before = github.requests.length;
  await server.deliver(openIssue(repository, report).opened());
  await settle(server);
  return github.requests.length - before;
}

const github = await FakeGitHub.start();
const repositories = Array.from({ length: INSTALLATIONS }, (_, index) =>
  github.addRepository(`owner${index + 1}/widgets`, { installationId: index + 1 }),
);
const redis = flags.redis ? await RedisProcess.reserve() : undefined;
await redis?.start();
// Sweeps are counted apart, and must not make up for a lost delivery: only the one at start runs.
const settings = { LOG_LEVEL: 'info', DEJABUG_SWEEP_SECONDS: '86400', REDIS_URL: redis?.url ?? '' };
const server = await ServerProcess.start(github, settings);
try {
  await settle(server);
  console.log(`Sweep at start: ${github.requests.length} calls. Memory: ${await megabytes(server)} MB.`);

  misbehave(github);
  const table: Record<string, Record<string, unknown>> = {};
  for (let number = 1; number <= Number(flags.rounds); number++) {
    for (const [name, value] of Object.entries(await round(github, server, repositories))) {
      (table[name] ??= {})[`round ${number}`] = Number.isNaN(Number(value)) ? value : Number(value);
    }
  }
  console.table(table);

  github.clearFaults();
  await callsFor(KNOWN, github, server, repositories[0]);
  const unmatched = await callsFor(UNKNOWN, github, server, repositories[0]);
  const diagnosed = await callsFor(KNOWN, github, server, repositories[0]);
  const failure = { title: 'It crashes', body: 'RuntimeError: the sprocket table has no row for flange 17' };
  const searched = await callsFor(failure, github, server, repositories[0]);
  console.log(
    `Calls with warm caches: ${unmatched} for an unmatched issue, ${diagnosed} for a diagnosed one, ${searched} for a new failure.`,
  );
} finally {
  await server.stop();
  await redis?.stop();
  await github.stop();
}
