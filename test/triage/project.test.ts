import { beforeEach, describe, expect, test } from 'vitest';
import { CACHE, CACHE_LABELS, UNKNOWN } from './widgets.js';
import { ACTION, APP, labelsOf, said, useWorld } from './world.js';

const world = useWorld();
const POLICY = 'project: { package: flanger, supported: ">=2.4", ask: flanger doctor }';
const ASKS = expect.stringMatching(/^\*\*Which version of `flanger`[^]*flanger doctor/);
const THANKS = 'Thanks for the update.';

beforeEach(() => world.configure(POLICY));

describe.each([APP, ACTION])('the $kind', (self) => {
  test.each([
    'flanger 2.5.0',
    '2.5',
    "It's 2.5.0",
    '```\nv2.5.0\n```',
    'I am on 2.5.0, on my laptop',
    'commit 4cb974a',
  ])('asks for the version, and thanks for %j', async (reply) => {
    const issue = await world.answered(UNKNOWN, { self });
    expect([said(issue), labelsOf(issue)]).toEqual([[ASKS], ['needs-info']]);
    issue.comment('reporter', reply);
    await world.run(issue, { self });
    expect([said(issue), labelsOf(issue)]).toEqual([[THANKS], []]);
    expect((await world.run(issue, { self })).writes).toBe(0);
  });

  test.each([UNKNOWN, `${UNKNOWN}flanger 2.1.0`])('does not repeat a deleted request (%#)', async (body) => {
    const issue = await world.answered(body, { self });
    issue.deleteComment('maintainer', issue.botComments[0]);
    issue.edit({ body: `${UNKNOWN}Edited` });
    await world.runCold(issue, { self });
    expect(said(issue)).toEqual([]);
  });
});

test.each(['Any news?', 'I use Python 3.11.4', 'It worked with flanger 2.0.1'])(
  '%j is not the version',
  async (reply) => {
    const issue = await world.answered(UNKNOWN);
    await world.command(issue, 'reporter', reply);
    expect([said(issue), labelsOf(issue)]).toEqual([[ASKS], ['needs-info']]);
  },
);

test('an unsupported version is asked to try a supported one, with no label and no word of known problems', async () => {
  const issue = await world.answered(UNKNOWN);
  const text = await world.command(issue, 'reporter', 'flanger 2.1.0');
  expect(text).toMatch(/^Thanks[^]*try a supported version.*`flanger 2\.1\.0`.*`>=2\.4`/);
  expect(text).not.toMatch(/known|cause|diagnosis/i);
  expect(labelsOf(issue)).toEqual([]);
  await world.command(issue, 'reporter', 'The same on 2.6.1');
  expect(said(issue)).toEqual([THANKS]);
});

test.each(['I am using v2.1.0.', 'Flanger 2.1.0 on Linux', '### Version\n\n2.1.0', '```\nflanger==2.1.0\n```'])(
  '%j is an unsupported version',
  async (text) =>
    expect(said(await world.answered(UNKNOWN + text))).toEqual([expect.stringMatching(/^\*\*Could you try/)]),
);

test.each([
  ['a supported version', 'It fails', `${UNKNOWN}flanger==2.4.1`],
  ['a source build', 'It fails', `${UNKNOWN}flanger 0.1.dev3896`],
  ['a version in a path', 'It fails', `${UNKNOWN}I ran /opt/flanger-2.5.1/bin/run`],
  ['a script that found no version', 'It fails', `${UNKNOWN}\`\`\`\nFlanger Version: N/A\n\`\`\``],
  [
    'a version that another package has too',
    'It fails',
    `${UNKNOWN}\`\`\`\nnumpy 2.2.1\ncreating /tmp/flanger-2.2.1.dev35.dist-info\n\`\`\``,
  ],
  ["a dependency's version", 'It fails', `${UNKNOWN}The \`sprocket\` pin should be raised to v1.1.4.`],
  ["a form's field", 'It fails', `${UNKNOWN}### Which version are you using?\n\n2024.3`],
  ['a list of facts', 'It fails', `${UNKNOWN}- OS: Linux\n- Version: 2.5`],
  ['a version of one part', 'It fails', `${UNKNOWN}This is flanger version 3.`],
  ['no failure', 'It is slow', 'It takes an hour.'],
  ['a request', '[Feature]: more flanges', UNKNOWN],
  ['a question on an old version', 'How do I add a flange?', 'flanger 2.1.0'],
])('%s gets no comment', async (_name, title, body) => {
  expect((await world.run(world.open(body, { title }))).writes).toBe(0);
});

test.each([
  ['project: { package: flanger }', UNKNOWN],
  ['project: { package: flanger, supported: ">=2.4" }', UNKNOWN],
  ['project: { package: flanger, ask: flanger doctor }', `${UNKNOWN}flanger 2.1.0`],
  [`${POLICY}\nmode: on-request`, UNKNOWN],
])('%j asks nothing (%#)', async (settings, body) => {
  world.configure(settings);
  expect(await world.run(world.open(body))).toMatchObject({ writes: 0, problems: [] });
});

test("the package is the repository's name unless it is given", async () => {
  world.configure('project: { ask: widgets doctor }\nrelated: off');
  expect(said(await world.answered(UNKNOWN))).toEqual([expect.stringContaining('version of `widgets`')]);
  expect(said(await world.answered(`${UNKNOWN}widgets 1.0.2`))).toEqual([]);
});

test('beside a finding, the request is a paragraph of the same comment', async () => {
  const issue = await world.answered(CACHE.report);
  expect(said(issue)).toEqual([expect.stringMatching(/widget cache clear[^]*flanger doctor/)]);
  expect(labelsOf(issue)).toEqual([...CACHE_LABELS, 'needs-info']);
  await world.command(issue, 'reporter', 'flanger 2.5.0');
  expect(said(issue)).toEqual([expect.not.stringContaining('flanger doctor')]);
  expect(labelsOf(issue)).toEqual(CACHE_LABELS);
});

test('a reply that shows a cause gets a new comment, which notifies', async () => {
  const issue = await world.answered(UNKNOWN);
  await world.command(issue, 'reporter', `flanger 2.5.0\n${CACHE.report}`);
  expect([said(issue), labelsOf(issue)]).toEqual([[THANKS, expect.stringContaining(CACHE.advice)], CACHE_LABELS]);
  expect((await world.run(issue)).writes).toBe(0);
});

test('/diagnose wrong withdraws a request and its label', async () => {
  const issue = await world.answered(UNKNOWN);
  await world.command(issue, 'triager', '/diagnose wrong');
  expect([said(issue), labelsOf(issue)]).toEqual([[expect.stringContaining('withdrew')], []]);
});

test("/diagnose asks for the project's command alone, and leaves no reaction on the issue", async () => {
  const issue = await world.answered(UNKNOWN);
  const answer = await world.command(issue, 'reporter', '/diagnose');
  expect(answer.match(/(?<=```sh\n).*|To narrow it down/g)).toEqual(['flanger doctor']);
  expect(issue.reactions).toEqual([]);
});

test('a range without quotes is refused with the cure', async () => {
  world.configure('project:\n  supported: >=2.4');
  const { problems } = await world.run(world.open(UNKNOWN));
  expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining('in quotes') }]);
});
