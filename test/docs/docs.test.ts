import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalogueIndex } from '../../scripts/catalogue-index.js';
import { SCHEMAS } from '../../scripts/schemas.js';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';
import { parseYaml } from '../../src/catalogue/load/yaml.js';
import { catalogueWarnings, checkCatalogue } from '../../src/diagnosis/check-examples.js';
import { configSchema } from '../../src/triage/settings/config.js';

const read = (path) => readFileSync(path, 'utf8');
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const BLOCKS = PAGES.flatMap((path) =>
  [...read(path).matchAll(/^```yaml\n([^]*?)^```/gm)].map(([, text]) => ({ path, text })),
);

/** Makes a few of an entry's fields into a whole entry. */
function completed(text) {
  const needs = {
    id: 'docs/example',
    cause: 'package-mismatch',
    title: 'a title',
    ...(!('symptoms' in parse(text)) && { errors: '["built for {built:version}"]' }),
  };
  return (
    text +
    Object.entries(needs)
      .flatMap(([key, value]) => (key in parse(text) ? [] : `${key}: ${value}\n`))
      .join('')
  );
}

function problemsOf(file) {
  const content = parse(file.text);
  if (file.text.startsWith('# .github/dejabug.yml')) return parseYaml(file, configSchema).problems;
  if ('examples' in content && !file.text.includes('TODO')) {
    const files = [{ ...file, text: completed(file.text) }];
    return [...checkCatalogue(builtInCatalogue(), files), ...catalogueWarnings(builtInCatalogue(), files)];
  }
  const { problems } = extendCatalogue(builtInCatalogue(), [{ ...file, text: completed(file.text) }]);
  return problems.filter(({ message }) => !message.includes('TODO'));
}

// Workflows have actionlint, in .ci/run.
test.each(BLOCKS.filter(({ text }) => !('steps' in parse(text) || 'jobs' in parse(text))))(
  'YAML in $path passes its schema (%#)',
  (file) => {
    expect(problemsOf(file)).toEqual([]);
  },
);

/** As GitHub makes them from headings. */
function anchorsIn(path) {
  const headings =
    read(path)
      .replace(/^(`{3,})[^]*?^\1$/gm, '')
      .match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:|<)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(PAGES)('the source files that %s names exist', (page) => {
  const paths = read(page).match(/(?<=`)[\w-]+\/[\w./-]+\.ts(?=`)/g) ?? [];
  expect(paths.filter((path) => !existsSync(path) && !existsSync(join('src', path)))).toEqual([]);
});

test('the architecture page lists every folder of src/', () => {
  const folders = readdirSync('src').filter((name) => !name.includes('.'));
  expect(folders.filter((name) => !read('docs/architecture.md').includes(`\n| \`${name}\` |`))).toEqual([]);
});

test("the README's table has every page", () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

test.each(
  Object.entries({ ...SCHEMAS, 'docs/catalogue.md': catalogueIndex(builtInCatalogue()) }).map(([path, text]) => ({
    path,
    text,
  })),
)('$path is up to date (npm run generate)', ({ path, text }) => expect(read(path)).toBe(text));
