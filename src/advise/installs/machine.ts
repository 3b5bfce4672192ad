// What the planner needs to know of the reporter. `catalogue/shared/_installs.yml` says how to tell.

import type { Scope } from '../../rules/scope.js';

/** `uv`, `poetry` and `pixi` manage a project, and undo whatever it doesn't ask for. `uv-pip` is uv without one. */
export type Installer = 'pip' | 'uv-pip' | 'uv' | 'poetry' | 'conda' | 'pixi';
export type Shell = 'posix' | 'powershell' | 'cmd' | 'notebook';

export interface Terminal {
  installer: Installer;
  shell: Shell;
  os?: string;
  python?: string;
  /** A Python that came with the program, which a plain `pip` would miss. */
  interpreter?: string;
  inCondaEnvironment?: boolean;
}

export interface Machine extends Terminal {
  /** A column of the wheel tables, such as `linux-x86_64`. */
  platform: string;
  /** The GPU's compute capability. */
  gpu?: string;
  /** The newest CUDA that the driver supports. */
  maxCuda?: string;
  /** Any name's value, if it may be put in a command. */
  value: (name: string) => string | undefined;
  /** Whether the reporter asked for a package with this extra. */
  hasExtra: (name: string, extra: string) => boolean;
}

/** PowerShell's has "PS" before the folder. */
const CMD_PROMPT = /^(?:\(\S{1,40}\) ?)?[A-Z]:\\[^>]{0,200}>/;

export function isProject(installer: Installer): boolean {
  return installer === 'uv' || installer === 'poetry' || installer === 'pixi';
}

export function terminalOf(scope: Scope): Terminal {
  const os = valueOf(scope, 'os');
  const interpreter = valueOf(scope, 'bundled-python');
  return {
    installer: interpreter ? 'pip' : installerOf(scope),
    shell:
      os === 'windows' || interpreter ? windowsShellOf(scope) : scope.knows('in-colab-cell') ? 'notebook' : 'posix',
    os,
    python: valueOf(scope, 'python'),
    interpreter,
    inCondaEnvironment: scope.knows('conda-env'),
  };
}

export function machineOf(scope: Scope): Machine {
  const value = (name: string): string | undefined => valueOf(scope, name);
  return {
    ...terminalOf(scope),
    platform: value('wheel-platform') ?? 'linux-x86_64',
    gpu: value('compute-capability'),
    maxCuda: value('max-cuda'),
    value,
    hasExtra: (name, extra) => scope.value(`${name}.extra`)?.text === extra.replace('_', '-'),
  };
}

/** A project's tool counts wherever it shows, since a `pip install` beside it doesn't last. */
function installerOf(scope: Scope): Installer {
  const shown = scope.values('installer', 'all').map(({ text }) => text);
  if (shown.includes('uv') && scope.knows('in-uv-project')) return 'uv';
  if (shown.includes('poetry')) return 'poetry';
  if (shown.includes('pixi')) return 'pixi';
  const best = valueOf(scope, 'installer');
  return best === 'uv' ? 'uv-pip' : best === 'conda' ? 'conda' : 'pip';
}

function windowsShellOf({ report }: Scope): Shell {
  return report.lines.some(({ text }) => CMD_PROMPT.test(text)) ? 'cmd' : 'powershell';
}

function valueOf(scope: Scope, name: string): string | undefined {
  const value = scope.value(name);
  return value?.safe ? value.text : undefined;
}
