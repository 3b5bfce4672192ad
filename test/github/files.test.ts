import { beforeEach, describe, expect, test } from 'vitest';
import { ok, refusal } from '../support/fake-routes.js';
import { CACHE, UNKNOWN, WIDGET_FILES } from '../triage/widgets.js';
import { addWidgets, said, useWorld } from '../triage/world.js';

const world = useWorld();
const CACHE_FILE = '.github/dejabug/cache.yml';

async function contentRequests() {
  const before = world.github.requests.length;
  await world.answered(UNKNOWN);
  const requests = world.github.requests.slice(before).filter(({ path }) => path.includes('/contents/'));
  return requests.map(({ path, status }) => `${status} ${path.split('/').at(-1)}`);
}

test('files are kept for a minute, then revalidated, and only changed ones are fetched', async () => {
  world.configure('mode: auto');
  await contentRequests();
  world.aheadMs += 30_000;
  expect(await contentRequests()).toEqual([]);
  world.aheadMs += 31_000;
  expect(await contentRequests()).toEqual(['304 dejabug.yml', '304 .github', '304 dejabug']);
  world.commit(CACHE_FILE, `${WIDGET_FILES[CACHE_FILE]}\n# changed`);
  expect(await contentRequests()).toEqual(['304 dejabug.yml', '200 .github', '200 dejabug', '200 cache.yml']);
});

test('tasks that start together share one read', async () => {
  const runs = await Promise.all([1, 2, 3].map(() => world.run(world.open(UNKNOWN))));
  expect(runs[0]!.calls.filter((call) => call === 'GET /contents/.github/dejabug.yml')).toHaveLength(1);
});

test.each([500, 403])('a fetch that fails with %i is tried again, never taken for the defaults', async (status) => {
  world.configure('mode: on-request');
  const issue = world.open(CACHE.report);
  world.github.inject({ on: /dejabug\.yml/, reply: refusal(status, 'No') });
  await expect(world.run(issue)).rejects.toMatchObject({ status });
  expect((await world.run(issue)).writes).toBe(0);
});

test("the organisation's config and entries stand in, until the repository has its own", async () => {
  const organisation = addWidgets(world.github.addRepository('acme/.github'));
  organisation.files.set('.github/dejabug.yml', 'footer: From the organisation.');
  world.repository.files.clear();
  world.commit(CACHE_FILE, WIDGET_FILES[CACHE_FILE].replace(CACHE.advice, 'widget cache purge'));
  expect(said(await world.answered(CACHE.report))).toEqual([expect.stringMatching(/purge[^]*From the organisation/)]);

  addWidgets(world.repository);
  world.configure('');
  expect(said(await world.answered(CACHE.report))).toEqual([expect.not.stringContaining('From the organisation')]);
});

test('entries are read from folders within, and other files are passed over', async () => {
  world.repository.files.delete(CACHE_FILE);
  world.commit('.github/dejabug/widget/cache #1.yaml', WIDGET_FILES[CACHE_FILE]);
  world.commit('.github/dejabug/README.md', '# Our entries');
  expect(await world.run(world.open(CACHE.report))).toMatchObject({ entries: ['widget/cache'], problems: [] });
});

test('what is over a limit is reported, and the rest work', async () => {
  world.commit('.github/dejabug/huge.yml', '#'.repeat(70_000));
  for (let count = 0; count < 100; count++) world.commit(`.github/dejabug/more-${count}.yml`, '# empty');
  const { entries, problems } = await world.run(world.open(CACHE.report));
  expect(entries).toEqual(['widget/cache']);
  expect(problems.map(({ message }) => message)).toEqual([
    'is larger than 64 KB',
    'only the first 100 files and 20 folders are read',
  ]);
});

test.each(['dejabug.yaml', 'Dejabug.YML'])('the config may be named %s, in the organisation too', async (name) => {
  world.commit(`.github/${name}`, 'mode: dry-run');
  expect(said(await world.answered(CACHE.report))).toEqual([]);

  world.repository.files.delete(`.github/${name}`);
  world.github.addRepository('acme/.github').files.set(`.github/${name}`, 'mode: dry-run');
  expect((await world.runCold(world.open(CACHE.report))).writes).toBe(0);
});

test('of two config files the usual one is read, and a triager is told of the other', async () => {
  world.configure('footer: From the usual file.');
  world.commit('.github/dejabug.yaml', 'footer: From the other file.');
  expect(await world.command(world.open(CACHE.report), 'triager', '/diagnose')).toMatch(
    /From the usual file[^]*dejabug\.yaml:1: is ignored, because the settings are read from \.github\/dejabug\.yml/,
  );
});

test('an entry file may end in capitals', async () => {
  world.repository.files.delete(CACHE_FILE);
  world.commit('.github/dejabug/CACHE.YML', WIDGET_FILES[CACHE_FILE]);
  expect((await world.run(world.open(CACHE.report))).entries).toEqual(['widget/cache']);
});

describe('a hundred files in twenty folders', () => {
  beforeEach(() => {
    world.repository.files.delete(CACHE_FILE);
    world.configure('mode: auto');
    for (let count = 0; count < 96; count++) world.commit(`.github/dejabug/${count % 20}/${count}.yml`, `# ${count}`);
  });

  async function readingCalls(content: string | Buffer) {
    world.commit('.github/dejabug/0/cache.yml', content);
    const { entries, problems, calls } = await world.run(world.open(CACHE.report));
    expect({ entries, problems }).toEqual({ entries: ['widget/cache'], problems: [] });
    return calls.filter((call) => /contents|graphql/.test(call));
  }

  test('take five requests', async () => {
    expect(await readingCalls(WIDGET_FILES[CACHE_FILE])).toHaveLength(5);
  });

  test('take one more for a file that GraphQL has no text for', async () => {
    expect(await readingCalls(Buffer.from(`\uFEFF${WIDGET_FILES[CACHE_FILE]}`, 'utf16le'))).toHaveLength(6);
  });

  test.each([ok({ errors: [{ type: 'RATE_LIMITED' }] }), refusal(401, 'Requires authentication')])(
    'are read one by one if GraphQL answers %j',
    async (reply) => {
      world.github.inject({ on: /graphql/, reply, times: 2 });
      expect(await readingCalls(WIDGET_FILES[CACHE_FILE])).toHaveLength(125);
    },
  );
});
