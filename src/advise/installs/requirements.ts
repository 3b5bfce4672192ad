// Reads what an install command would install, to keep advice within the reporter's Python and the project's pins.

import type { Catalogue } from '../../catalogue/catalogue.js';
import type { Table } from '../../catalogue/types.js';
import { isRange, rangesIntersect, satisfies } from '../../read/environment/compare.js';
import { normaliseName } from '../../read/environment/names.js';
import { rowsWithin } from '../../rules/tables.js';
import { memo } from '../../support/caching.js';
import type { InstallPolicy } from '../types.js';

interface Requirement {
  /** As it is written in the command. */
  token: string;
  name: string;
  /** Empty for any release. */
  range: string;
}

const INSTALL =
  /^(?:(?:\w+=\S+|uv|\S*python[\d.]*(?:\.exe)? -m|poetry run)\s+)*(?:pip3?|conda|mamba|micromamba|npm) install\s(.*)/;
const UNINSTALL = /\b(?:pip3?|conda|mamba) (?:uninstall|remove)\b/;
const TAKES_A_VALUE = /^(?:-[cfinrep]|--(?:extra-)?index-url|--find-links|--channel|--name|--(?:no|only)-binary)$/;
const REQUIREMENT = /^["']?([a-z0-9][\w.-]*)(?:\[[^\]]*\])?([<>=~!@][^"']*)?["']?$/i;

export const requirementsOf = memo(parseRequirements);

function parseRequirements(command: string): readonly Requirement[] {
  return command.split(/\n|&&/).flatMap((line) => {
    const tokens = INSTALL.exec(line.trim())?.[1]?.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
    return tokens.flatMap((token, index) => {
      const [, name, range = ''] = (!TAKES_A_VALUE.test(tokens[index - 1] ?? '') && REQUIREMENT.exec(token)) || [];
      const bare = range.replace(/^@/, '');
      return name ? { token, name: normaliseName(name), range: isRange(bare) ? bare : '' } : [];
    });
  });
}

/** A package and those that are released with it, such as jax and jaxlib. */
export function familyOf(name: string, catalogue: Catalogue): string[] {
  return releaseTable(name, catalogue)?.releasesOf ?? [name];
}

/** False only if the tables show that no release in some requirement's range runs on this Python. */
export function runsOnPython(command: string, python: string, catalogue: Catalogue): boolean {
  return requirementsOf(command).every(({ name, range }) => {
    const table = range === '' ? undefined : releaseTable(name, catalogue);
    const admitted = table ? rowsWithin(table, range) : [];
    // An open range also admits releases newer than the table, which may support a newer Python.
    const isOpen = satisfies('9999', range) === true;
    const fits = (bound: string, version: string | undefined): boolean =>
      !version || satisfies(python, bound + version) !== false;
    return (
      admitted.length === 0 ||
      admitted.some((row) => fits('>=', row['python-min']) && (isOpen || fits('<=', row['python-max'])))
    );
  });
}

/** The command as a project with pins would give it, or undefined if it would break them. */
export function withinPins(
  command: string,
  { pins = {}, install }: InstallPolicy,
  catalogue: Catalogue,
): string | undefined {
  if (install === undefined && Object.keys(pins).length === 0) return command;
  const ranges = new Map(Object.entries(pins).map(([name, range]) => [normaliseName(name), range]));
  const requirements = requirementsOf(command);
  const pinned = requirements.flatMap((requirement) => {
    const pin = [requirement.name, ...familyOf(requirement.name, catalogue)]
      .map((name) => ranges.get(name))
      .find(Boolean);
    return pin === undefined ? [] : { ...requirement, pin };
  });
  if (pinned.some(({ range, pin }) => range !== '' && !rangesIntersect(range, pin))) return undefined;

  const isPlainInstall =
    ranges.size === 0 && requirements.length > 0 && requirements.every(({ range }) => range === '');
  if (install && (pinned.length > 0 || isPlainInstall)) {
    return [...command.split('\n').filter((line) => UNINSTALL.test(line) && !line.includes('&&')), install].join('\n');
  }
  return pinned.reduce<string | undefined>((result, { token, range, pin }) => {
    const specifier = asSpecifier(pin);
    if (specifier === undefined || !/\bpip3? install\b/.test(command)) return undefined;
    return result?.replace(wholeToken(token), () => `"${token.replace(/["']/g, '')}${range ? ',' : ''}${specifier}"`);
  }, command);
}

function releaseTable(name: string, catalogue: Catalogue): Table | undefined {
  return Object.values(catalogue.data.tables).find((table) => table.releasesOf.includes(name));
}

/** A range as pip writes it, where pip can. */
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

/** The token as an argument of an install, and not of an uninstall before it. */
function wholeToken(token: string): RegExp {
  return new RegExp(String.raw`(?<=\binstall\b.*\s)${token.replace(/[^\w\s]/g, '\\$&')}(?!\S)`);
}
