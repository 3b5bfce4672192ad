import { afterAll, describe, expect, test } from 'vitest';
import { jsonLines, Workspace } from '../history/workspace.js';
import { refusal } from '../support/fake-routes.js';
import { openReports, sprocket } from '../triage/memory/tracker.js';
import { useWorld } from '../triage/world.js';

const workspace = new Workspace();
afterAll(() => workspace.remove());

describe('backtest', () => {
  const rows = [1, 2, 3].map((number) => ({
    number,
    title: `Report ${number}`,
    body: sprocket(number),
    url: `https://github.com/acme/widgets/issues/${number}`,
    createdAt: `2025-01-0${number}T00:00:00Z`,
  }));
  const run = (issues, ...args) => workspace.run(['backtest', workspace.export(issues), ...args]);
  const linksIn = async (issues, ...args) =>
    jsonLines((await run(issues, '--json', ...args)).stdout).map(({ related }) => related.map(({ number }) => number));

  test('links each row to earlier ones, in either order', async () => {
    expect(await linksIn(rows)).toEqual([[], [1], [1, 2]]);
    expect(await linksIn(rows.toReversed())).toEqual([[1, 2], [1], []]);
  });

  test("leaves out rows that have no number, and keeps each tracker's rows apart", async () => {
    const foreign = { ...rows[2], url: 'https://github.com/acme/gadgets/issues/3' };
    expect(await linksIn([rows[0], { ...rows[1], number: undefined, url: undefined }, foreign])).toEqual([[], [], []]);
  });

  test('reads "#2" as a number, and says once what it cannot read as one', async () => {
    const numbered = ['1', '#2', 'No. 3', 'n/a'].map((number) => ({ ...rows[0], number }));
    const { stdout, stderr } = await run(numbered);
    expect(stdout).toContain('linked 1 of 4');
    expect(stderr).toMatch(/^issues.jsonl:3: numbers such as "No. 3" are left out: .*\n$/);
  });

  test('links to rows from before --since', async () => {
    expect(await linksIn(rows, '--since', '2025-01-03')).toEqual([[1, 2]]);
  });

  test.each(['off', 'on-request'])('links nothing with related: %s', async (setting) => {
    expect(await linksIn(rows, '--config', workspace.write('a.yml', `related: ${setting}`))).toEqual([[], [], []]);
  });

  test('counts the links in its summary', async () => {
    expect((await run(rows)).stdout)
      .toContain(`Would have linked 2 of 3 issues (66.7%) to related earlier ones. Most often to
      2  ${rows[0].url}  Report 1
      1  ${rows[1].url}  Report 2`);
  });
});

describe("diagnose of an issue's address", () => {
  const world = useWorld();
  const diagnose = (issue, ...args) =>
    workspace.run(['diagnose', issue.htmlUrl, ...args], { GITHUB_API_URL: world.github.url, GITHUB_TOKEN: 'token' });

  test('shows the earlier reports for one search, and writes nothing', async () => {
    const [first, issue] = openReports(world, 3);
    first.comment('maintainer', 'The table is built too early, which we will change.');
    const before = world.github.requests.length;
    expect(JSON.parse((await diagnose(issue, '--json')).stdout).related).toEqual([
      { number: 1, title: first.title, url: first.htmlUrl, state: 'open' },
    ]);
    const requests = world.github.requests.slice(before);
    expect(requests.filter(({ method, path }) => method !== 'GET' || path.includes('search'))).toHaveLength(1);
    expect((await diagnose(issue)).stdout).toContain(`No known problem matches.

Related earlier issues:
  #1 (open) Something is wrong
    ${first.htmlUrl}
    Answer: ${first.htmlUrl}#issuecomment-${first.comments[0].id}`);
  });

  test.each([
    ['on-request', /no comment would be posted\.\n\nWeaker links, posted only on request:\n {2}#1 /],
    ['off', /no comment would be posted\.\n\n(?![^]*#1)/],
  ])('obeys related: %s', async (setting, text) => {
    const [, issue] = openReports(world, 2);
    expect((await diagnose(issue, '--config', workspace.write('a.yml', `related: ${setting}`))).stdout).toMatch(text);
  });

  test.each([
    [/search/, /^dejabug: links may be missing, .*rate limit/, 1],
    [/timeline/, /^dejabug: earlier issues are left out: .*rate limit/, 0],
  ])('still gives its diagnosis when %s fails', async (on, note, links) => {
    const [, issue] = openReports(world, 2);
    world.github.inject({ on, reply: refusal(403, 'API rate limit exceeded') });
    const { status, stdout, stderr } = await diagnose(issue, '--json');
    expect([status, stderr, JSON.parse(stdout).related.length]).toEqual([0, expect.stringMatching(note), links]);
  });
});
