// Whether the reporter has already run an install that we would give them, however they spelt it.

import type { Report } from '../../read/report.js';
import type { Line } from '../../read/text/types.js';
import type { Scope } from '../../rules/scope.js';
import { cached } from '../../support/caching.js';
import { requirementsOf } from '../commands/pip-lines.js';
import { admits, hasUpperBound, type Requirement } from '../installs/requirement.js';
import { attemptsIn, isStated, MAX_LINE_LENGTH } from './attempts.js';

interface Install {
  requirements: readonly Requirement[];
  upgrades: boolean;
  /** The options and the indexes that decide which files it gets. */
  options: string[];
}

const MAX_INSTALLS = 50;
/** In a sentence, a command ends with its code span or its clause. */
const COMMAND = /\bpip3? install (?:(?![.,;:](?: |$)| (?:and|but|then|or|&&) )[^`])+/g;
const BEFORE_A_COMMAND = /^(?:RUN |sudo |uv |\S*python[\d.]*(?:\.exe)? -m |[`!%])*$/;
const OPTIONS = /--force-reinstall|--no-build-isolation|--no-cache|https?:\/\/[^\s"']*\w/g;

const installLists = new WeakMap<Report, Install[]>();

/** Every line must be an install that they ran, since anything else in the command may be what helps. */
export function wasRun(command: string, scope: Scope): boolean {
  const theirs = cached(installLists, scope.report, installsIn);
  return command.split('\n').every((line) => {
    const [ours] = line.match(COMMAND)?.map(installOf) ?? [];
    return (
      ours !== undefined &&
      ours.requirements.length > 0 &&
      !ours.requirements.some((wanted) => isUndone(wanted, scope)) &&
      theirs.some((install) => repeats(ours, install))
    );
  });
}

function installsIn(report: Report): Install[] {
  const attempted = new Set(attemptsIn(report).map(({ line }) => line));
  const printed = new Set(report.failures.all.flatMap(({ lines }) => lines));
  const isTheirs = (line: Line, column: number): boolean =>
    attempted.has(line) ||
    (!printed.has(line) && (BEFORE_A_COMMAND.test(line.text.slice(0, column)) || isStated(line, column)));
  return report.lines
    .filter(({ text }) => text.length <= MAX_LINE_LENGTH && /pip3? install /.test(text))
    .slice(0, MAX_INSTALLS)
    .flatMap((line) => [...line.text.matchAll(COMMAND)].filter(({ index }) => isTheirs(line, index)))
    .map(([command]) => installOf(command));
}

function installOf(command: string): Install {
  return {
    requirements: requirementsOf(command),
    upgrades: / (?:-U|--upgrade)\b/.test(command),
    options: command.match(OPTIONS) ?? [],
  };
}

/** A later install may have undone theirs, and the versions then show it. */
function isUndone(wanted: Requirement, scope: Scope): boolean {
  const installed = scope.value(wanted.name)?.text;
  return installed !== undefined && !admits(wanted, installed);
}

function repeats(ours: Install, theirs: Install): boolean {
  const spelling = ({ label }: Requirement): string => label.toLowerCase().replaceAll('_', '-');
  const getsTheSame = (wanted: Requirement, had: Requirement): boolean => {
    if (had.range === '' && theirs.upgrades) return !hasUpperBound(wanted.range);
    // The point of an install with an extra is the extra, with or without an upgrade.
    return had.range === wanted.range && (theirs.upgrades || !ours.upgrades || wanted.label.includes('['));
  };
  return (
    ours.options.every((option) => theirs.options.includes(option)) &&
    ours.requirements.every((wanted) =>
      theirs.requirements.some((had) => spelling(had) === spelling(wanted) && getsTheSame(wanted, had)),
    )
  );
}
