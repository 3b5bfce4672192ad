// Entries write commands for pip. This keeps one within the reporter's Python and the repository's pins, and puts it
// in their installer's words.

import type { Catalogue } from '../../catalogue/catalogue.js';
import { type Installer, isProject, type Terminal } from '../installs/machine.js';
import { breaksPin, ownInstall, pinOf, withPin } from '../installs/pins.js';
import { runsOnPython } from '../installs/releases.js';
import type { InstallPolicy } from '../types.js';
import { installCommands } from './installers.js';
import { changeOf, requirementsOf } from './pip-lines.js';

type Rule = readonly [RegExp, string];

const UNINSTALL = /\b(?:pip3?|conda|mamba) (?:uninstall|remove)\b/;
const START = String.raw`(^|&& |\$\(|^(?:\w+=\S+ )+)`;
const PIP = String.raw`${START}(?:python3? -m )?pip3? `;
const PYTHON = new RegExp(String.raw`${START}python3? `, 'g');

const UV_PIP: Rule[] = [
  [new RegExp(`${PIP}uninstall (?:-y |--yes )?`, 'g'), '$1uv pip uninstall '],
  [new RegExp(`${PIP}(?=(?:install|list|show|check|freeze)\\b)`, 'g'), '$1uv pip '],
  [/(^uv pip uninstall .*) -y$/, '$1'],
];

const RULES: Partial<Record<Installer, Rule[]>> = {
  'uv-pip': UV_PIP,
  uv: [...UV_PIP, [PYTHON, '$1uv run python ']],
  poetry: [
    [new RegExp(PIP, 'g'), '$1poetry run pip '],
    [PYTHON, '$1poetry run python '],
  ],
  pixi: [
    [/^pip3? (?:list|freeze|check|show .*)(?= \||$)/, 'pixi list'],
    [/^conda install (?:-c conda-forge )?(.*?)(?: -c conda-forge)?$/, 'pixi add $1'],
    [PYTHON, '$1pixi run python '],
  ],
};

/** The command as a repository with pins would give it, or undefined if it would break them or can't work. */
export function withinLimits(
  command: string,
  python: string | undefined,
  policy: InstallPolicy,
  catalogue: Catalogue,
): string | undefined {
  const requirements = requirementsOf(command);
  if (requirements.some((wanted) => !runsOnPython(wanted, python, catalogue) || breaksPin(wanted, policy, catalogue))) {
    return undefined;
  }
  const install = ownInstall(requirements, policy, catalogue);
  if (install)
    return [...command.split('\n').filter((line) => UNINSTALL.test(line) && !line.includes('&&')), install].join('\n');

  return requirements
    .filter(({ name }) => pinOf(name, policy, catalogue))
    .reduce<string | undefined>((result, wanted) => {
      const pinned = withPin(wanted, policy, catalogue);
      if (!pinned || !/\bpip3? install\b/.test(command)) return undefined;
      return result?.replace(wholeToken(wanted.token), () => `"${pinned.label}${pinned.range}"`);
    }, command);
}

export function forInstaller(line: string, terminal: Terminal): string[] {
  const { installer } = terminal;
  const change = isProject(installer) ? changeOf(line) : undefined;
  if (change && !(installer === 'pixi' && change.source)) return installCommands(change, terminal);

  const removed = isProject(installer) && /^pip3? uninstall (?:-y |--yes )?([\w. -]+?)(?: -y)?$/.exec(line)?.[1];
  // Each of these stops at a package that the project doesn't have.
  if (removed)
    return removed.split(' ').map((name) => `${installer} remove ${installer === 'pixi' ? '--pypi ' : ''}${name}`);
  return [
    (RULES[installer] ?? []).reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), line),
  ];
}

/** The token as an argument of an install, and not of an uninstall before it. */
function wholeToken(token: string): RegExp {
  return new RegExp(String.raw`(?<=\binstall\b.*\s)${token.replace(/[^\w\s]/g, '\\$&')}(?!\S)`);
}
