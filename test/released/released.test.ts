// What commit 62102ab left in people's repositories still works. threads.json is what that commit's own code wrote on
// the stand-in, and repository/ has its manual's settings and three of its entries. Never regenerate them.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import { readCatalogueFiles } from '../../src/catalogue/load/files.js';
import { readMarked } from '../../src/triage/comments/marker.js';
import { CACHE, CACHE_LABELS, GEAR, GEAR_LABELS } from '../triage/widgets.js';
import { ACTION, APP, labelsOf, said, useWorld } from '../triage/world.js';

const world = useWorld();
const THREADS = JSON.parse(readFileSync('test/released/threads.json', 'utf8'));
const REPOSITORY = 'test/released/repository';

function restore(name: string) {
  const { kind, config, body, ...recorded } = THREADS[name];
  world.configure(config);
  const issue = world.open(body);
  issue.restore(recorded);
  return { issue, run: () => world.run(issue, { self: kind === 'app' ? APP : ACTION }) };
}

describe('a thread', () => {
  test.each(Object.keys(THREADS))('%s: its markers are read, and an upgrade writes nothing', async (name) => {
    const { issue, run } = restore(name);
    for (const { body } of issue.botComments) expect(readMarked(body)?.edited).toBe(name === 'edited by a person');
    expect((await run()).writes).toBe(0);
  });

  test.each(['answered', 'answered by the Action'])('%s: it follows an edit, in place', async (name) => {
    const { issue, run } = restore(name);
    const [{ id }] = issue.botComments;
    issue.edit({ body: GEAR.report });
    await run();
    expect(issue.botComments).toMatchObject([{ id, body: expect.stringContaining(GEAR.advice) }]);
    expect(labelsOf(issue)).toEqual(GEAR_LABELS);
  });

  test.each(['answered', 'answered by the Action', 'answered from the built-in catalogue', 'chosen by a triager'])(
    '%s: it can be withdrawn',
    async (name) => {
      const { issue, run } = restore(name);
      issue.comment('triager', '/diagnose wrong');
      await run();
      expect([said(issue), labelsOf(issue)]).toEqual([[expect.stringContaining('withdrew')], []]);
    },
  );

  test('asked for output: the reply gets its answer', async () => {
    const { issue } = restore('asked for output');
    expect(await world.command(issue, 'reporter', CACHE.report)).toContain(CACHE.advice);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  });

  test.each(Object.keys(THREADS).filter((name) => /^(?:withdrawn|deleted|edited)/.test(name)))(
    "%s: a person's word still stands after an edit",
    async (name) => {
      const { issue, run } = restore(name);
      issue.edit({ body: `${CACHE.report}Edited` });
      expect((await run()).writes).toBe(0);
    },
  );
});

test("a repository's settings and entries load, and have their effect", async () => {
  world.repository.files.clear();
  for (const { path, text } of readCatalogueFiles([`${REPOSITORY}/.github`])) {
    world.commit(relative(REPOSITORY, path), text);
  }
  const webpack = world.open('```\nError: error:0308010C:digital envelope routines::unsupported\nwebpack 4.46.0\n```');
  const { entries, problems } = await world.run(webpack);
  expect(problems).toEqual([]);
  expect(entries).toHaveLength(1);
  expect(builtInCatalogue().entry(entries[0])).toBeUndefined();
  expect(said(webpack)[0]).toContain('Ask in [the forum]');
  expect(labelsOf(webpack)).toContainEqual(expect.stringMatching(/^triage\//));

  const memory = 'XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8589934592 bytes.';
  expect((await world.run(world.open(`jaxlib.xla_extension.${memory}`))).entries).toEqual([]);
  world.configure('');
  expect((await world.run(world.open(`jaxlib.xla_extension.${memory}`))).entries).toEqual(['jax/out-of-memory']);
});
