// Whether the post shows a workaround as done: in words, or in the reporter's commands and variables.

import { loosen } from '../catalogue/patterns/parse.js';
import type { Workaround } from '../catalogue/types.js';
import type { Match } from '../match/scan.js';
import type { Report } from '../read/report.js';
import type { Line } from '../read/text/types.js';
import type { Scope } from '../rules/scope.js';
import { cached } from '../support/caching.js';
import { requirementsOf } from './commands/pip-lines.js';
import { type Assignment, assignmentsOf, unsetBy } from './commands/shells.js';
import { FAILING_PACKAGE } from './failing-package.js';
import { type FilledGoal, fillGoal } from './installs/plan.js';
import { admits, type Requirement } from './installs/requirement.js';

/** A sentence about something that was tried, an item of a list of such things, or a command after a prompt. */
interface Attempt {
  line: Line;
  /** In lower case. */
  text: string;
}

const MAX_LIST_LENGTH = 12;
const MAX_LINE_LENGTH = 2000;
const PROMPT =
  /^(?:\([\w.-]{1,40}\) )?(?:[$%❯➜] |[!%](?=\w)|[\w.@-]{1,80}:\S{0,200}[$#] |(?:PS )?[A-Z]:\\[^>]{0,200}>)/;
/** A command line or a setting, which a program's message doesn't start like. */
const TYPED =
  /^`?(?:(?:sudo |export |ENV |set |\$env:|-e |- |--)?[\w.-]{2,60} ?[=:] ?\S+(?: \\|`)?$|(?:[A-Z_]{3,60}=\S* |export |os\.environ|--[a-z])|(?:sudo )?(?:python[\d.]*|docker|podman|apptainer|singularity|vllm|torchrun|accelerate|deepspeed|srun|sbatch|uv run) )/;
