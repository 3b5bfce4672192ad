import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { downloadFiles } from '../../../src/github/attachments/download.js';
import { siteOf } from '../../../src/github/attachments/hosts.js';
import { createCaches } from '../../../src/github/caches.js';
import { END_LENGTH, MAX_FILE_BYTES } from '../../../src/read/attachments/limits.js';

const PATH = '/user-attachments/files/1/log.txt';
const LOG = 'Starting\nRuntimeError: widget cache is corrupt: é 错误\n';
const WHOLE = { parts: [{ firstLine: 1, text: LOG }] };

describe('from a server', () => {
  let respond;
  let site;
  const server = createServer((request, response) => respond(response, request));
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => server.close().closeAllConnections());

  async function read(handler, options = {}) {
    respond = typeof handler === 'function' ? handler : (response) => response.end(handler);
    return (await downloadFiles([site + PATH], { site, ...options })).get(site + PATH);
  }

  test.each([
    ['UTF-8', LOG],
    ['UTF-8 with a byte order mark', `\uFEFF${LOG}`],
    ['UTF-16', Buffer.from(`\uFEFF${LOG}`, 'utf16le')],
    ['gzip', gzipSync(LOG)],
    ['gzipped UTF-16', gzipSync(Buffer.from(`\uFEFF${LOG}`, 'utf16le'))],
  ])('%s is read', async (_name, bytes) => expect(await read(bytes)).toEqual(WHOLE));

  test('no credentials are sent, before or after a redirect', async () => {
    const names = [];
    const content = await read((response, { url, headers }) => {
      names.push(...Object.keys(headers));
      if (url === PATH) response.writeHead(302, { location: '/storage/1', 'set-cookie': 'a=b' }).end();
      else response.end(LOG);
    });
    expect(content).toEqual(WHOLE);
    expect(names.filter((name) => /authorization|cookie/.test(name))).toEqual([]);
  });

  test('a long log gives its start and its end, in whole lines under their own numbers', async () => {
    const lines = Array.from({ length: 150_000 }, (_, index) => `step ${index + 1} is done\n`);
    const { parts } = await read(gzipSync(lines.join('')));
    expect(parts).toHaveLength(2);
    for (const { firstLine, text } of parts) {
      expect(text.length).toBeLessThanOrEqual(END_LENGTH);
      expect(text).toBe(lines.slice(firstLine - 1, firstLine + text.split('\n').length - 2).join(''));
    }
    expect([parts[0].firstLine, parts[1].text.endsWith(lines.at(-1))]).toEqual([1, true]);
  });

  const bomb = Buffer.concat(Array(MAX_FILE_BYTES / 2 ** 20 + 1).fill(gzipSync('a line\n'.repeat(2 ** 20 / 7 + 1))));

  test.each([
    ['a gzip bomb', 'too-large', bomb],
    [
      'one in the transfer',
      'too-large',
      (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(bomb),
    ],
    ['a binary file', 'not-text', Buffer.from(Array.from({ length: 4000 }, (_, index) => (index * 37) % 256))],
    ['a broken gzip', 'not-text', gzipSync(LOG).subarray(0, 20)],
    ['a 404', 'not-public', (response) => response.writeHead(404).end()],
    ['a redirect to sign in', 'not-public', (response) => response.writeHead(302, { location: '/login?to=1' }).end()],
    ['a web page', 'not-public', (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('Sign in')],
    ['endless redirects', 'bad-redirect', (response) => response.writeHead(302, { location: PATH }).end()],
    ['a 500', 'unreachable', (response) => response.writeHead(500).end()],
    ['a reset', 'unreachable', (response) => response.write(gzipSync(LOG).subarray(0, 20), () => response.destroy())],
  ])(
    '%s is skipped as %s',
    async (_name, skipped, handler) => {
      expect(await read(handler, { timeoutMs: 60_000 })).toEqual({ skipped });
    },
    60_000,
  );

  test.each([
    ['never answers', () => {}],
    ['stops in the middle', (response) => response.write(LOG)],
    ['stops in the middle of a gzip', (response) => response.write(gzipSync(LOG).subarray(0, 20))],
  ])('a server that %s is given up on', async (_name, handler) => {
    expect(await read(handler, { timeoutMs: 100 })).toEqual({ skipped: 'too-slow' });
  });

  test('a file is fetched once, but a failure is not remembered', async () => {
    const options = { cache: createCaches().files };
    await read((response) => response.writeHead(500).end(), options);
    await read(LOG, options);
    expect(await read('Another text', options)).toEqual(WHOLE);
  });
});

describe('hosts', () => {
  /** Nothing is sent: the mock notes each address, and redirects the first. */
  async function asked(site, link, location) {
    const addresses = [];
    const fetch = async (address) =>
      addresses.push(String(address)) === 1 && location
        ? new Response(null, { status: 302, headers: { location } })
        : new Response(LOG);
    return { content: (await downloadFiles([link], { site, fetch })).get(link), addresses };
  }

  test.each([
    ['https://github.com', `https://example.com${PATH}`],
    ['https://github.com', `https://github.com.example.com${PATH}`],
    ['https://github.com', `https://github.com@example.com${PATH}`],
    ['https://github.com', `https://github.com:8443${PATH}`],
    ['https://github.com', 'https://github.com/a/../files/1/log.txt'],
    ['https://github.com', 'https://github.com/a/b/files/1/..\\..\\..\\settings'],
    ['https://git.example.com', `https://github.com${PATH}`],
  ])('on %s, %s is not fetched', async (site, link) => {
    expect(await asked(site, link)).toEqual({ content: { skipped: 'other-host' }, addresses: [] });
  });

  test('only the path is taken from a link', async () => {
    const { addresses } = await asked('https://github.com', 'http://www.GitHub.com/acme/widgets/files/1/log.txt?a=b');
    expect(addresses).toEqual(['https://github.com/acme/widgets/files/1/log.txt']);
  });

  test.each([
    ['https://github.com', 'https://objects.githubusercontent.com/file', true],
    ['https://github.com', 'https://github-production-repository-file-5c1aeb.s3.amazonaws.com/file', true],
    ['https://github.com', 'https://github-production-repository-file-other.s3.amazonaws.com/file', false],
    ['https://github.com', 'http://objects.githubusercontent.com/file', false],
    ['https://github.com', 'https://objects.githubusercontent.com.example.com/file', false],
    ['https://github.com', '//example.com/file', false],
    ['https://git.example.com', 'https://media.git.example.com/file', true],
    ['https://git.example.com', 'https://notgit.example.com/file', false],
    ['https://git.example.com', 'https://git.example.com:8443/file', false],
    ['https://git.example.com', 'https://name:word@git.example.com/file', false],
  ])('on %s, a redirect to %s is followed: %s', async (site, location, followed) => {
    const { content, addresses } = await asked(site, site + PATH, location);
    expect([content, addresses.length]).toEqual(followed ? [WHOLE, 2] : [{ skipped: 'bad-redirect' }, 1]);
  });

  test.each([
    ['https://api.github.com', 'https://github.com'],
    ['https://api.acme.ghe.com', 'https://acme.ghe.com'],
    ['https://api.example.com/api/v3', 'https://api.example.com'],
  ])('the site of %s is %s', (api, site) => expect(siteOf(api)).toBe(site));
});
