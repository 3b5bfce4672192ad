// NumPy and SciPy have a row for each series. Its last patch has wheels for the most Pythons.

import { compareVersions } from '../../../src/read/environment/compare.js';
import type { Checkout } from '../checkout.js';
import { classifiedPythons, type Rows, type Source } from './source.js';

export const NUMPY = sourceOf('numpy', '1.19');
export const SCIPY: Source = {
  ...sourceOf('scipy', '1.5'),
  // A patch added these wheels, but no classifier.
  published: { '1.5': { 'python-max': '3.9' }, '1.9': { 'python-max': '3.11' }, '1.14': { 'python-max': '3.13' } },
};

function sourceOf(name: string, first: string): Source {
  const read = (checkout: Checkout): Rows => pythonsBySeries(checkout, first);
  return { repository: `${name}/${name}`, table: `${name}-release`, file: `${name}.yml`, read };
}

function pythonsBySeries(checkout: Checkout, first: string): Rows {
  const tags = [...checkout.refs(/^refs\/tags\/v(\d+\.\d+\.\d+)$/)]
    .filter(([release]) => compareVersions(release, first) >= 0)
    .sort(([a], [b]) => compareVersions(a, b));
  const lastPatches = new Map(tags.map(([release, tag]) => [release.replace(/\.\d+$/, ''), tag]));
  const rows: Rows = {};
  for (const [series, tag] of lastPatches) {
    const [oldest, ...later] = classifiedPythons(checkout.read(tag, 'setup.py', 'pyproject.toml'));
    if (oldest === undefined) throw new Error(`${tag} has no classifier for a Python`);
    rows[series] = { 'python-min': oldest, 'python-max': later.at(-1) ?? oldest };
  }
  return rows;
}
