import { expect, test } from 'vitest';
import { emptyCatalogue } from '../../src/catalogue/catalogue.js';
import { extendCatalogue, extendCatalogueInTurns } from '../../src/catalogue/load/extend.js';
import { formatProblem } from '../../src/catalogue/load/yaml.js';
import { checkCatalogue } from '../../src/diagnosis/check-examples.js';
import { LimitError } from '../../src/support/limit-error.js';
import { catalogueOf, entry, filesOf, idsOf } from '../support/catalogue.js';
import { ATTACKS, DEFAULT_POST } from './hostile-files.js';

const base = catalogueOf(
  { causes: { 'package-mismatch': { meaning: 'packages differ' } } },
  entry({ id: 'test/built-in', errors: ['flux capacitor {:word} melted'] }),
);
const named = (texts) => texts.map((text, index) => ({ path: `${index}.yml`, text }));

/** What loading or diagnosing objects to. */
function refusalsOf({ files, post = DEFAULT_POST }) {
  const { catalogue, problems } = extendCatalogue(base, named(files));
  expect(idsOf('flux capacitor A melted', catalogue)).toEqual(['test/built-in']);
  try {
    idsOf(post, catalogue);
    return problems.map(formatProblem);
  } catch (error) {
    if (error instanceof LimitError) return [error.message];
    throw error;
  }
}

// Those with many files take seconds, and are left to bench/hostile.ts.
test.each(Object.keys(ATTACKS).filter((name) => !/files/.test(name)))('%s', { timeout: 60_000 }, (name) => {
  const attack = ATTACKS[name]();
  const refusals = refusalsOf(attack);
  expect(refusals.join('\n')).toMatch(attack.refusal ?? /^$/);
  expect(refusals.length).toBeLessThanOrEqual(21);
});

test('files past the total size are skipped, and those before them work', () => {
  const padded = (id) =>
    `id: test/n${id}\ncause: broken\ntitle: x\nerrors: [warp core breach]\n# ${'x'.repeat(900_000)}`;
  const { added, problems } = extendCatalogue(base, named([0, 1, 2, 3, 4].map(padded)));
  expect(added).toHaveLength(4);
  expect(problems.map(formatProblem)).toEqual([expect.stringMatching(/^4\.yml:1: skipped: the files before it/)]);
});

test("the built-in patterns don't use up a post's budget", () => {
  const files = filesOf(entry({ errors: [`${'abcd{...}'.repeat(10)}{x:number}`] }));
  const costly = extendCatalogue(emptyCatalogue(), files).catalogue;
  const { catalogue } = extendCatalogue(costly, filesOf(entry({ id: 'test/own', errors: ['warp core breach'] })));
  const post = Array.from({ length: 3000 }, (_, n) => (Math.sin(n * n) > 0 ? 'abcd' : 'abcd and')).join(' ');
  expect(idsOf(`${post}\nwarp core breach`, catalogue)).toEqual(['test/own']);
});

test('an example that is past a limit is a problem of its file', () => {
  const { files, post } = ATTACKS['a capture that doubles']();
  const problems = checkCatalogue(base, named([`${files[0]}examples: { match: [${post}] }`]));
  expect(problems.map(formatProblem)).toEqual([expect.stringMatching(/^0\.yml:1: .* grows to more than/)]);
});

test('aliases work within the limits, and a repeated key is refused', () => {
  const text = 'signals:\n  hot: &hot [overheating]\n  warm: *hot\n';
  expect(catalogueOf(text).data.signals.warm).toEqual(['overheating']);
  expect(() => catalogueOf(`${text}  hot: [boiling]`)).toThrow('1.yml:4: invalid YAML: the key "hot" is there twice');
});

test('loading in turns gives the same result', async () => {
  const files = filesOf(entry({ errors: ['warp core breach'] }), { signals: { hot: ['{oops}'] } });
  const [atOnce, inTurns] = [extendCatalogue(base, files), await extendCatalogueInTurns(base, files)];
  expect([inTurns.catalogue.data, inTurns.problems]).toEqual([atOnce.catalogue.data, atOnce.problems]);
});
