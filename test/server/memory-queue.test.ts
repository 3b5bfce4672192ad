import { expect, test } from 'vitest';
import { MemoryQueue } from '../../src/server/queue/memory-queue.js';
import { MAX_RUNNING, MAX_RUNNING_PER_INSTALLATION } from '../../src/server/queue/queue.js';
import type { Task } from '../../src/server/queue/task.js';
import type { OpeningPost } from '../../src/triage/types.js';
import { until } from '../support/until.js';

type IssueTask = Task & { kind: 'issue' };

const HOUR = 3_600_000;

function swept(installationId: number, number: number, body = ''): IssueTask {
  return {
    kind: 'issue',
    installationId,
    issue: { owner: 'acme', repo: 'widgets', number },
    seen: { body } as OpeningPost,
  };
}

function delivered(installationId: number, number: number, body = ''): IssueTask {
  return { ...swept(installationId, number, body), delivery: { id: 'a delivery', at: 0 } };
}

/** Queues all the tasks before any runs, and returns them as they ran. */
async function runAll(tasks: Task[]) {
  const queue = new MemoryQueue(1000);
  const ran: IssueTask[] = [];
  for (const task of tasks) await queue.add(task);
  queue.start(async (task) => void ran.push(task as IssueTask));
  await until(() => queue.depth === 0);
  return ran;
}

test('installations take turns', async () => {
  const ran = await runAll([delivered(1, 1), delivered(1, 2), delivered(1, 3), delivered(2, 1), delivered(2, 2)]);

  expect(ran.map((task) => task.installationId)).toEqual([1, 2, 1, 2, 1]);
});

test("deliveries go before a sweep's tasks, and bring forward one that they join", async () => {
  const ran = await runAll([swept(1, 1), swept(1, 2), delivered(1, 3), delivered(1, 2)]);

  expect(ran.map((task) => task.issue.number)).toEqual([3, 2, 1]);
});

test('two notices for one issue become one task that trusts neither copy', async () => {
  const ran = await runAll([delivered(1, 1, 'one'), delivered(1, 1, 'two'), delivered(1, 2, 'alone')]);

  expect(ran.map((task) => task.seen?.body)).toEqual([undefined, 'alone']);
});

test('a deep queue keeps short copies and drops long ones', async () => {
  const long = Array.from({ length: 100 }, (_, number) => delivered(1, number, 'x'.repeat(250_000)));

  const ran = await runAll([...long, delivered(1, 100, 'short')]);

  expect([0, 99, 100].map((index) => ran[index].seen?.body.length)).toEqual([250_000, undefined, 5]);
});

test.for([
  [1, MAX_RUNNING_PER_INSTALLATION],
  [100, MAX_RUNNING],
])('%i installations run at most %i tasks at once', async ([installations, most]) => {
  const queue = new MemoryQueue(1000);
  let started = 0;
  queue.start(() => new Promise(() => started++));

  for (let number = 0; number < 200; number++) await queue.add(delivered(number % installations, number));

  expect(started).toBe(most);
});

test('each installation may fill half of what the others leave', async () => {
  const queue = new MemoryQueue(16);
  const admitted = [0, 0, 0];

  for (const id of admitted.keys()) {
    while (await queue.add(delivered(id, admitted[id]))) admitted[id]++;
  }

  expect(admitted).toEqual([8, 4, 2]);
  expect(await queue.add(delivered(0, 0))).toBe(true);
});

test('a new notice ends the wait of a task that was put off', async () => {
  const queue = new MemoryQueue(10);
  let runs = 0;
  queue.start(async (task) => (++runs === 1 ? { task, delayMs: HOUR } : undefined));
  await queue.add(delivered(1, 1));
  await queue.settled(delivered(1, 1));

  await queue.add(delivered(1, 1));
  await queue.settled(delivered(1, 1));

  expect({ runs, depth: queue.depth }).toEqual({ runs: 2, depth: 0 });
});

test("draining gives each delivered task one last run, and drops a sweep's", async () => {
  const queue = new MemoryQueue(10);
  const ran: number[] = [];
  queue.start(async (task) => {
    ran.push((task as IssueTask).issue.number);
    return { task, delayMs: HOUR };
  });
  for (const task of [delivered(1, 1), swept(1, 2)]) {
    await queue.add(task);
    await queue.settled(task);
  }

  await queue.drain();

  expect(ran).toEqual([1, 2, 1]);
});
