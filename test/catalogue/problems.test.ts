import { describe, expect, test } from 'vitest';
import { emptyCatalogue } from '../../src/catalogue/catalogue.js';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';
import { formatProblem } from '../../src/catalogue/load/yaml.js';
import { checkCatalogue } from '../../src/diagnosis/check-examples.js';
import { catalogueOf, entry, filesOf, idsOf } from '../support/catalogue.js';

const HEAD = 'id: test/entry\ncause: broken\ntitle: it is broken\n';
const GOOD = `${HEAD}errors: ["the flux capacitor {name:word} melted"]\n`;

const problemsOf = (...contents) => extendCatalogue(emptyCatalogue(), filesOf(...contents)).problems.map(formatProblem);

describe('a mistake is reported with its file, line and cause', () => {
  test.each([
    ['an unknown key', `${GOOD}workaround: []`, /^1\.yml:5: unknown key "workaround"/],
    ['an unknown nested key', `${GOOD}workarounds:\n  - text: a\n    command: b`, /^1\.yml:7: .*unknown key "command"/],
    ['a missing key', 'id: test/entry\ncause: broken\nerrors: [flux capacitor]', /^1\.yml:1: title: is missing/],
    ['invalid YAML', `${HEAD}errors: [a\nwhen: b: c`, /^1\.yml:\d: invalid YAML/],
    ['a Markdown fence', `\`\`\`yaml\n${GOOD}\`\`\``, /^1\.yml:1: invalid YAML: remove the ``` lines/],
    ['an unquoted colon', `${HEAD}errors:\n  - Error: flux capacitor`, /^1\.yml:5: errors\.0: /],
    ['a bad range', `${GOOD}when:\n  widget: ">>1"`, /^1\.yml:6: bad range ">>1"/],
    ['a word for a version', `${GOOD}when:\n  widget: latest`, /^1\.yml:6: bad range "latest"/],
    [
      'a misspelt package',
      `${GOOD}when:\n  widgit: ">1"`,
      /^1\.yml:6: unknown name "widgit" \(the nearest is "widget"\)/,
    ],
    ['an unfilled placeholder', `${GOOD}explanation: It is {nmae}.`, /^1\.yml:5: unfilled placeholder \{nmae\}/],
    ['an unknown cause', GOOD.replace('cause: broken', 'cause: brokn'), /^1\.yml:2: unknown cause "brokn"/],
    ['a broad pattern', `${HEAD}errors:\n  - "RuntimeError: {:text} failed"`, /^1\.yml:5: .* is too broad/],
    ['a placeholder with no type', `${HEAD}errors: ["flux capacitor {name}"]`, /^1\.yml:4: bad pattern .*has no type/],
    ['what RE2 refuses', `${HEAD}errors: [{ near: flux, regex: 'flux(?= capacitor)' }]`, /^1\.yml:4: bad pattern/],
    [
      "a reporter's word in a command",
      `${GOOD}workarounds:\n  - text: a\n    run: pip install {name}`,
      /^1\.yml:7: .*can't be put in a command/,
    ],
    ['a TODO', `${GOOD}workarounds:\n  - text: TODO`, /^1\.yml:6: a TODO is left/],
    ['nothing to find it by', HEAD, /^1\.yml:1: an entry needs "errors"/],
    ['a later format', `format: 2\n${GOOD}`, /^1\.yml:1: format: this release reads format 1/],
    ['a link to nothing', `${GOOD}explains: [test/other]`, /^1\.yml:5: unknown entry or cause "test\/other"/],
  ])('%s', (_, text, expected) => {
    expect(problemsOf(text)[0]).toMatch(expected);
  });

  test('a duplicate id', () => {
    expect(problemsOf(GOOD, GOOD)).toEqual(['2.yml:1: duplicate id "test/entry": 1.yml has it too']);
  });

  test('a cycle in explains', () => {
    const link = (from, to) => entry({ id: `test/${from}`, errors: ['flux capacitor'], explains: [`test/${to}`] });
    expect(problemsOf(link('a', 'b'), link('b', 'c'), link('c', 'a'))[0]).toMatch(
      /cycle in explains: test\/a → test\/b → test\/c → test\/a/,
    );
  });
});

test('a broken file is skipped with those that need it, and the rest work', () => {
  const files = filesOf(
    { signals: { hot: ['{oops}'] } },
    entry({ id: 'test/needy', errors: ['flux capacitor'], when: { hot: true } }),
    GOOD,
  );
  const { added, problems } = extendCatalogue(emptyCatalogue(), files);
  expect(added.map(({ id }) => id)).toEqual(['test/entry']);
  expect(problems.map(({ path }) => path)).toEqual(['1.yml', '2.yml']);
});

test('an entry replaces the one of the same id, and leaves the base as it was', () => {
  const base = catalogueOf(GOOD);
  const { catalogue } = extendCatalogue(base, filesOf(entry({ errors: ['warp core breach'] })));
  expect(idsOf('the flux capacitor A melted', catalogue)).toEqual([]);
  expect(idsOf('warp core breach', catalogue)).toEqual(['test/entry']);
  expect(idsOf('the flux capacitor A melted', base)).toEqual(['test/entry']);
});

test.each([
  ['bare carriage returns', `# A comment\n${GOOD}`.replaceAll('\n', '\r')],
  ['no-break spaces', GOOD.replaceAll(' ', '\u00a0')],
])('a file with %s is read like any other', (_, text) => {
  expect(catalogueOf(text).entries).toEqual(catalogueOf(GOOD).entries);
});

test('an unquoted 3.10 is not 3.1', () => {
  expect(idsOf('Python 3.10.4\nthe flux capacitor A melted', catalogueOf(`${GOOD}when: { python: 3.10 }`))).toEqual([
    'test/entry',
  ]);
});

describe('check runs the examples', () => {
  test.each([
    ['', '1.yml:1: an entry needs an example under "examples: match"'],
    ['examples:\n  match:\n    - all is well', '1.yml:7: this example does not match: none of the errors is in it'],
    [
      'examples:\n  match: [the flux capacitor A melted]\n  near-miss:\n    - the flux capacitor B melted',
      '1.yml:8: this near miss matches',
    ],
    [
      'examples:\n  match:\n    - { body: the flux capacitor A melted, says: ice }',
      `1.yml:7: this example's comment does not say "ice"`,
    ],
    [
      'examples:\n  match:\n    - { body: the flux capacitor A melted, never: broken }',
      `1.yml:7: this example's comment says "broken"`,
    ],
  ])('%#', (examples, expected) => {
    expect(checkCatalogue(emptyCatalogue(), filesOf(GOOD + examples)).map(formatProblem)).toEqual([expected]);
  });
});

test("each of a draft's two TODOs is reported on its own line", () => {
  const draft = 'id: test/draft\ncause: TODO\ntitle: a\nerrors: [warp core breach]\nworkarounds:\n  - text: TODO';
  const { problems } = extendCatalogue(emptyCatalogue(), filesOf(draft));
  expect(problems.map(({ line }) => line)).toEqual([2, 6]);
});
