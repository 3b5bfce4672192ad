import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { diagnosePosts } from '../../src/diagnosis/diagnose.js';
import { toJson } from '../../src/diagnosis/json.js';
import { Feedback } from '../../src/history/feedback.js';
import { Tally } from '../../src/history/tally.js';
import { writeMarked } from '../../src/triage/comments/marker.js';
import { BacktestPage } from '../../src/web/report/page.js';
import { KNOWN_ERROR, smallCatalogue } from '../history/small-catalogue.js';
import { Workspace } from '../history/workspace.js';
import {
  copyByKeyboard,
  expectFitsWidth,
  expectFollowsColourScheme,
  expectInSight,
  MARKUP,
  noBrowser,
  PHONE,
  useBrowser,
} from './browser.js';

const workspace = new Workspace();
afterAll(() => workspace.remove());

const TOKEN = `hf_${'a1B2'.repeat(9)}`;

const DISLIKED_ANSWER = {
  user: { login: 'dejabug[bot]', type: 'Bot' },
  body: writeMarked({ answers: 'issue', entries: [{ id: 'widgets/no-gizmo', cause: 'no-gizmo', labels: [] }] }, 'Hi'),
  reactions: { '+1': 0, '-1': 2 },
};

const ISSUES = [
  { number: 1, title: 'Long log', createdAt: '2024-01-05', body: `${'step\n'.repeat(99)}${KNOWN_ERROR}` },
  {
    number: 2,
    title: MARKUP,
    createdAt: '2025-03-05',
    body: `${KNOWN_ERROR} ${MARKUP}`,
    url: 'https://example.com/"><i>',
  },
  { number: 3, title: 'A question', createdAt: '2025-03-06', body: `${'\n'.repeat(30)}${MARKUP}` },
  { number: 4, title: 'Long line', body: `${'early '.repeat(200)}${KNOWN_ERROR}${' late'.repeat(200)}` },
  {
    number: 5,
    title: `Login with ${TOKEN}`,
    body: `\u001b[1m${TOKEN}\n${'x '.repeat(195)}${TOKEN}${'\n'.repeat(30)}${TOKEN}`,
  },
  { number: 6, title: 'Disliked', body: 'One', comments: [DISLIKED_ANSWER] },
  { number: 7, title: 'Disliked again', body: 'Two', comments: [DISLIKED_ANSWER] },
];

beforeAll(async () => {
  const run = await workspace.run([
    'backtest',
    workspace.export(ISSUES),
    '--catalogue',
    'entries',
    '--html',
    'report.html',
  ]);
  expect(run).toMatchObject({ status: 0 });
});

it('holds no part of a token, whether in a title, coloured, at a cut or folded', () => {
  const report = readFileSync(join(workspace.path, 'report.html'), 'utf8');
  expect(report).toContain('Login with [token]');
  expect(report).not.toMatch(/hf_|a1B2/);
});

