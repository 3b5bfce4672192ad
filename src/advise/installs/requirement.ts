// A package with a range of its releases, as pip writes it: `jax[cuda12]>=0.6`.

import { isRange, satisfies } from '../../read/environment/compare.js';
import { normaliseName } from '../../read/environment/names.js';

export interface Requirement {
  /** Normalised. */
  name: string;
  /** The name as it is written, with its extra. */
  label: string;
  /** Empty for any release. */
  range: string;
}

const REQUIREMENT = /^(([a-z0-9][\w.-]*)(?:\[[\w,-]*\])?)([<>=~!@][\w.*+,<>=~!^ -]*)?$/i;

export function parseRequirement(text: string): Requirement | undefined {
  const [, label, name, written = ''] = REQUIREMENT.exec(text) ?? [];
  if (!label || !name) return undefined;
  // npm writes the range after an at sign.
  const range = written.replace(/^@/, '');
  return { name: normaliseName(name), label, range: isRange(range) ? range : '' };
}

export function requirement(name: string, range = '', extra?: string): Requirement {
  return { name, label: extra ? `${name}[${extra}]` : name, range };
}

export function admits({ range }: Pick<Requirement, 'range'>, version: string): boolean {
  return range === '' || satisfies(version, range) === true;
}

export function hasUpperBound(range: string): boolean {
  return range !== '' && satisfies('9999', range) !== true;
}

/** As an argument for any shell. */
export function asArgument({ label, range }: Pick<Requirement, 'label' | 'range'>): string {
  const text = label + range;
  return /^[\w.=+-]+$/.test(text) ? text : `"${text}"`;
}
