// Chooses the workarounds that fit a reporter.

import type { Workaround } from '../catalogue/types.js';
import type { Scope } from '../rules/scope.js';
import { inDialect } from './installs/dialects.js';
import { runsOnPython, withinPins } from './installs/requirements.js';
import type { FilledWorkaround, InstallPolicy } from './types.js';

const MAX_WORKAROUNDS = 3;
const ALTERNATIVE = /^(?:Or|Otherwise),? (\[?[a-z])/;

export function chooseWorkarounds(
  workarounds: readonly Workaround[],
  scope: Scope,
  policy?: InstallPolicy,
): FilledWorkaround[] {
  const noRoot = scope.value('no-root')?.text === 'true';
  const ordered = [...workarounds.filter(({ root }) => !root), ...workarounds.filter(({ root }) => root && !noRoot)];
  const chosen: FilledWorkaround[] = [];
  for (const workaround of ordered) {
    const filled = fillWorkaround(workaround, scope, policy);
    // Two of our commands can become the same one of the project's.
    if (filled && !chosen.some(({ run }) => run !== undefined && run === filled.run)) chosen.push(filled);
    if (chosen.length === MAX_WORKAROUNDS) break;
  }
  return chosen.map((filled, index) => (index === 0 ? asFirst(filled) : filled));
}

/** An alternative comes first when those before it don't fit, and then has nothing to be an alternative to. */
function asFirst(filled: FilledWorkaround): FilledWorkaround {
  return { ...filled, text: filled.text.replace(ALTERNATIVE, (_, start: string) => start.toUpperCase()) };
}

/** A command as this reporter can paste it, or undefined if it is not for them. */
export function commandFor(template: string, scope: Scope, policy: InstallPolicy = {}): string | undefined {
  const filled = scope.fill(template);
  if (!filled?.safe) return undefined;
  const python = scope.value('python')?.text;
  if (python && !runsOnPython(filled.text, python, scope.catalogue)) return undefined;
  const command = withinPins(filled.text.trim(), policy, scope.catalogue);
  if (command === undefined || (policy.install && command.endsWith(policy.install))) return command;
  return inDialect(command, scope.value('installer')?.text, scope.value('os')?.text);
}

function fillWorkaround(workaround: Workaround, scope: Scope, policy?: InstallPolicy): FilledWorkaround | undefined {
  const text = scope.applies(workaround) ? scope.fill(workaround.text)?.markdown : undefined;
  if (text === undefined) return undefined;
  if (workaround.run === undefined) return { text };
  const run = commandFor(workaround.run, scope, policy);
  return run === undefined ? undefined : { text, run };
}
