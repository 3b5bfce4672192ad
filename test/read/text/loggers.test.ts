import { describe, expect, it } from 'vitest';
import { builtInCatalogue } from '../../../src/catalogue/built-in.js';
import { PatternScan } from '../../../src/match/scan.js';
import { readReport } from '../../../src/read/report.js';
import { readLines } from '../../../src/read/text/read.js';
import { catalogueOf, entry } from '../../support/catalogue.js';
import { LOGGERS } from './loggers.js';

const catalogue = builtInCatalogue();
const { wording } = catalogue.vocabulary;
const linesOf = (body) => readLines([{ body }], wording);

const EXAMPLES = catalogue.entries.flatMap(({ examples }) => examples.match);

/** Lays out each stretch of a program's output in an example, and leaves the reporter's words alone. */
function withOutputAs(form, body) {
  const output = new Set(linesOf(body).flatMap(({ kind, line }) => (kind === 'output' ? line : [])));
  const rows = [];
  let stretch = [];
  for (const [index, row] of [...body.split('\n'), ''].entries()) {
    if (output.has(index + 1)) stretch.push(row);
    else rows.push(...(stretch.length > 0 ? form(stretch.splice(0)) : []), row);
  }
  return rows.join('\n');
}

/** The entries whose messages a post has, and its versions. */
function readingOf(post) {
  const { lines, environment } = readReport([post], catalogue.vocabulary);
  const scan = new PatternScan(lines, catalogue.index);
  const entries = [...scan.nearEntries()].filter(({ errors }) => scan.has(errors)).map(({ id }) => id);
  const versions = environment.versions.map(({ name, version, role }) => `${name} ${version} ${role}`);
  return [...new Set([...entries, ...versions])].sort();
}

function changedBy(change) {
  return EXAMPLES.flatMap((example, index) => {
    const body = change(example.body);
    const [before, after] = [PLAIN[index], readingOf({ ...example, body })];
    const lost = before.filter((item) => !after.includes(item));
    const gained = after.filter((item) => !before.includes(item));
    return lost.length + gained.length > 0 ? { body, lost, gained } : [];
  });
}

const PLAIN = EXAMPLES.map(readingOf);

describe("the catalogue's examples are read alike", () => {
  it.each(Object.entries(LOGGERS))('in %s', (_, form) => {
    expect(changedBy((body) => withOutputAs(form, body))).toEqual([]);
  });
});

describe('a traceback comes out clean', () => {
  const traceback = [
    'Traceback (most recent call last):',
    '  File "/srv/app/main.py", line 3, in <module>',
    '    items[0] = load()',
    'ValueError: no',
  ];
  const unknown = (prefix) => (lines) => lines.map((line, index) => prefix.replace('%s', String(8 + index)) + line);
  const forms = {
    ...LOGGERS,
    'a name in brackets': unknown('[chief-0]:   '),
    'a host': unknown('10.0.0.7: '),
    'words and a counter': unknown('Job nightly build, entry %s >> '),
    'a job and a step with their tabs lost': unknown('test (3.11)  Run tests  2025-03-04T10:15:30.%sZ '),
  };

  it.each(Object.entries(forms))('from %s', (_, form) => {
    expect(linesOf(form(traceback).join('\n')).map(({ text }) => text)).toEqual(traceback.map((line) => line.trim()));
  });
});

it.each([
  ['ERROR 05-01 10:00:00 [engine.py:12] [Errno 2] gone', 'error', '[Errno 2] gone'],
  ['2024-03-28 20:24:31.407336: W external/xla/a.cc:417] slow', 'warning', 'slow'],
  ['[rank0]:[F501 10:00:00.123 Store.cpp:14] dead', 'fatal', 'dead'],
  ['WARNING:2025-01-01 10:00:00,123:app._src.bridge:966: no device', 'warning', 'no device'],
  ['2024-05-01 10:00:00.123 [info] ready', 'info', 'ready'],
  ['[CRITICAL] the disk is full', 'fatal', 'the disk is full'],
  ['INFO 05-01 10:00:00 [run.py:1] E0501 10:00:00.1 7 a.cc:5] inner', 'error', 'inner'],
  ['2024-05-01 10:00:00,123 ERROR: No matching distribution', undefined, 'ERROR: No matching distribution'],
  ['10:00:00 a.py:12: UserWarning: old', undefined, 'a.py:12: UserWarning: old'],
  ['ERROR when I import it', undefined, 'ERROR when I import it'],
  ['FATAL ERROR: Reached heap limit', undefined, 'FATAL ERROR: Reached heap limit'],
])('%j has the level %s', (body, level, text) => {
  expect(linesOf(body).map((line) => [line.level, line.text])).toEqual([[level, text]]);
});

it.each([
  'error: one\nerror: two\nerror: three',
  'GPU 0: NVIDIA A100\nGPU 1: NVIDIA A100\nGPU 2: NVIDIA A100',
  'cuda: 11.8\ncuda: 12.1\ncuda: 12.4',
  '(1) Install it\n(2) Run it\n(3) See it fail',
  'ImportError: Traceback (most recent call last):\nImportError: no module',
])('takes no prefix from %j', (body) => expect(linesOf(body).map(({ text }) => text)).toEqual(body.split('\n')));

it("matches a pattern that quotes a logger's header, at the message's line", () => {
  const own = catalogueOf(entry({ errors: ['ERROR [pool.py:{:number}] connection refused'] }));
  const body = 'INFO 05-01 10:00:00 [main.py:1] starting\n10:00:01 ERROR [pool.py:12] connection refused';
  const matches = new PatternScan(linesOf(body), own.index).find(own.entries[0].errors);
  expect(matches).toMatchObject([{ column: 0, lines: [{ line: 2, text: 'connection refused' }] }]);
});

describe('translated messages', () => {
  const { translations } = catalogue.data.wording;

  it.each([
    [
      'ImportError: libcudnn.so.8: 无法打开共享对象文件：没有那个文件或目录',
      'ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory',
    ],
    [
      '[WinError 126] 找不到指定的模块。 Error loading',
      '[WinError 126] The specified module could not be found. Error loading',
    ],
    ['Ungültiger Maschinenbefehl'.normalize('NFD'), 'Illegal instruction'],
    ['Ungültiger Maschinenbefehl (Speicherabzug geschrieben)', 'Illegal instruction (Speicherabzug geschrieben)'],
  ])('%j is read in English', (body, english) => expect(linesOf(body)[0].text).toBe(english));

  it.each(translations)('%j is found in each language', (english, translated) => {
    const texts = translated.map((message) => linesOf(`OSError: x.so: ${message}.`)[0].text);
    expect(texts).toEqual(translated.map(() => `OSError: x.so: ${english}.`));
  });

  it("leave the catalogue's examples as they are read in English", () => {
    const translate = (body) =>
      translations.reduce(
        (text, [english, all]) =>
          text.replaceAll(
            new RegExp(`(?<=^|[:\\]] )${english.replace(/[()]/g, '\\$&')}`, 'gm'),
            all[body.length % all.length],
          ),
        body,
      );
    expect(changedBy(translate)).toEqual([]);
  });
});
