// Shows that one repository's files and posts can't stall the built server for the others. docs/performance.md has the figures.
//
//   npm run bench:hostile -- [PART OF AN ATTACK'S NAME]
import { setTimeout as sleep } from 'node:timers/promises';
import { type Attack, ATTACKS, DEFAULT_POST } from '../test/catalogue/hostile-files.js';
import { FakeGitHub } from '../test/support/fake-github.js';
import type { FakeIssue } from '../test/support/fake-issue.js';
import type { FakeRepository } from '../test/support/fake-repository.js';
import { ok } from '../test/support/fake-routes.js';
import { KNOWN } from '../test/support/reports.js';
import { ServerProcess } from '../test/support/server-process.js';
import { until } from '../test/support/until.js';

const HEALTH_LIMIT_MS = 1000;
const HEAP_MB = 256;

/** An attack may also set up a thread, and the issues before it. It returns the issue to deliver. */
type Scene = Attack & { open?: (repository: FakeRepository, github: FakeGitHub) => FakeIssue };

/** Slow to read, and as long as GitHub lets a post be. */
const longPost = (seed: number): string => `\`\`\`\n${`p${seed}==1.2\n`.repeat(6000)}\nKeyError: no row for ${seed}`;

function attach(repository: FakeRepository, github: FakeGitHub, text: string): FakeIssue {
  github.inject({ on: /user-attachments/, reply: ok(text.repeat(10)), times: Infinity });
  const links = [1, 2, 3, 4, 5].map((id) => `${github.url}/user-attachments/files/${id}/run.log`);
  return repository.openIssue({ body: links.join('\n') });
}

const THREADS: Record<string, () => Scene> = {
  'five long attachments': () => ({ files: [], open: (...where) => attach(...where, longPost(0)) }),
  'attachments for slow patterns': () => {
    const { files, post = '' } = ATTACKS['patterns with a few gaps']();
    return { files, open: (...where) => attach(...where, post.replace(/.{200}/g, '$&\n')) };
  },
  '100 long comments': () => ({
    files: [],
    open(repository) {
      const issue = repository.openIssue(KNOWN);
      for (let count = 0; count < 100; count++) issue.comment(issue.user, longPost(count));
      return issue;
    },
  }),
  '100 long earlier issues': () => ({
    files: [],
    open(repository) {
      for (let count = 0; count < 100; count++) repository.openIssue({ body: longPost(count) });
      return repository.openIssue({ body: 'RuntimeError: the sprocket table has no row for flange 17' });
    },
  }),
};

/** Calls `probe` again and again until `work` is done, and returns the longest that a call took. */
async function slowestDuring(work: Promise<unknown>, probe: () => Promise<unknown>, pauseMs: number): Promise<number> {
  const done = work.then(() => true);
  let slowest = 0;
  do {
    const start = performance.now();
    await probe();
    slowest = Math.max(slowest, performance.now() - start);
  } while (!(await Promise.race([done, sleep(pauseMs, false)])));
  return Math.round(slowest);
}

async function answerAnIssue(server: ServerProcess, repository: FakeRepository): Promise<void> {
  const issue = repository.openIssue(KNOWN);
  await server.deliver(issue.opened());
  await until(() => issue.botComments.length > 0);
}

async function checkHealth(server: ServerProcess): Promise<void> {
  const { status } = await server.get('/healthz');
  if (status !== 200) throw new Error(`/healthz answered ${status}`);
}

/** The most processor time that the server used between two answers. Other programs on the machine hardly affect it. */
async function longestTurnDuring(work: Promise<unknown>, server: ServerProcess): Promise<number> {
  const readings: number[] = [];
  await slowestDuring(work, async () => readings.push(await server.metric('process_cpu_seconds_total')), 50);
  return Math.round(1000 * Math.max(0, ...readings.slice(1).map((seconds, index) => seconds - readings[index])));
}

/** A new server for each attack, so that none is charged with what another left behind. */
async function measure({ files, post = DEFAULT_POST, open }: Scene): Promise<Record<string, number>> {
  const github = await FakeGitHub.start();
  const hostile = github.addRepository('mallory/widgets', { installationId: 1 });
  const bystander = github.addRepository('alice/widgets', { installationId: 2 });
  files.forEach((text, index) => hostile.files.set(`.github/dejabug/${index}.yml`, text));
  const server = await ServerProcess.start(github, { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` });
  try {
    await answerAnIssue(server, bystander);
    const start = performance.now();
    const issue = open?.(hostile, github) ?? hostile.openIssue({ title: 'It broke', body: post });
    await server.deliver(issue.edit({}));
    const handled = until(
      () => server.logged(/^(?:Issue is up to date|Task )/, { repository: hostile.fullName }).length > 0,
      300_000,
    );
    const [health, answer, turn] = await Promise.all([
      slowestDuring(handled, () => checkHealth(server), 20),
      slowestDuring(handled, () => answerAnIssue(server, bystander), 1000),
      longestTurnDuring(handled, server),
    ]);
    if (health > HEALTH_LIMIT_MS) process.exitCode = 1;
    return {
      '/healthz, ms': health,
      'longest turn, CPU ms': turn,
      "another repository's answer, ms": answer,
      'its own issue, ms': Math.round(performance.now() - start),
      'memory, MB': Math.round((await server.metric('process_resident_memory_bytes')) / 1e6),
    };
  } finally {
    await server.stop();
    await github.stop();
  }
}

const attacks = { 'no files': (): Attack => ({ files: [] }), ...ATTACKS, ...THREADS };
const table: Record<string, Record<string, number>> = {};
for (const [name, make] of Object.entries(attacks)) {
  if (name.includes(process.argv[2] ?? '')) table[name] = await measure(make());
}
console.table(table);
