import { readEnvironment } from '../../../src/read/environment/read.js';
import { readLines } from '../../../src/read/text/read.js';

const NAMES = ['jax', 'jaxlib', 'numpy', 'torch', 'tensorflow', 'flax', 'ml-dtypes', 'vite', '@acme/core', 'myapp'];
const vocabulary = new Map([
  ...NAMES.map((name) => [name, name]),
  ['pytorch', 'torch'],
  ['tf', 'tensorflow'],
  ['my app', 'myapp'],
]);

export function environmentOf(body, title) {
  return readEnvironment(readLines([{ title, body }]), vocabulary);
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
