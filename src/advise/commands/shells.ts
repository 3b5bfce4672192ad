// Entries write commands for a POSIX shell. This rewrites them for PowerShell, cmd and a notebook's cell.

import type { Terminal } from '../installs/machine.js';

export interface Assignment {
  name: string;
  value: string;
}

interface WindowsShell {
  set: (assignment: Assignment) => string;
  unset: (names: string[]) => string;
  print: (name: string) => string;
  search: string;
}

const ASSIGNMENT = String.raw`(\w+)=(?:"((?:[^"]|"(?=\S))*)"|(\S*))`;
const LEADING_ASSIGNMENTS = /^(?:\w+=[^\s"$]* )+(?=\w)/;
const LIBRARY_PATH = /\bLD_(?:LIBRARY_PATH|PRELOAD)\b/;
/** Each line of a cell that starts with `!` gets a shell of its own. */
const NEEDS_ONE_SHELL = /^(?:cd|pushd|source|\.) |\\$|<</m;

const WINDOWS: Record<'powershell' | 'cmd', WindowsShell> = {
  powershell: {
    set: ({ name, value }) => `$env:${name} = "${value}"`,
    unset: (names) => `Remove-Item ${names.map((name) => `Env:${name}`).join(', ')} -ErrorAction Ignore`,
    print: (name) => `$env:${name}`,
    search: 'Select-String',
  },
  cmd: {
    set: ({ name, value }) => `set "${name}=${value}"`,
    unset: (names) => names.map((name) => `set ${name}=`).join('\n'),
    print: (name) => `set ${name}`,
    search: 'findstr /i',
  },
};

/** Undefined if it is of no use there. */
export function forShell(lines: readonly string[], { shell, os, interpreter }: Terminal): string | undefined {
  const command = lines.join('\n');
  // Only Linux has a library path, and Colab finds the driver through it.
  if ((os === 'windows' || os === 'macos') && LIBRARY_PATH.test(command)) return undefined;
  if (shell === 'notebook' && lines.some((line) => line.startsWith('unset ') && LIBRARY_PATH.test(line)))
    return undefined;

  if (shell === 'posix') return command;
  if (shell === 'notebook')
    return NEEDS_ONE_SHELL.test(command) ? `%%bash\n${command}` : lines.flatMap(forCell).join('\n');
  return lines
    .flatMap((line) => forWindows(line, WINDOWS[shell]))
    .map((line) =>
      interpreter ? line.replace(/^(?:python|(pip))3? /, (_, pip) => `${interpreter} ${pip ? '-m pip ' : ''}`) : line,
    )
    .join('\n');
}

/** What an `export` line sets. */
export function assignmentsOf(line: string): Assignment[] {
  if (!line.startsWith('export ')) return [];
  // A value that is worked out may have quotes and spaces of its own, so it is taken whole.
  const [, name, value] = /^export (\w+)="(.*\$.*)"$/.exec(line) ?? [];
  return name && value ? [{ name, value }] : assignmentsIn(line);
}

export function unsetBy(line: string): string[] {
  return /^unset ([\w ]+)$/.exec(line)?.[1]?.split(' ') ?? [];
}

function assignmentsIn(text: string): Assignment[] {
  return [...text.matchAll(new RegExp(ASSIGNMENT, 'g'))].map(([, name = '', quoted, bare]) => ({
    name,
    value: quoted ?? bare ?? '',
  }));
}

function forWindows(line: string, { set, unset, print, search }: WindowsShell): string[] {
  const assignments = assignmentsOf(line);
  if (assignments.length > 0) return line.includes('$') ? [line] : assignments.map(set);
  if (unsetBy(line).length > 0) return [unset(unsetBy(line))];
  const leading = LEADING_ASSIGNMENTS.exec(line)?.[0] ?? '';
  const rest = line
    .slice(leading.length)
    .replace(/^printenv (\w+)$/, (_, name: string) => print(name))
    .replace(/^which (?:-a )?/, 'where.exe ')
    .replace(/\| grep (?:-[iE]+ )*/g, `| ${search} `);
  return [...assignmentsIn(leading).map(set), rest];
}

function forCell(line: string): string[] {
  const [assignments, unset] = [assignmentsOf(line), unsetBy(line)];
  if (unset.length > 0) return ['import os', ...unset.map((name) => `os.environ.pop("${name}", None)`)];
  if (assignments.length === 0) return [`${line.startsWith('pip ') ? '%' : '!'}${line}`];
  return assignments.flatMap(({ name, value }) =>
    value.includes('$') ? [`value = !echo "${value}"`, `%env ${name}={value[-1]}`] : `%env ${name}=${value}`,
  );
}
