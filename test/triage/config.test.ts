import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import { configSchema } from '../../src/triage/settings/config.js';
import { settingsFrom } from '../../src/triage/settings/settings.js';
import { KNOWN } from '../support/reports.js';
import { CACHE, CACHE_LABELS, GEAR, UNKNOWN, WIDGET_FILES } from './widgets.js';
import { labelsOf, said, useWorld } from './world.js';

const world = useWorld();

test('on-request waits to be asked', async () => {
  world.configure('mode: on-request');
  const issue = await world.answered(CACHE.report);
  expect(said(issue)).toEqual([]);
  expect(await world.command(issue, 'reporter', '/diagnose')).toContain(CACHE.advice);
});

test('dry-run logs its plan, without the report, and writes nothing at all', async () => {
  world.configure('mode: dry-run');
  const issue = world.open(CACHE.report);
  issue.comment('triager', '/diagnose');
  issue.label('triager', 'diagnose');
  const { calls, posted } = await world.run(issue);
  expect(calls.filter((call) => !call.startsWith('GET'))).toEqual([]);
  expect(posted).toEqual([]);
  expect(world.logs).toEqual([expect.stringMatching(/Dry run.*widget\/cache.*create-comment.*known-issue/)]);
  expect(world.logs.join()).not.toContain('corrupt');
});

test.each([
  ['', ['widget/cache', 'widget/gear']],
  ['packs: { widget: false }', []],
  ['entries: { widget/gear: false }', ['widget/cache']],
  ['packs: { widget: false }\nentries: { widget/gear: true }', ['widget/gear']],
])('%j leaves %j', async (config, entries) => {
  world.configure(config);
  expect((await world.run(world.open(CACHE.report + GEAR.report))).entries.toSorted()).toEqual(entries);
});

test('labels can be renamed, and steer under their new names', async () => {
  world.configure('labels: { known-issue: seen before, cause: "why/{cause}", diagnose: look }\nmode: on-request');
  const issue = world.open(CACHE.report);
  issue.label('triager', 'look');
  await world.run(issue);
  expect(labelsOf(issue)).toEqual(['seen before', 'why/stale-cache']);
  expect(world.repository.findLabel('why/stale-cache')?.description).toMatch(/cache from an older release/);

  issue.unlabel('triager', 'why/stale-cache');
  expect((await world.run(issue)).retracted).toEqual(['widget/cache']);
});

test('the footer is added, and maintainers can be answered', async () => {
  world.configure('footer: Ask in the forum.\nanswer-maintainers: true');
  const issue = world.open(CACHE.report, { user: 'maintainer' });
  expect(await world.command(issue, 'maintainer', 'Any ideas?')).toContain('Ask in the forum.');
});

test('a pin hides the workaround that would break it', async () => {
  world.configure('pins: { Widget: 2 }');
  expect(said(await world.answered(GEAR.report))).toEqual([expect.not.stringContaining(GEAR.advice)]);
});

test("the project's install command takes the place of ours", async () => {
  world.configure('pins: { widget: 3.1 }\ninstall: make install');
  const [comment] = said(await world.answered(GEAR.report));
  expect(comment).toContain('make install');
  expect(comment).not.toContain('pip install');
});

test.each([
  ['packs:\nentries:\nlabels:\nlabel-advice:\nfooter:\npins:\ninstall:\nmode:', ''],
  ['packs:\n  # widget: false\n  widget:\nentries: []', ''],
  ['mode: Auto\nformat: "1"', 'format: 1'],
  ['mode: Dry Run', 'mode: dry-run'],
  ['mode: ON_REQUEST', 'mode: on-request'],
  ['packs: { widget: off }\nentries: { widget/gear: Yes }', 'packs: { widget: false }\nentries: { widget/gear: true }'],
  ['confidence: 70%', 'confidence: 0.7'],
  ['confidence: 0,7', 'confidence: .7'],
  ['answer-maintainers: on', 'answer-maintainers: true'],
  [
    'labels: { known-issue: no, cause: "false", diagnose: yes, needs-info: }',
    'labels: { known-issue: false, cause: false }',
  ],
  [
    'labels: off',
    'labels: { known-issue: no, needs-info: no, possible-regression: no, surge: no, diagnose: no, cause: no }',
  ],
  ['labels: yes\nfooter: no\ninstall: ""', ''],
])('%j means %j', (typed, clean) => {
  const read = (text) => settingsFrom({ config: { path: 'dejabug.yml', text }, folders: [] }, builtInCatalogue());
  expect(read(typed).broken).toBe(false);
  expect(read(typed).config).toEqual(read(clean).config);
});

