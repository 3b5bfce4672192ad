import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type BadRow, readExport } from '../../src/history/sources/export.js';
import { jsonRows } from '../../src/history/sources/json-rows.js';

const ISSUES = [
  { title: 'Größe 🙂', body: 'a "quoted" {brace} and a \\ slash\n[second], line' },
  { title: 'second', body: '}' },
];
const LINES = ISSUES.map((issue) => JSON.stringify(issue));

const LABELLED = ISSUES.map((issue) => ({ assignees: [{ name: 'a' }, { name: 'b' }], ...issue }));

function table(delimiter: string, lineEnd = '\n') {
  const rows = ISSUES.map(({ title, body }) => [title, body].map((cell) => `"${cell.replaceAll('"', '""')}"`));
  return [['Title', 'BODY'], ...rows].map((cells) => cells.join(delimiter)).join(lineEnd);
}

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
  for await (const row of jsonRows(Readable.from(chunks), maxLength)) rows.push(row);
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
    ['an array with no indentation', JSON.stringify(LABELLED, null, 1).replace(/^ +/gm, '')],
    ['an array that breaks its lines inside nested lists', JSON.stringify(LABELLED).replaceAll('{"name', '\n{"name')],
    ["search's items", JSON.stringify({ total_count: 2, incomplete_results: false, items: ISSUES }, null, 2)],
    ['a page of search for each issue', ISSUES.map((issue) => JSON.stringify({ items: [issue] })).join('')],
    ["GraphQL's nodes", JSON.stringify({ data: { repository: { issues: { nodes: ISSUES, pageInfo: {} } } } })],
    ["GraphQL's edges", JSON.stringify({ data: { search: { edges: ISSUES.map((node) => ({ node })) } } }, null, 2)],
    ['two lists of one query', JSON.stringify({ data: { a: { nodes: [ISSUES[0]] }, b: { nodes: [ISSUES[1]] } } })],
    [
      'nodes with nodes of their own',
      JSON.stringify({ nodes: ISSUES.map((i) => ({ assignees: { nodes: [{}] }, ...i })) }),
    ],
    ['CSV', table(',')],
    ['CSV with a space after each comma', table(', ')],
    ['TSV', table('\t')],
    ['CSV with semicolons, CRLF and a byte order mark', `\ufeff${table(';', '\r\n')}`],
    ['CSV under a title and an empty row', `[Open] issues, by title\n,\n${table(',')}\n,\n`],
    ["CSV with Excel's separator line", `sep=;\n${table(';')}`],
    ['TSV in UTF-16, as Excel saves it', Buffer.from(`\ufeff${table('\t')}`, 'utf16le')],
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
    ['{"title": "cut", "labels": [', 'not valid JSON'],
    ['{"title": "cut",', 'not valid JSON'],
    ['{"title":', 'not valid JSON'],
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
      { line: 1, problem: expect.stringContaining('longer than') },
      { line: 2, value: {} },
    ]);
  });

  it('loses none of the rows that could have been its list, however many they are', async () => {
    const rows = await rowsOf(['[{"a":[\n', ...Array.from({ length: 9 }, () => '{"b":1},\n'), '{"b":1}]'], 30);
    expect(rows.slice(1)).toEqual(Array.from({ length: 10 }, (_, index) => ({ line: index + 2, value: { b: 1 } })));
  });
});

it('bounds each issue of a response, not the response', async () => {
  const items = Array.from({ length: 9 }, () => ({ title: 'T' }));
  expect(await rowsOf([JSON.stringify({ items })], 20)).toEqual(items.map((value) => ({ line: 1, value })));
});

describe('a table', () => {
  it('gives the details that it has columns for', async () => {
    const header = 'Issue Number,Title,Description,Created At,user.login,State,Labels,Milestone';
    const { issues } = await read(`${header}\n"#1,234",T,B,2025-01-02 03:04:05,ada,Closed,"bug, gpu",v1\n`);
    const createdAt = Date.UTC(2025, 0, 2, 3, 4, 5);
    expect(issues).toEqual([
      { number: 1234, title: 'T', body: 'B', createdAt, author: 'ada', state: 'closed', labels: ['bug', 'gpu'] },
    ]);
  });

  it.each(['1201', '1.201', '1.201E+03', '１２０１'])('reads the number %s', async (number) => {
    expect((await read(`number;title\n${number};T`)).issues[0].number).toBe(1201);
  });

  it('is read in Windows-1252', async () => {
    expect((await read(Buffer.from('title;body\nGröße;échec', 'latin1'))).issues).toEqual([
      { title: 'Größe', body: 'échec' },
    ]);
  });

  it('is read as UTF-8 when it starts with a long run of ASCII', async () => {
    const { issues } = await read(`title,body\nT,${'a '.repeat(50_000)}\nGröße,B`);
    expect(issues[1].title).toBe('Größe');
  });

  it('does not guess which part of a date is the month, and says so once', async () => {
    const { issues, bad } = await read(
      'title,created_at\nA,01/02/2025\nB,03/02/2025\nC,2 Jan 2025\nD,14.03.2025\nE,3/14/2025 0:00',
    );
    expect(issues.map(({ createdAt }) => createdAt)).toEqual([
      undefined,
      undefined,
      Date.UTC(2025, 0, 2),
      Date.UTC(2025, 2, 14),
      Date.UTC(2025, 2, 14),
    ]);
    expect(bad).toEqual([{ line: 2, problem: expect.stringContaining('"01/02/2025"'), kept: true }]);
  });

  it('reports the line of a row with too many cells, and skips a repeated header', async () => {
    const { issues, bad } = await read('Issues\r\ntitle,body\r\nA,"1\r\n2"\r\n\r\nB,x,y\r\ntitle,body\r\nC,z');
    expect(issues.map(({ title }) => title)).toEqual(['A', 'C']);
    expect(bad).toEqual([{ line: 6, problem: 'the header has 2 columns, and this row has 3' }]);
  });

  it('names the row in which a quote is never closed', async () => {
    await expect(read('title,body\nA,a\nB,"b\nC,c')).rejects.toThrow('line 3: a quote is never closed');
  });
});

describe('a file that is no export', () => {
  it.each([
    ['### Description\nIt fails.\n\nTitle\n', /no row is an issue/],
    ['number,name\n1,hello\n', /no row is an issue \(line 1: not valid JSON\)/],
    [Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 3, 1, 2]), /binary/],
  ])('is one error', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  it('is refused without being read to its end', async () => {
    function* endless() {
      for (;;) yield Buffer.from('a line of a log\n'.repeat(100));
    }
    await expect(readExport(Readable.from(endless()), () => {}).next()).rejects.toThrow('none of the first 1000 rows');
  });
});

it('finds the same rows wherever the lines are broken and the chunks are cut', async () => {
  const objects = fc.array(fc.dictionary(fc.string({ maxLength: 3 }), fc.jsonValue({ maxDepth: 2 })), { maxLength: 4 });
  const property = fc.asyncProperty(
    objects,
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom('', '\n', '\n ', '\r\n'),
    fc.boolean(),
    async (values, size, lineBreak, breaksBeforeKeys) => {
      const text = JSON.stringify(values, null, 1).replace(/\n *("?)/g, (_, quote) =>
        quote && !breaksBeforeKeys ? quote : lineBreak + quote,
      );
      const chunks = text.match(new RegExp(`.{1,${size}}`, 'gs'))!;
      const rows = await rowsOf(chunks);
      expect(rows.map((row) => JSON.stringify(row.value))).toEqual(values.map((v) => JSON.stringify(v)));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 100 });
});
