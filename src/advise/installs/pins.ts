// Keeps advice within the versions that a repository pins.

import type { Catalogue } from '../../catalogue/catalogue.js';
import { rangesIntersect } from '../../read/environment/compare.js';
import { normaliseName } from '../../read/environment/names.js';
import type { InstallPolicy } from '../types.js';
import { familyOf } from './releases.js';
import type { Requirement } from './requirement.js';

/** A package's own pin, or that of a package that is released with it. */
export function pinOf(name: string, { pins = {} }: InstallPolicy, catalogue: Catalogue): string | undefined {
  const ranges = new Map(Object.entries(pins).map(([pinned, range]) => [normaliseName(pinned), range]));
  if (ranges.size === 0) return undefined;
  return [name, ...familyOf(name, catalogue)].map((member) => ranges.get(member)).find(Boolean);
}

export function breaksPin({ name, range }: Requirement, policy: InstallPolicy, catalogue: Catalogue): boolean {
  const pin = pinOf(name, policy, catalogue);
  return pin !== undefined && range !== '' && !rangesIntersect(range, pin);
}

/** The repository's own install command, if it takes the place of an install of these. */
export function ownInstall(
  requirements: readonly Requirement[],
  policy: InstallPolicy,
  catalogue: Catalogue,
): string | undefined {
  const applies =
    Object.keys(policy.pins ?? {}).length > 0
      ? requirements.some(({ name }) => pinOf(name, policy, catalogue))
      : requirements.length > 0 && requirements.every(({ range }) => range === '');
  return applies ? policy.install : undefined;
}

/** Undefined if pip has no way to write the pin. */
export function withPin(wanted: Requirement, policy: InstallPolicy, catalogue: Catalogue): Requirement | undefined {
  const pin = pinOf(wanted.name, policy, catalogue);
  if (pin === undefined) return wanted;
  const specifier = asSpecifier(pin);
  return specifier === undefined
    ? undefined
    : { ...wanted, range: [wanted.range, specifier].filter(Boolean).join(',') };
}

function asSpecifier(range: string): string | undefined {
  const parts = range
    .replace(/([<>=~!])\s+/g, '$1')
    .trim()
    .split(/[\s,]+/);
  const specifiers = parts.map((part) => {
    const [, operator = '', version] = /^([<>]=?|[=~!]=|=|)(\d[\d.]*\d|\d)(?:\.[*x])?$/.exec(part) ?? [];
    if (version === undefined) return undefined;
    if (!['', '=', '=='].includes(operator)) return operator + version;
    return `==${version}${version.split('.').length < 3 ? '.*' : ''}`;
  });
  return specifiers.includes(undefined) ? undefined : specifiers.join(',');
}
