import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find((path) => existsSync(path));

export const noBrowser = executablePath === undefined;
if (noBrowser) process.stderr.write('Browser tests are skipped: there is no chromium on PATH.\n');

/** Text that would show if it were ever taken for markup. */
export const MARKUP = '<img id="pasted" src="x"><script>document.title = "ran"</script></textarea>';

export const PHONE = { width: 390, height: 740 };

/** Gives a suite a way to open pages. A test fails if its page logs an error, breaks its policy or loads anything else. */
export function useBrowser() {
  let browser: Browser;
  const complaints: string[] = [];

  beforeAll(async () => {
    const args = [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ];
    browser = await chromium.launch({ executablePath, args });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (url: string, viewport = { width: 1280, height: 800 }) => {
    const page = await browser.newPage({ viewport, permissions: ['clipboard-read', 'clipboard-write'] });
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('request', (request) => request.url().startsWith(url) || complaints.push(request.url()));
    await page.goto(url);
    return page;
  };
}

export async function expectFitsWidth(page: Page) {
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(page.viewportSize()!.width);
}

export async function expectFollowsColourScheme(page: Page) {
  const textColour = () => page.evaluate('getComputedStyle(document.body).color');
  const light = await textColour();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await textColour()).not.toBe(light);
}

/** It is inside the window, and nothing covers its first line. */
export async function expectInSight(locator: Locator) {
  const isInSight = () =>
    locator.evaluate((element) => {
      const { left, top } = element.getBoundingClientRect();
      return element.contains(element.ownerDocument.elementFromPoint(left + 8, top + 4));
    });
  await expect.poll(isInSight, { timeout: 10_000 }).toBe(true);
}

/** Answers the page's next question, and gives its kind. */
export async function answerDialog(page: Page, answer: 'accept' | 'dismiss') {
  const dialog = await page.waitForEvent('dialog');
  await dialog[answer]();
  return dialog.type();
}

export async function copyByKeyboard(button: Locator) {
  await button.press('Enter');
  await button.page().getByText('Copied').waitFor();
  return button.page().evaluate('navigator.clipboard.readText()');
}
