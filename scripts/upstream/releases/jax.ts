import { compareVersions } from '../../../src/read/environment/compare.js';
import type { Checkout } from '../checkout.js';
import { classifiedPythons, needed, type Rows, type Source } from './source.js';

const FIRST = '0.2.0';

export const JAX: Source = {
  repository: 'jax-ml/jax',
  table: 'jax-release',
  file: 'jax-release.yml',
  read,
  published: {
    // The changelog announces these wheels, and the classifiers came later.
    '>=0.4.17 <0.4.26': { 'python-max': '3.12' },
    '>=0.4.34 <0.4.36': { 'python-max': '3.13' },
    '0.7.1': { 'python-max': '3.14' },
    // The tag names a jaxlib 0.3.18, which was never released.
    '0.3.18': { jaxlib: '0.3.15' },
    // The package accepts an older jaxlib than the tag does.
    '0.4.35': { 'min-jaxlib': '0.4.34' },
  },
};

function read(checkout: Checkout): Rows {
  const yanked = yankedReleases(checkout.read('HEAD', 'CHANGELOG.md'));
  const tags = [...checkout.refs(/^refs\/tags\/jax-v([\d.]+)$/)].filter(([tag]) => compareVersions(tag, FIRST) >= 0);
  return Object.fromEntries(
    tags.map(([release, tag]) => [
      release,
      { ...rowAt(checkout, tag), ...(yanked.includes(release) && { yanked: 'yes' }) },
    ]),
  );
}

function rowAt(checkout: Checkout, tag: string): Rows[string] {
  const jax = checkout.read(tag, 'setup.py', 'jax/version.py', 'jax/lib/__init__.py');
  const newestPython = classifiedPythons(checkout.read(tag, 'jaxlib/setup.py', 'build/setup.py')).at(-1);
  // The oldest releases write it as a tuple.
  const oldestJaxlib = needed(/^_minimum_jaxlib_version = \W(\d[\d., ]+)/m, jax, tag).replaceAll(', ', '.');
  return {
    'python-min': needed(/python_requires=\W>=([\d.]+)/, jax, tag),
    ...(newestPython && { 'python-max': newestPython }),
    'min-jaxlib': oldestJaxlib,
    jaxlib: /^_current_jaxlib_version = \W([\d.]+)/m.exec(jax)?.[1] ?? oldestJaxlib,
  };
}

function yankedReleases(changelog: string): string[] {
  return changelog
    .split(/^## /m)
    .flatMap((section) => (/release was yanked/i.test(section) && /^jax ([\d.]+)/i.exec(section)?.[1]) || []);
}
