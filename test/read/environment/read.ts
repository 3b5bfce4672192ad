import { builtInCatalogue } from '../../../src/catalogue/built-in.js';
import { extendCatalogue } from '../../../src/catalogue/load/extend.js';
import { readReport } from '../../../src/read/report.js';

const text = `packages: { vite: [], '@acme/core': [], myapp: [my app] }`;
const { vocabulary } = extendCatalogue(builtInCatalogue(), [{ path: 'packages.yml', text }]).catalogue;

export function environmentOf(body, title) {
  return readReport([{ title, body }], vocabulary).environment;
}

/** Such as "jax 0.4.1, jaxlib 0.4.2 required": an installed version has no role after it. */
export function versionsIn(body) {
  const facts = environmentOf(body).versions.map(({ name, version, role }) =>
    role === 'installed' ? `${name} ${version}` : `${name} ${version} ${role}`,
  );
  return [...new Set(facts)].join(', ');
}

export function traitIn(body, name) {
  const values = environmentOf(body).traits.flatMap((trait) => (trait.name === name ? trait.value : []));
  return [...new Set(values)].join(', ');
}
