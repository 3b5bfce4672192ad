import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type BadRow, readExport } from '../../src/history/sources/export.js';
import { splitRows } from '../../src/history/sources/json-rows.js';

const ISSUES = [
  { title: 'Größe 🙂', body: 'a "quoted" {brace} and a \\ slash\n[second], line' },
  { title: 'second', body: '}' },
];
const LINES = ISSUES.map((issue) => JSON.stringify(issue));

async function read(content: string | Uint8Array) {
  const issues = [];
  const bad: BadRow[] = [];
  for await (const issue of readExport(Readable.from([Buffer.from(content)]), (row) => bad.push(row))) {
    issues.push(issue);
  }
  return { issues, bad };
}

async function rowsOf(chunks: string[], maxLength = Infinity) {
  const rows = [];
  for await (const row of splitRows(Readable.from(chunks), maxLength)) rows.push(row);
  return rows;
}

describe('an export', () => {
  it.each([
    ['JSON Lines', LINES.join('\n')],
    ['CRLF and blank lines', `\r\n${LINES.join('\r\n\r\n')}\r\n \r\n`],
    ['a byte order mark on each of two joined files', LINES.map((line) => `\ufeff${line}\n`).join('')],
    ['UTF-16 from PowerShell', Buffer.from(`\ufeff${LINES.join('\r\n')}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${LINES.join('\n')}`, 'utf16le').swap16()],
    ['an array on one line', JSON.stringify(ISSUES)],
    ['an indented array', JSON.stringify(ISSUES, null, 2)],
    ['indented objects, as jq prints them', ISSUES.map((issue) => JSON.stringify(issue, null, '\t')).join('\n')],
    ['an array for each page', LINES.map((line) => `[${line}]`).join('')],
  ])('is read from %s', async (_, content) => {
    expect(await read(content)).toEqual({ issues: ISSUES, bad: [] });
  });

  it.each(['', ' \n', '[]'])('has no issues when it is %j', async (content) => {
    expect(await read(content)).toEqual({ issues: [], bad: [] });
  });

  it('takes the fields of gh and of the REST API alike, and skips pull requests', async () => {
    const common = { number: 7, title: 'T', body: null, labels: [{ name: 'bug' }] };
    const [url, time] = ['https://example.com/issues/7', '2025-01-02T03:04:05Z'];
    const rest = { ...common, url: 'https://api.example.com/7', html_url: url, created_at: time, comments: 1 };
    const gh = { ...common, url, createdAt: time, comments: [{ body: 'hello' }] };
    const { issues } = await read(JSON.stringify([rest, gh, { ...rest, pull_request: { url } }]));
    const issue = { number: 7, title: 'T', body: '', url, createdAt: Date.parse(time), labels: ['bug'] };
    expect(issues).toEqual([issue, { ...issue, comments: [{ body: 'hello' }] }]);
  });

  it('drops a link that is not to a web page, and a date that is not one', async () => {
    const { issues } = await read('{"title":"T","url":"javascript:void 0","createdAt":"soon","number":null}');
    expect(issues).toEqual([{ title: 'T', body: '' }]);
  });
});

describe('a malformed row', () => {
  it.each([
    ['{"title": "cut off', 'not valid JSON'],
    ['{"title": "no brace"', 'not valid JSON'],
    ['{"title": "ends in a slash \\', 'not valid JSON'],
    ['plain words, with a comma', 'not valid JSON'],
    ['an open { brace', 'not valid JSON'],
    ['{"title": "T"}}', 'not valid JSON'],
    ['null', 'not a JSON object'],
    ['{"name": "other"}', 'has neither "title" nor "body"'],
    ['{"title": "T", "body": 5}', '"body" is not text'],
  ])('%s is reported with its line and loses no other', async (row, problem) => {
    const { issues, bad } = await read([LINES[0], '', row, LINES[1]].join('\r\n'));
    expect(issues.filter(({ title }) => title !== 'T')).toEqual(ISSUES);
    expect(bad).toEqual([{ line: 3, problem }]);
  });

  it('is reported for each of several in a row, the first line included', async () => {
    const { issues, bad } = await read(['{"title": "cut', '{"off', 'junk', ...LINES].join('\n'));
    expect(issues).toEqual(ISSUES);
    expect(bad.map(({ line }) => line)).toEqual([1, 2, 3]);
  });

  it('loses no other in an array', async () => {
    const broken = JSON.stringify([{ title: 'X', body: '' }, 5, ...ISSUES], null, 2).replace('"X"', '"X');
    const { issues, bad } = await read(broken);
    expect(issues).toEqual(ISSUES);
    expect(bad.map(({ line }) => line)).toEqual([2, 6]);
  });

  it('is not kept in memory when it is too long', async () => {
    expect(await rowsOf(['{"a":"123', '456789"}\n{}'], 10)).toEqual([
      { line: 1, text: undefined },
      { line: 2, text: '{}' },
    ]);
  });
});

describe('a file that is no export', () => {
  it.each([
    ['number,title\n1,hello\n', /no row is an issue \(line 1: not valid JSON\)/],
    [Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3, 1, 2]), /binary/],
  ])('is one error', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});

it('finds the same rows wherever the chunks are cut', async () => {
  const objects = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 })), { maxLength: 4 });
  const property = fc.asyncProperty(
    objects,
    fc.integer({ min: 1, max: 9 }),
    fc.nat(2),
    async (values, size, indent) => {
      const chunks = JSON.stringify(values, null, indent).match(new RegExp(`.{1,${size}}`, 'gs'))!;
      const rows = await rowsOf(chunks);
      expect(rows.map(({ text }) => JSON.stringify(JSON.parse(text!)))).toEqual(values.map((v) => JSON.stringify(v)));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 100 });
});