const LIST_ITEM = /^(?:[-*] |\d{1,2}[.)] |`?(?:pip3?|conda|mamba|uv|poetry|python3?|export|unset|sudo) )/;
const OPTION = /^--|=/;
const FIRST_PERSON = /\b(?:I|[Ww]e|[Ee]ven)\b/;
/** Before a remedy, these make it someone's advice, a wish or a denial. */
const NOT_DONE =
  /\b(?:consider|should|please|could|whether|if|how|want\w*|would|need|never|rather than|instead of|without)\b|(?:\bnot|n't) \w{0,12} ?$|^\W*(?:\d+\W+)?(?:try|set|use)\b/i;
const SENTENCE_END = /[.?!](?:\s|$)/;
const UPGRADE = String.raw`(?:upgrad|updat)\w*|latest|newest|install (?:-u|--upgrade)`;
const REINSTALL = String.raw`re-?install\w*`;
const CLEARED = /\b(?:unset\w*|clear\w*|remov\w*|empty|not set)\b/;

const attemptLists = new WeakMap<Report, Attempt[]>();

export function wasTried({ tried, install, run }: Workaround, scope: Scope): boolean {
  const { report } = scope;
  const attempts = cached(attemptLists, report, attemptsIn);
  if (tried && scope.scan.find(tried).some((match) => showsRemedy(match, attempts, scope))) return true;

  const goal = install && fillGoal(install, scope);
  const lines = (run === undefined ? undefined : scope.fill(run))?.text.trim().split('\n') ?? [];
  const isDone = (line: string): boolean => lineWasTried(line, attempts, report);
  return goal ? goalWasTried(goal, attempts, scope) && lines.every(isDone) : lines.length > 0 && lines.every(isDone);
}

function attemptsIn({ lines, statements }: Report): Attempt[] {
  const said = statements.filter(({ kind }) => kind === 'tried');
  const lists = [...new Set(said.map(({ line }) => line))].flatMap((line) => listAfter(line, lines));
  const typed = lines.filter(({ text }) => PROMPT.test(text));
  return [
    ...said,
    ...[...lists, ...typed].map((line) => ({ line, text: line.text.slice(0, MAX_LINE_LENGTH).toLowerCase() })),
  ];
}

/** "I have tried:" goes on in the items or commands below it. Anything else there is what came of trying. */
function listAfter(opening: Line, lines: readonly Line[]): Line[] {
  if (opening.kind === 'title' || !/(?::|\btried)\W{0,3}$/i.test(opening.text)) return [];
  const start = lines.indexOf(opening) + 1;
  const rest = lines.slice(start, start + MAX_LIST_LENGTH);
  const end = rest.findIndex(({ text }) => !LIST_ITEM.test(text));
  return end < 0 ? rest : rest.slice(0, end);
}

function showsRemedy(match: Match, attempts: readonly Attempt[], scope: Scope): boolean {
  const [line] = match.lines;
  if (!line || !isOfFailingPackage(match, scope)) return false;
  if (attempts.some((attempt) => attempt.line === line && loosen(attempt.text).includes(match.text))) return true;
  if (TYPED.test(line.text)) return true;
  // People tell of upgrades as the start of their trouble too.
  if (match.captures.length > 0 || !isStated(line, match.column)) return false;
  return OPTION.test(match.text) || FIRST_PERSON.test(sentenceBefore(line, match.column));
}

/** A remedy that captures a `package` must have been applied to the one that fails, not to the one that it calls. */
function isOfFailingPackage({ captures }: Match, scope: Scope): boolean {
  const named = captures.find(({ slot }) => slot.name === 'package')?.text;
  if (named === undefined) return true;
  const bare = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');
  const failing = scope.value(FAILING_PACKAGE)?.text;
  if (failing !== undefined) return bare(named).includes(bare(failing));
  return !scope.report.failures.all.some(({ text }) => bare(text.slice(0, MAX_LINE_LENGTH)).includes(bare(named)));
}

/** Whether the reporter's own sentence tells of it as a fact, and doesn't ask about it or pass on advice. */
function isStated(line: Line, column: number): boolean {
  const { kind, text } = line;
  const isQuestion = SENTENCE_END.exec(text.slice(column))?.[0].startsWith('?');
  return (kind === 'prose' || kind === 'title') && !isQuestion && !NOT_DONE.test(sentenceBefore(line, column));
}

function sentenceBefore({ text }: Line, column: number): string {
  return (
    text
      .slice(Math.max(0, column - MAX_LINE_LENGTH), column)
      .split(/(?<!^\W*\d+)[.?!]\s/)
      .at(-1) ?? ''
  );
}

function goalWasTried(
  { requirements, release, reinstall, for: device }: FilledGoal,
  attempts: readonly Attempt[],
  scope: Scope,
): boolean {
  // To have had the release says nothing of which build it was.
  if (device !== undefined) return false;
  const action = reinstall ? REINSTALL : release === 'newest' ? UPGRADE : undefined;
  return requirements.every((wanted) => {
    if (wanted.range === '') return action !== undefined && attempts.some(({ text }) => tellsOf(action, wanted, text));
    // A later install may have undone a command, and the versions then show it.
    const telling = scope.knows(wanted.name) ? attempts.filter(({ line }) => !PROMPT.test(line.text)) : attempts;
    return telling.some(({ text }) => namesRelease(wanted, text));
  });
}

function tellsOf(action: string, wanted: Requirement, text: string): boolean {
  return new RegExp(String.raw`(?:${action})[^.;]{0,40}?${spellingOf(wanted)}`).test(text);
}

/** "numpy==1.26.4", "numpy<2" and "downgrading NumPy to 1.26" all name a release below 2. */
function namesRelease(wanted: Requirement, text: string): boolean {
  const mentions = text.matchAll(
    new RegExp(
      String.raw`${spellingOf(wanted)}(?:\[\w+\])?(?: back| down)?(?: to| version| v)*[ =-]*([<>]=?)?(\d[\d.]*\d|\d)`,
      'g',
    ),
  );
  return [...mentions].some(([, operator, version = '']) =>
    operator ? wanted.range === operator + version : admits(wanted, version),
  );
}

function spellingOf({ name }: Requirement): string {
  return String.raw`\b(?:py)?${name.replaceAll('-', '[-_]')}(?![a-z_])`;
}

function lineWasTried(line: string, attempts: readonly Attempt[], report: Report): boolean {
  const [assignments, unset] = [assignmentsOf(line), unsetBy(line)];
  if (assignments.length > 0) return assignments.every((assignment) => wasSet(assignment, attempts, report));
  if (unset.length > 0)
    return attempts.some(({ text }) => text.includes(unset[0]?.toLowerCase() ?? '') && CLEARED.test(text));
  // A check is worth repeating for what its text says, but an install is not.
  const bare = (text: string): string => text.toLowerCase().replace(/["'`]/g, '');
  const command = bare(line);
  const isInstall = requirementsOf(line).length > 0;
  return (
    isInstall &&
    attempts.some(({ text }) =>
      bare(text)
        .split(command)
        .slice(1)
        .some((rest) => /^(?:$|[ ,;)]|\.(?!\d))/.test(rest)),
    )
  );
}

function wasSet({ name, value }: Assignment, attempts: readonly Attempt[], { lines }: Report): boolean {
  const setting = new RegExp(String.raw`\b${name}["'\]\x60]* ?(?:[=:, ]|to) ?["'\x60]?([\w.:=/,-]*\w)`, 'i');
  return lines.some((line) => {
    const match = line.text.includes(name) ? setting.exec(line.text) : null;
    if (!match || !isSameValue(match[1] ?? '', value)) return false;
    return TYPED.test(line.text) || isStated(line, match.index) || attempts.some((attempt) => attempt.line === line);
  });
}

function isSameValue(one: string, other: string): boolean {
  const [a, b] = [one, other].map((text) =>
    text
      .toLowerCase()
      .replace(/^true$/, '1')
      .replace(/^false$/, '0'),
  );
  return a === b || Number(a) === Number(b);
}
