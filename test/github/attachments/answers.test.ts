import { expect, test } from 'vitest';
import { ok, refusal } from '../../support/fake-routes.js';
import { CACHE, CACHE_LABELS, GEAR } from '../../triage/widgets.js';
import { hoursAgo, labelsOf, said, useWorld } from '../../triage/world.js';

const world = useWorld();
const LOG = 'Starting\r\nLoading\r\nRuntimeError: widget cache is corrupt\r\n';
let uploads = 0;

/** Serves a file, and returns the Markdown that GitHub's editor would insert. */
function upload(name: string, text?: string) {
  const path = `/user-attachments/files/${++uploads}/${name}`;
  if (text !== undefined) world.github.inject({ on: (request) => request.path === path, reply: ok(text), times: 99 });
  return `[${name}](${world.github.url}${encodeURI(path)})`;
}

function downloads(calls: string[]) {
  return calls.filter((call) => call.includes('/files/'));
}

test('an attached log is read, without the token, and the evidence names its line', async () => {
  const issue = await world.answered(`It fails:\n${upload('train.log', LOG)}`);
  expect(said(issue)).toEqual([expect.stringContaining('train.log, line 3: RuntimeError: widget cache is corrupt')]);
  expect(labelsOf(issue)).toEqual(CACHE_LABELS);
  expect(world.github.requests.filter(({ path }) => path.includes('/files/')).map(({ token }) => token)).toEqual([
    undefined,
  ]);
});

test('the end of a long log keeps its line numbers', async () => {
  const issue = await world.answered(upload('long.log', 'step 1 of the run is done, loss=0.25\n'.repeat(40_000) + LOG));
  expect(said(issue)[0]).toContain('long.log, line 40003: ');
  expect(said(issue)[0]).toContain('only its start and its end');
}, 60_000);

test('long logs share the limit, and a short one beside them is read whole', async () => {
  const filler = 'step 1 of the run is done, loss=0.25\n';
  const short = upload('short.log', `${filler.repeat(1000)}RuntimeError: widget gear slipped\n${filler.repeat(1000)}`);
  const long = [upload('a.log', filler.repeat(10_000)), upload('b.log', filler.repeat(20_000) + LOG)];
  const [text] = said(await world.answered([short, ...long].join('\n')));
  expect(text.match(/\w+\.log(?:, line \d+|` is long)/g).toSorted()).toEqual([
    'a.log` is long',
    'b.log, line 20003',
    'b.log` is long',
    'short.log, line 1001',
  ]);
});

test("a follow-up that is only a link counts, and a bystander's counts for them alone", async () => {
  const issue = await world.answered('It fails');
  const theirs = upload('theirs.log', 'RuntimeError: widget gear slipped');
  expect(await world.command(issue, 'bystander', `/diagnose\n${theirs}`)).toContain(GEAR.advice);
  await world.command(issue, 'reporter', `> ${theirs}\n\nMine:\n${upload('mine.log', LOG)}`);
  expect(labelsOf(issue)).toEqual(CACHE_LABELS);
});

test('the answer to /diagnose says which files were skipped, and why', async () => {
  const others = ['a', 'b', 'c', 'd'].map((name) => upload(`${name}.txt`, 'All is well'));
  const issue = world.open([upload('gone.log'), upload('all.zip'), ...others, upload('sixth.log', LOG)].join('\n'));
  const answer = await world.command(issue, 'reporter', '/diagnose');
  expect(answer.split('\n').filter((line) => line.startsWith('- '))).toEqual([
    '- `gone.log` was skipped: it was not found or is private, and only public files can be read.',
    '- `all.zip` was skipped: it is not a text file or a gzipped one.',
    '- `sixth.log` was skipped: the limit is 5 files.',
  ]);
});

test("a file's name stays text", async () => {
  const issue = world.open(`${world.github.url}/acme/widgets/files/1/%60%0A@maintainer%20%3C!--.log`);
  expect(await world.command(issue, 'reporter', '/diagnose')).toContain('- `` ` @maintainer <! --.log `` was skipped');
});

test.each(['![shot](https://example.com/a.png)', '<img width="80" src="https://example.com/a.png">'])(
  'with only %s, the answer asks for text',
  async (image) => {
    const issue = await world.answered('It fails');
    expect(await world.command(issue, 'reporter', `/diagnose\n${image}`)).toContain("can't read screenshots");
  },
);

test('a failed download withdraws nothing', async () => {
  const link = upload('train.log', LOG);
  const issue = await world.answered(link);
  world.github.clearFaults();
  world.github.inject({ on: /train\.log/, reply: refusal(503, 'Unavailable') });
  issue.edit({ body: `Edited\n${link}` });
  expect((await world.runCold(issue)).writes).toBe(0);
  expect(said(issue)).toEqual([expect.stringContaining(CACHE.advice)]);
});

test('nothing is fetched for a hidden link, an old issue or a settled one', async () => {
  const settled = await world.answered(upload('train.log', LOG));
  const hidden = world.open(`<!-- For example:\n${upload('example.log', LOG)} -->`);
  const old = world.open(upload('old.log', LOG), { createdAt: hoursAgo(100) });
  for (const issue of [settled, hidden, old]) expect(downloads((await world.runCold(issue)).calls)).toEqual([]);
});
