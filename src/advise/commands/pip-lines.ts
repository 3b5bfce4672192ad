// Reads the installs in a command that an entry wrote out.

import { memo } from '../../support/caching.js';
import type { Change } from '../installs/change.js';
import { parseRequirement, type Requirement } from '../installs/requirement.js';

/** A requirement, and the argument that it was read from. */
export interface Argument extends Requirement {
  token: string;
}

const INSTALL =
  /^(?:(?:\w+=\S+|uv|\S*python[\d.]*(?:\.exe)? -m|poetry run)\s+)*(?:pip3?|conda|mamba|micromamba|npm) install\s(.*)/;
const PIP_INSTALL = /^(?:python3? -m )?pip3? install /;
const TAKES_A_VALUE =
  /^(?:-[cfinrep]|--(?:extra-)?index-url|--find-links|--channel|--name|--(?:no|only)-binary|--[a-z]+-package)$/;
const INDEX_OPTION = /^(?:-i|--(?:extra-)?index-url)$/;
/** Options that a project's tool has its own way of doing, or no need of. */
const UNDERSTOOD = /^(?:-U|--upgrade|--force-reinstall|--no-deps|--no-cache-dir|--no-build-isolation)$/;

export const requirementsOf = memo((command): readonly Argument[] =>
  command.split(/\n|&&/).flatMap((line) => {
    const tokens = tokensOf(line);
    return tokens.flatMap((token, index) => {
      const wanted = TAKES_A_VALUE.test(tokens[index - 1] ?? '') ? undefined : parseRequirement(unquoted(token));
      return wanted ? { ...wanted, token } : [];
    });
  }),
);

/** What a `pip install` does, if a project can record all of it. */
export function changeOf(line: string): Change | undefined {
  if (!PIP_INSTALL.test(line)) return undefined;
  const tokens = tokensOf(line);
  const add = requirementsOf(line);
  const indexAt = tokens.findIndex((token) => INDEX_OPTION.test(token));
  const url = indexAt < 0 ? undefined : unquoted(tokens[indexAt + 1] ?? '');
  const isRead = (token: string, index: number): boolean =>
    UNDERSTOOD.test(token) ||
    (indexAt >= 0 && (index === indexAt || index === indexAt + 1)) ||
    add.some((wanted) => wanted.token === token && wanted.label + wanted.range === unquoted(token));
  if (add.length === 0 || !tokens.every(isRead) || (url !== undefined && !/^https?:\/\/[\w./:-]+$/.test(url)))
    return undefined;
  // An extra index doesn't say which of several packages it has.
  if (tokens[indexAt] === '--extra-index-url' && add.length > 1) return undefined;

  const names = add.map(({ name }) => name);
  return {
    add: [...add],
    upgrade: tokens.includes('-U') || tokens.includes('--upgrade'),
    reinstall: tokens.includes('--force-reinstall') ? names : [],
    compiles: tokens.includes('--no-build-isolation'),
    source: url === undefined ? undefined : { name: sourceName(url), url, packages: names },
  };
}

/** `https://download.pytorch.org/whl/cu128` is `pytorch-cu128`. */
function sourceName(url: string): string {
  const [host = '', ...path] = url.split('/').slice(2).filter(Boolean);
  return [host.split('.').at(-2) ?? host, ...path.slice(-1)].join('-').replace(/[^\w.-]/g, '-');
}

function tokensOf(line: string): string[] {
  return INSTALL.exec(line.trim())?.[1]?.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
}

function unquoted(token: string): string {
  return token.replace(/^["']|["']$/g, '');
}
