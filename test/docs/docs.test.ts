import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalogueIndex } from '../../scripts/catalogue-index.js';
import { SCHEMAS } from '../../scripts/schemas.js';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';
import { parseYaml } from '../../src/catalogue/load/yaml.js';
import { checkCatalogue } from '../../src/diagnosis/check-examples.js';
import { diagnose } from '../../src/diagnosis/json.js';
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
    errors: '["built for {built:version}"]',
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
  if ('id' in content && 'examples' in content && !file.text.includes('TODO'))
    return checkCatalogue(builtInCatalogue(), [file]);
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

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#|<)([^)#]+)/g)].map(([, target]) =>
    join(dirname(page), target),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test("the README's table has every page", () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

test("the README's comment is what the bot writes", () => {
  const [visible] = diagnose(read('examples/report.md')).comment.split('\n\n<details>');
  expect(read('README.md').replace(/^> ?/gm, '')).toContain(visible);
});

test.each(
  Object.entries({ ...SCHEMAS, 'docs/catalogue.md': catalogueIndex(builtInCatalogue()) }).map(([path, text]) => ({
    path,
    text,
  })),
)('$path is up to date (npm run generate)', ({ path, text }) => expect(read(path)).toBe(text));