describe.skipIf(noBrowser)('the backtest report', () => {
  const open = useBrowser();
  const url = pathToFileURL(join(workspace.path, 'report.html')).href;
  const titles = (page: Page) => page.locator('.issue:not([hidden]) h3').allTextContents();
  const issueNamed = (page: Page, title: string) => page.locator('.issue', { hasText: title });

  it('charts the causes, and shows each issue beside its comment', async () => {
    const page = await open(url);
    expect(await page.locator('.chart rect title').allTextContents()).toEqual([
      '2024-01: 1 stale-cache',
      '2025-03: 1 stale-cache',
    ]);
    const issue = issueNamed(page, 'Long log');
    expect(await issue.locator('[data-line="100"] mark').textContent()).toBe(KNOWN_ERROR);
    expect(await issue.locator('.comment').textContent()).toContain('the sprocket cache has the old format 3');
    expect(await copyByKeyboard(issue.locator('.copy').first())).toBe('widgets cache clear');
  });

  it('opens folded lines, with their numbers', async () => {
    const page = await open(url);
    const issue = issueNamed(page, 'Long log');
    await issue.getByRole('button', { name: '81 more lines' }).press('Enter');
    const numbers = await issue.locator('.lines li').evaluateAll((rows) => rows.map((row) => row.dataset.line));
    expect(numbers).toEqual(Array.from({ length: 100 }, (_, index) => String(index + 1)));
    expect(await page.locator(':focus').getAttribute('data-line')).toBe('17');
  });

  it('shows a match far along a line, and folds the rest of the line', async () => {
    const page = await open(url);
    const line = issueNamed(page, 'Long line').locator('mark');
    await line.scrollIntoViewIfNeeded();
    await expect
      .poll(() => line.innerText())
      .toMatch(/^[\d,]+ more characters.*sprocket cache has format 3.*more characters$/s);
    await line.getByRole('button').first().click();
    await line.getByRole('button').click();
    expect(await line.innerText()).toBe(ISSUES[3]!.body);
  });

  it('filters by words and by outcome, and says when nothing is left', async () => {
    const page = await open(url);
    await page.getByRole('combobox').selectOption('Answered');
    expect(await titles(page)).toEqual(['Long log', MARKUP, 'Long line']);
    await page.getByRole('combobox').selectOption('stale-cache');
    await page.getByRole('searchbox').fill('LOG step sprocket');
    expect(await titles(page)).toEqual(['Long log']);
    expect(await page.locator('#shown').textContent()).toBe('1 of 7');
    await page.getByRole('searchbox').fill('flibbertigibbet');
    await page.getByText('No listed issue fits this filter.').waitFor();
  });

  it('shows the links to earlier reports, in a panel and beside each issue', async () => {
    const body = 'RuntimeError: the flywheel refuses every torque setting';
    const issues = [MARKUP, 'Again'].map((title, index) => ({ number: index + 1, title, body }));
    await workspace.run(['backtest', workspace.export(issues), '--html', 'related.html']);
    const page = await open(new URL('related.html', url).href, PHONE);
    expect(await page.locator('.panel ol.related').innerText()).toBe(`#1 ${MARKUP} 1 link`);
    await page.getByRole('combobox').selectOption('Linked to earlier reports');
    expect(await titles(page)).toEqual(['Again']);
    expect(await issueNamed(page, 'Again').locator('.related').innerText()).toBe(`#1 ${MARKUP} open`);
    expect(await issueNamed(page, 'Again').innerText()).not.toContain('No comment');
    await expectFitsWidth(page);
  });

  it('starts a new filter at the top of the list', async () => {
    const page = await open(url);
    await issueNamed(page, 'Disliked again').scrollIntoViewIfNeeded();
    await page.getByRole('combobox').selectOption('Answered');
    await expectInSight(page.getByRole('heading', { name: 'Long log' }));
  });

  it("filters the list from an entry's row, and offers the settings that turn off what misfires", async () => {
    const page = await open(url);
    await page.locator('.ranking').getByRole('button', { name: 'widgets/stale-sprockets' }).click();
    expect(await titles(page)).toEqual(['Long log', MARKUP, 'Long line']);

    expect(await page.locator('.feedback td').allTextContents()).toEqual(['2', '0', '4', '0', '0', '0']);
    await page.locator('.feedback').getByRole('button', { name: 'widgets/no-gizmo' }).press('Enter');
    expect(await titles(page)).toEqual(['Disliked', 'Disliked again']);
    await expectInSight(page.getByRole('heading', { name: 'Disliked', exact: true }));
    expect(await copyByKeyboard(page.locator('.overview .copy'))).toMatch(/^entries:\n {2}widgets\/no-gizmo: false/);
  });

  it('shows which comments a lower threshold would bring', async () => {
    const strict = new BacktestPage('strict', smallCatalogue, 1);
    const tally = new Tally();
    for (const { title, body } of ISSUES) {
      const replayAt = (threshold: number) => {
        const diagnosis = diagnosePosts([{ title, body }], smallCatalogue, { threshold });
        return { diagnosis, json: toJson(diagnosis) };
      };
      tally.add({ title, body }, []);
      strict.add({ title, body }, replayAt(1), replayAt);
    }
    const page = await open(
      new URL(workspace.write('strict.html', [...strict.render(tally, new Feedback())].join('')), url).href,
    );
    const comment = issueNamed(page, 'Long log').locator('.comment');
    expect(await comment.isVisible()).toBe(false);
    await page.getByRole('slider').press('Home');
    expect(await titles(page)).toEqual(['Long log', MARKUP, 'Long line']);
    expect(await page.locator('#threshold-effect').textContent()).toBe('3 comments would come, which makes 3 in all.');
    await comment.getByText('Clear the cache.').waitFor();
  });

  it('shows which comments a higher threshold would take away', async () => {
    const page = await open(url);
    const slider = page.getByRole('slider');
    const effect = page.locator('#threshold-effect');
    await slider.fill('99');
    expect(await titles(page)).toEqual([]);
    await slider.press('ArrowRight');
    expect(await titles(page)).toEqual(['Long log', MARKUP, 'Long line']);
    expect(await effect.textContent()).toBe('3 comments would go, which makes 0 in all.');
    expect(await copyByKeyboard(page.locator('.threshold .copy'))).toBe('confidence: 1.00');

    await page.getByRole('button', { name: 'Reset' }).click();
    expect(await titles(page)).toHaveLength(ISSUES.length);
  });

  it('shows pasted HTML as text, also when it was folded', async () => {
    const page = await open(url);
    expect(await page.locator('.issue h3').nth(1).textContent()).toBe(MARKUP);
    await issueNamed(page, 'A question').getByRole('button').click();
    expect(await issueNamed(page, 'A question').locator('[data-line="31"]').textContent()).toBe(MARKUP);
    expect(await page.locator('main :is(img, script, i)').count()).toBe(0);
  });

  it('suits a phone, in light and dark', async () => {
    const page = await open(url, PHONE);
    await expectFitsWidth(page);
    await expectFollowsColourScheme(page);
  });
});