test('`confidence` decides what is said unasked', async () => {
  expect(said(await world.answered(KNOWN.body))).toHaveLength(1);
  world.configure('confidence: 1');
  expect(said(await world.answered(KNOWN.body))).toEqual([]);
});

test('`known-issue: no` creates no label', async () => {
  world.configure('labels:\n  known-issue: no');
  expect(labelsOf(await world.answered(CACHE.report))).toEqual(['cause: stale-cache']);
});

describe('a broken config', () => {
  test.each([
    ['mode: auto\nmode: [', 2],
    ['footer: Hello\nmood: auto', 2],
    ['mode: loud', 1],
    ['project:\n  ask: yes', 2],
    ['confidence: 70', 1],
    ['footer: Hello\nanswer-maintainers: sometimes', 2],
    ['pins:\n  widget: newest', 2],
    ['labels:\n  cause: why', 2],
    ['labels: { diagnose: known-issue }', 1],
    [`# ${'long '.repeat(14_000)}`, 1],
  ])('makes the bot quiet, and is shown to a triager with its line (%#)', async (config, line) => {
    world.configure(config);
    const issue = world.open(CACHE.report);
    issue.comment('reporter', '/diagnose');
    expect((await world.run(issue)).writes).toBe(0);
    expect(world.logs.join()).toContain(`.github/dejabug.yml:${line}:`);
    expect(await world.command(issue, 'triager', '/diagnose')).toContain(`.github/dejabug.yml:${line}:`);
    expect(issue.labels).toEqual([]);
  });

  test('leaves requests waiting until it is fixed', async () => {
    world.configure('mode: loud');
    const issue = world.open(CACHE.report);
    issue.label('triager', 'diagnose');
    expect((await world.run(issue)).writes).toBe(0);
    world.configure('mode: on-request');
    await world.run(issue);
    expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  });
});

test('a broken entry and an unknown name are shown only to triagers, and the rest work', async () => {
  world.configure('mode: auto\nentries: { widget/gone: false }');
  world.commit('.github/dejabug/gear.yml', WIDGET_FILES['.github/dejabug/gear.yml'].replace('loose-gear', 'nonsense'));
  const issue = await world.answered(CACHE.report + GEAR.report);
  expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  expect(await world.command(issue, 'reporter', '/diagnose')).not.toContain('.yml');
  const reply = await world.command(issue, 'triager', '/diagnose');
  expect(reply).toContain('.github/dejabug/gear.yml:2:');
  expect(reply).toContain('.github/dejabug.yml:2: unknown entry "widget/gone"');
});

test('the example from outside Python works as it stands', async () => {
  const read = (path: string) => readFileSync(`examples/repository/${path}`, 'utf8');
  world.repository.files.clear();
  world.configure(read('.github/dejabug.yml'));
  for (const name of readdirSync('examples/repository/.github/dejabug')) {
    world.commit(`.github/dejabug/${name}`, read(`.github/dejabug/${name}`));
  }
  const issue = world.open(read('report.md'));
  expect((await world.run(issue)).problems).toEqual([]);
  expect(said(issue)).toEqual([expect.stringContaining('webpack 4.46.0 needs a hash that Node.js 18.17.1')]);
  expect(labelsOf(issue)).toEqual(['cause: toolchain-too-old', 'known-issue']);
  expect((await world.run(world.open(UNKNOWN))).writes).toBe(0);
});

test.each(Object.keys(configSchema.shape))('the manual explains %s', (key) => {
  expect(readFileSync('docs/configuration.md', 'utf8')).toContain(`\n| \`${key}\` |`);
});
