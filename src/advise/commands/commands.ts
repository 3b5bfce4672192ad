// A workaround's goal and command, as this reporter can paste them.

import type { Goal } from '../../catalogue/types.js';
import type { Scope } from '../../rules/scope.js';
import { own } from '../../support/own.js';
import { isProject, machineOf, type Terminal, terminalOf } from '../installs/machine.js';
import { ownInstall } from '../installs/pins.js';
import { fillGoal, planInstall } from '../installs/plan.js';
import type { InstallPolicy } from '../types.js';
import { installCommands } from './installers.js';
import { forShell } from './shells.js';
import { forInstaller, withinLimits } from './written.js';

export interface Commands {
  run: string;
  /** Sentences to follow the workaround's own. */
  notes: string[];
}

interface Lines {
  lines: string[];
  notes?: string[];
  /** The repository's own command, which is given as it is. */
  verbatim?: boolean;
}

/** `done` if the reporter's versions meet the goal already; undefined if it is not for them. */
export function commandsFor(
  { install, run }: { install?: Goal; run?: string },
  scope: Scope,
  policy: InstallPolicy = {},
): Commands | 'done' | undefined {
  const terminal = terminalOf(scope);
  const planned = install && linesOfGoal(install, scope, policy);
  if (install && planned === undefined) return undefined;
  if (planned === 'done' && run === undefined) return 'done';
  const written = run === undefined ? [] : linesOfRun(run, scope, policy, terminal);

  const parts = [...(planned === undefined || planned === 'done' ? [] : [planned]), ...written];
  const texts = parts.map((part) => part && (part.verbatim ? part.lines.join('\n') : forShell(part.lines, terminal)));
  if (texts.includes(undefined)) return undefined;
  return { run: texts.join('\n'), notes: parts.flatMap((part) => part?.notes ?? []) };
}

function linesOfGoal(goal: Goal, scope: Scope, policy: InstallPolicy): Lines | 'done' | undefined {
  const { catalogue } = scope;
  const filled = fillGoal(goal, scope);
  if (!filled) return undefined;
  const machine = machineOf(scope);
  const plan = planInstall(filled, { machine, policy, catalogue });
  if (plan === undefined || plan === 'done') return plan;

  const install = plan.change.environment ? undefined : ownInstall(filled.requirements, policy, catalogue);
  if (install) return { lines: [install], verbatim: true };
  const { change } = plan;
  const notes = [...plan.notes, scope.value('where-to-install')?.markdown ?? []].flat();
  const lasts = isProject(machine.installer) && change.source && machine.installer !== 'pixi';
  return {
    lines: installCommands(change, machine),
    notes: lasts ? [...notes, "It goes into `pyproject.toml`, so that the project's next run keeps it."] : notes,
  };
}

function linesOfRun(run: string, scope: Scope, policy: InstallPolicy, terminal: Terminal): (Lines | undefined)[] {
  const lines = withValuesOpened(run, scope);
  const goalOf = (line: string): Goal | undefined => own(scope.catalogue.data.goals, nameIn(line));
  if (!lines.some(goalOf)) return [linesOfText(run, scope, policy, terminal)];
  return lines.map((line) => {
    const goal = goalOf(line);
    const planned = goal && linesOfGoal(goal, scope, policy);
    // Its author asked for the command, so it is given even if the versions look right.
    return goal && planned !== 'done' ? planned : linesOfText(line, scope, policy, terminal);
  });
}

function linesOfText(template: string, scope: Scope, policy: InstallPolicy, terminal: Terminal): Lines | undefined {
  const filled = scope.fill(template);
  if (!filled?.safe) return undefined;
  const command = withinLimits(filled.text.trim(), scope.value('python')?.text, policy, scope.catalogue);
  if (command === undefined) return undefined;
  if (policy.install && command.endsWith(policy.install)) return { lines: [command], verbatim: true };
  return { lines: command.split('\n').flatMap((line) => forInstaller(line, terminal)) };
}

/** A shared value that fills a line may itself have a line that names a goal. */
function withValuesOpened(template: string, scope: Scope, opened: readonly string[] = []): string[] {
  const { goals, values } = scope.catalogue.data;
  return template
    .trim()
    .split('\n')
    .flatMap((line) => {
      const name = nameIn(line);
      const cases = own(goals, name) || opened.includes(name) ? undefined : own(values, name);
      const chosen = cases?.find((item) => scope.applies(item) && scope.fill(item.text));
      return chosen ? withValuesOpened(chosen.text, scope, [...opened, name]) : line;
    });
}

function nameIn(line: string): string {
  return /^\{([\w-]+)\}$/.exec(line)?.[1] ?? '';
}
