import { expect, test } from 'vitest';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';
import { readReport } from '../../src/read/report.js';
import { Scope } from '../../src/rules/scope.js';

const builtIn = builtInCatalogue();
const PLUGIN_CONFLICT = 'jax/plugin-versions-conflict';

function scopeOf(post, catalogue = builtIn) {
  return Scope.of(readReport([post], catalogue.vocabulary), catalogue);
}

test('never rules out an entry whose condition holds', () => {
  const entries = builtIn.index.versionsOnly;
  const held = new Set();
  for (const example of entries.flatMap(({ examples }) => [...examples.match, ...examples.nearMiss])) {
    const scope = scopeOf(example);
    for (const entry of entries) {
      if (!scope.with({ cases: entry.let, otherError: () => false }).holds(entry.when)) continue;
      expect(scope.mayHold(entry), entry.id).toBe(true);
      held.add(entry);
    }
  }
  expect(held.size).toBe(entries.length);
});

test('rules out an entry whose packages the post does not name', () => {
  expect(scopeOf({ body: 'numpy 2.1.0' }).mayHold(builtIn.entry(PLUGIN_CONFLICT))).toBe(false);
});

test("follows a repository's own value of a name", () => {
  const body = 'jax-cuda12-plugin==0.4.30';
  const { catalogue } = extendCatalogue(builtIn, [{ path: 'values.yml', text: "values: { jaxlib: '0.4.31' }" }]);
  expect(scopeOf({ body }).mayHold(builtIn.entry(PLUGIN_CONFLICT))).toBe(false);
  expect(scopeOf({ body }, catalogue).mayHold(catalogue.entry(PLUGIN_CONFLICT))).toBe(true);
});
