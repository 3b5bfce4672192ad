import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Page } from 'playwright-core';
import { MAX_REPORT_BYTES } from '../../src/read/text/read.js';
import { completeDraft, KNOWN_ERROR } from '../history/small-catalogue.js';
import { CLI, Workspace } from '../history/workspace.js';
import {
  answerDialog,
  copyByKeyboard,
  expectInSight,
  expectFitsWidth,
  expectFollowsColourScheme,
  MARKUP,
  noBrowser,
  PHONE,
  useBrowser,
} from './browser.js';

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
  const report = (page: Page) => page.getByLabel('Report', { exact: true });
  const editor = (page: Page) => page.getByLabel('Entry, in YAML');
  const entryText = async (page: Page) => (await editor(page).locator('.cm-line').allTextContents()).join('\n');
  const settled = (page: Page) => page.locator('#result[aria-busy="false"]').waitFor({ state: 'attached' });

  async function search(page: Page, query: string) {
    await page.getByRole('searchbox').fill(query);
    await page.locator('#list[aria-busy="false"]').waitFor();
    return page.locator('.entry:not([hidden]) > summary small').allTextContents();
  }

  async function tryExampleOf(page: Page, query: string) {
    await search(page, query);
    await page.locator('.entry:not([hidden]) > summary').click();
    await page.getByRole('button', { name: 'Try this example' }).click();
  }

  async function writeEntry(page: Page, yaml: string) {
    await editor(page).press('Control+a');
    await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(yaml)})`);
    await editor(page).press('Control+v');
    await settled(page);
  }

  async function draftFrom(page: Page, text: string) {
    await report(page).fill(text);
    await page.getByText('Try an entry of your own').click();
    await page.getByRole('button', { name: 'Draft one' }).click();
    await page.getByText(/^Drafted|^Nothing to draft/).waitFor();
    await settled(page);
  }

  describe('diagnosing', () => {
    it('shows the comment, the matched line and the versions, by keyboard alone, and stores nothing', async () => {
      const page = await open(url);
      for (let stop = 0; stop < 4; stop++) await page.keyboard.press('Tab');
      await page.keyboard.insertText(`widgets==2.1.0\n${KNOWN_ERROR}`);
      await page.keyboard.press('Control+Enter');
      expect(await page.locator('.comment').textContent()).toContain('the sprocket cache has the old format 3');
      expect(await page.locator('.label').allInnerTexts()).toEqual(['known-issue', 'cause: stale-cache']);
      expect(await page.locator('[data-line="2"] mark').textContent()).toBe(KNOWN_ERROR);
      expect(await page.locator('.versions li').allInnerTexts()).toEqual(['widgets 2.1.0']);
      expect(await copyByKeyboard(page.locator('.comment .copy').first())).toBe('widgets cache clear');
      expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
    });

    it('shows the confidence with its reasons', async () => {
      const page = await open(url);
      await report(page).fill(KNOWN_ERROR);
      expect(await page.locator('.verdicts > li').innerText()).toMatch(
        /In the comment\s+0\.99\s+Its error is on line 1/i,
      );
    });

    it('does not show a comment as posted when there would be none', async () => {
      const page = await open(url);
      await report(page).fill('How do I start?');
      await page.getByText('A new issue would get no comment.').waitFor();
      expect(await page.locator('.comment > header').textContent()).toContain('only if asked');
    });

    it('shows pasted HTML as text', async () => {
      const page = await open(url);
      await report(page).fill(`${KNOWN_ERROR} ${MARKUP}`);
      expect(await page.locator('mark').textContent()).toContain(MARKUP);
      expect(await page.locator('#result :is(img, script)').count()).toBe(0);
    });

    it('dims the old answer while it waits, and removes it when the server takes too long', async () => {
      const page = await open(url);
      await report(page).fill(KNOWN_ERROR);
      await settled(page);
      await page.clock.install();
      await page.route('**/diagnose', () => undefined);
      await Promise.all([page.waitForRequest('**/diagnose'), report(page).fill('Another report')]);
      expect(await page.locator('#status').textContent()).toBe('Diagnosing…');
      expect(await page.locator('#result[inert] .comment').count()).toBe(1);
      await page.clock.fastForward(15_000);
      await page.getByText('did not answer within 15 seconds').waitFor();
      expect(await page.locator('.comment').count()).toBe(0);
    });
  });

  describe("a person's own text", () => {
    it("takes an example's title away with the example", async () => {
      const page = await open(url);
      await tryExampleOf(page, 'gizmo');
      expect(await page.getByLabel('Title').inputValue()).toBe('My gizmo is ignored');
      await report(page).fill(KNOWN_ERROR);
      expect(await page.getByLabel('Title').inputValue()).toBe('');
      await page.getByLabel('Title').fill('Mine');
      await report(page).fill('More');
      expect(await page.getByLabel('Title').inputValue()).toBe('Mine');
    });

    it('is not discarded by an example, a reload or a link', async () => {
      const page = await open(url);
      await report(page).fill(KNOWN_ERROR);
      await Promise.all([answerDialog(page, 'dismiss'), page.getByText('Try an example').click()]);
      const [asked] = await Promise.all([answerDialog(page, 'dismiss'), page.evaluate('location.reload()')]);
      expect(asked).toBe('beforeunload');
      expect(await report(page).inputValue()).toBe(KNOWN_ERROR);
      expect(await page.locator('.comment a').first().getAttribute('target')).toBe('_blank');
    });
  });

  describe('the catalogue', () => {
    it('finds an entry by words or by a pasted error, and says when it finds none', async () => {
      const page = await open(url);
      expect(await search(page, 'SPROCKET cache')).toEqual(['widgets/stale-sprockets']);
      expect(await search(page, '[rank0] Failure: the sprocket cache has format 12')).toEqual([
        'widgets/stale-sprockets',
      ]);
      expect(await search(page, 'libcudnn.so.8')).toContain('cuda/library-not-found');
      expect(await search(page, 'flibbertigibbet')).toEqual([]);
      await page.getByText('No entry has these words or this error.').waitFor();
      await page.getByRole('button', { name: 'Diagnose it as a report' }).click();
      expect(await report(page).inputValue()).toBe('flibbertigibbet');
    });

    it.each([
      ['a phone', PHONE],
      ['a desktop', undefined],
    ])("keeps the focused row and an example's diagnosis in sight on %s", async (_, viewport) => {
      const page = await open(url, viewport);
      const rows = page.locator('.entry > summary');
      await rows.nth(40).focus();
      for (let stop = 0; stop < 12; stop++) {
        await page.keyboard.press('Shift+Tab');
        await expectInSight(page.locator(':focus'));
      }
      await tryExampleOf(page, 'sprocket');
      await expectInSight(page.getByText('Likely cause: the sprocket cache'));
    });
  });

  describe('the entry editor', () => {
    it('drafts an entry, and tries it on the report for this visitor only', async () => {
      const page = await open(url);
      await draftFrom(page, 'PoolError: slot 3 is taken');
      expect(await page.locator('.check').textContent()).toContain('TODO');
      await writeEntry(page, completeDraft(await entryText(page)));
      await page.getByText('Your entry passes the check.').waitFor();
      await expectInSight(page.locator('.comment').getByText('Start the run afresh.'));
      await writeEntry(page, ' ');
      await page.getByText('A new issue would get no comment.').waitFor();
    });

    it('asks before a draft replaces an entry, and then checks the draft', async () => {
      const page = await open(url);
      await draftFrom(page, 'PoolError: slot 3 is taken');
      await writeEntry(page, completeDraft(await entryText(page)));
      const draft = page.getByRole('button', { name: 'Draft one' });
      await Promise.all([answerDialog(page, 'dismiss'), draft.click()]);
      await page.getByText('Your entry was kept.').waitFor();
      expect(await entryText(page)).not.toContain('TODO');

      await Promise.all([answerDialog(page, 'accept'), draft.click()]);
      await page.getByText('Your entry does not pass the check yet.').waitFor();
      expect(await page.locator('.comment').textContent()).not.toContain('Start the run afresh.');
    });

    it('offers a blank entry, lists the causes, and leads to the line at fault', async () => {
      const page = await open(url);
      await draftFrom(page, KNOWN_ERROR);
      await page.getByRole('button', { name: 'Start a blank entry' }).click();
      await writeEntry(page, (await entryText(page)).replace('cause: TODO', 'cause: mystery'));
      expect(await page.locator('.check li').first().innerText()).toMatch(
        /^Line 2: unknown cause.*stale-cache.*declare/s,
      );
      expect(await page.locator('.cm-lineNumbers').innerText()).toMatch(/1\n2\n3/);
      await page.getByRole('button', { name: 'Line 2' }).click();
      await page.keyboard.type('-guest');
      expect(await entryText(page)).toContain('cause: mystery-guest\n');
      await page.keyboard.press('Control+a');
      await page.keyboard.type('id');
      expect(await entryText(page)).toBe('id');
      await page.keyboard.press('Tab');
      expect(await page.locator('#entry:focus-within').count()).toBe(0);
    });
  });

  it('suits a phone, in light and dark', async () => {
    const page = await open(url, PHONE);
    await draftFrom(page, `${KNOWN_ERROR} ${'x'.repeat(300)}`);
    await expectFitsWidth(page);
    expect((await page.locator('.entry > summary > span').first().boundingBox())!.width).toBeGreaterThan(280);
    await expectFollowsColourScheme(page);
  });
});
