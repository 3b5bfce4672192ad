import { MACHINE_VERSIONS } from '../names.js';

/**
 * Matches names that are written together with the versions after them: one each ("CUDA/cuDNN 11.8/8.6"), one for all
 * ("jax/jaxlib 0.4.27") or all for one ("jaxlib 0.1.58/0.1.59").
 */
export function pairUp(names: readonly string[], versions: readonly string[]): [name: string, version: string][] {
  const [name, version] = [names[0], versions[0]];
  if (name === undefined || version === undefined) return [];
  if (names.length === 1) return versions.map((each) => [name, each]);
  if (versions.length > 1)
    return names.slice(0, versions.length).map((each, index) => [each, versions[index] ?? version]);
  // Packages can be released in step, but the machine's parts never share a number.
  return MACHINE_VERSIONS.includes(name) ? [[name, version]] : names.map((each) => [each, version]);
}
