import { builtInCatalogue } from '../../../src/catalogue/built-in.js';
import { extendCatalogue } from '../../../src/catalogue/load/extend.js';
import { withPackage } from '../../../src/catalogue/vocabulary.js';
import { readReport } from '../../../src/read/report.js';

const text = `
packages:
  vite: []
  '@acme/core': []
  myapp: [my app]
  node: [node.js]
  java: []
  vue: { numbers: [2-3, 2-3.0-9] }
  vscode: { spellings: [VS Code], patterns: ['Version: {:version} {...} Commit:'] }
`;
const { vocabulary } = extendCatalogue(builtInCatalogue(), [{ path: 'packages.yml', text }]).catalogue;

export function environmentOf(body, title, own) {
  return readReport([{ title, body }], own ? withPackage(vocabulary, own) : vocabulary).environment;
}

/** Such as "jax 0.4.1, jaxlib 0.4.2 required": an installed version has no role after it. */
export function versionsIn(body, own) {
  const facts = environmentOf(body, undefined, own).versions.map(({ name, version, role }) =>
    role === 'installed' ? `${name} ${version}` : `${name} ${version} ${role}`,
  );
  return [...new Set(facts)].join(', ');
}

export function traitIn(body, name) {
  const values = environmentOf(body)
    .traitsNamed(name)
    .map(({ value }) => value);
  return [...new Set(values)].join(', ');
}
