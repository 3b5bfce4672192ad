import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MAX_REPORT_BYTES } from '../../src/read/text/read.js';
import { completeDraft, KNOWN_ERROR } from '../history/small-catalogue.js';
import { CLI, Workspace } from '../history/workspace.js';
import { expectFitsWidth, expectFollowsColourScheme, MARKUP, noBrowser, PHONE, useBrowser } from './browser.js';

const workspace = new Workspace();
let server: ChildProcessWithoutNullStreams;
let url: string;

beforeAll(async () => {
  server = spawn(process.execPath, [CLI, 'playground', '--port', '0', '--catalogue', 'entries'], {
    cwd: workspace.path,
  });
  url = /http\S+/.exec(String(await once(server.stdout, 'data')))![0];
});
afterAll(() => {
  server.kill();
  workspace.remove();
});

describe("the playground's server", () => {
  it('listens on loopback, and leads from its root to a page under a strict policy', async () => {
    expect(new URL(url).hostname).toBe('127.0.0.1');
    const response = await fetch(new URL('/', url));
    expect(response.url).toBe(url);
    expect(response.headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; (?!.*unsafe).*frame-ancestors 'none'$/,
    );
    expect((await fetch(`${url}/other`)).status).toBe(404);
  });

  it.each([
    ['broken JSON', '{', 'application/json', 400],
    ['a body that is not text', '{"body":1}', 'application/json', 400],
    ['a form', 'body=x', 'text/plain', 415],
    ['too long a report', JSON.stringify({ body: 'x'.repeat(MAX_REPORT_BYTES) }), 'application/json', 413],
    ['too long an entry', JSON.stringify({ entry: 'x'.repeat(70_000) }), 'application/json', 413],
  ])('refuses %s with a reason', async (_, body, type, status) => {
    const response = await fetch(`${url}/diagnose`, { method: 'POST', body, headers: { 'content-type': type } });
    expect([response.status, await response.json()]).toEqual([
      status,
      { status: expect.stringMatching(/JSON|larger/) },
    ]);
  });

  it('says in one line when its port is taken or is no port', async () => {
    const taken = await workspace.run(['playground', '--port', new URL(url).port]);
    expect(taken).toMatchObject({ status: 2, stderr: expect.stringMatching(/^.*in use.*\n$/) });
    const wrong = await workspace.run(['playground', '--port', 'http']);
    expect(wrong).toMatchObject({ status: 2, stderr: expect.stringMatching(/^.*--port takes.*\n$/) });
  });
});

describe.skipIf(noBrowser)('the playground page', () => {
  const open = useBrowser();

  it('shows the comment, the matched line and the versions, by keyboard alone, and stores nothing', async () => {
    const page = await open(url);
    for (let stop = 0; stop < 4; stop++) await page.keyboard.press('Tab');
    await page.keyboard.insertText(`widgets==2.1.0\n${KNOWN_ERROR}`);
    await page.keyboard.press('Control+Enter');
    expect(await page.locator('.comment').textContent()).toContain('the sprocket cache has the old format 3');
    expect(await page.locator('.label').allInnerTexts()).toEqual(['known-issue', 'cause: stale-cache']);
    expect(await page.locator('[data-line="2"] mark').textContent()).toBe(KNOWN_ERROR);
    expect(await page.locator('.versions li').allInnerTexts()).toEqual(['widgets 2.1.0']);
    expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  });

  it('shows pasted HTML as text', async () => {
    const page = await open(url);
    await page.getByLabel('Report').fill(`${KNOWN_ERROR} ${MARKUP}`);
    expect(await page.locator('mark').textContent()).toContain(MARKUP);
    expect(await page.locator('main :is(img, script)').count()).toBe(0);
  });

  it("searches the catalogue, and tries an entry's example", async () => {
    const page = await open(url);
    await page.getByRole('searchbox').fill('sprocket');
    await page.locator('.entry:not([hidden]) summary').click();
    await page.getByRole('button', { name: 'Try its example' }).click();
    expect(await page.getByLabel('Report').inputValue()).toBe(KNOWN_ERROR);
    expect(await page.locator('.comment').textContent()).toContain('widgets cache clear');
  });

  it('drafts an entry, and tries it on the report for this visitor only', async () => {
    const page = await open(url);
    await page.getByLabel('Report').fill('PoolError: slot 3 is taken');
    await page.getByText('Try an entry of your own').click();
    await page.getByRole('button', { name: 'Draft one' }).click();
    await page.getByText('Drafted.').waitFor();
    const entry = page.getByLabel('Entry, in YAML');
    await entry.press('Control+Enter');
    expect(await page.locator('.check').textContent()).toContain('TODO');

    await entry.fill(completeDraft(await entry.inputValue()));
    await page.getByText('Your entry passes the check.').waitFor();
    expect(await page.locator('.comment').textContent()).toContain('Start the run afresh.');
    await entry.clear();
    await page.getByText('A new issue would get no comment.').waitFor();
  });

  it('suits a phone, in light and dark', async () => {
    const page = await open(url, PHONE);
    await page.getByLabel('Report').fill(`${KNOWN_ERROR} ${'x'.repeat(300)}`);
    await page.locator('.comment').waitFor();
    await expectFitsWidth(page);
    await expectFollowsColourScheme(page);
  });
});
