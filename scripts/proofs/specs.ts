// Turns an advised `pip install` into the same versions from conda-forge.

import { requirementsOf } from '../../src/advise/commands/pip-lines.js';
import { admits } from '../../src/advise/installs/requirement.js';

const CONDA_NAMES: Record<string, string> = {
  torch: 'pytorch',
  'ml-dtypes': 'ml_dtypes',
  'huggingface-hub': 'huggingface_hub',
};
/** `+cu124` names a wheel, and conda has only the release. */
const BUILD_SUFFIX = /(?<=\d)\+[a-z][\w.]*/g;

/**
 * As with pip, a package that is in its range already stays, unless the command upgrades it. So do the `held` packages
 * that the command doesn't name: otherwise the solver could mend what the advice missed.
 */
export function specsFor(command: string, installed: ReadonlyMap<string, string>, held: readonly string[]): string[] {
  const specs = new Map(held.flatMap((name) => (installed.has(name) ? [[name, `==${installed.get(name)}`]] : [])));
  const upgrades = /\s--upgrade\s/.test(command);
  for (const wanted of requirementsOf(command.replace(BUILD_SUFFIX, ''))) {
    const name = CONDA_NAMES[wanted.name] ?? wanted.name;
    const version = installed.get(name);
    if (version === undefined || !admits(wanted, version)) specs.set(name, wanted.range);
    else specs.set(name, upgrades ? [`>${version}`, wanted.range].filter(Boolean).join(',') : `==${version}`);
  }
  return [...specs].map(([name, range]) => name + range);
}
