// All that we say besides a diagnosis. Logins are shown as code, so that nobody is pinged.

import { distance } from 'fastest-levenshtein';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { formatProblem } from '../../catalogue/load/yaml.js';
import type { Problem } from '../../catalogue/types.js';
import { code, fence } from '../../support/safe-markdown.js';
import { KEYWORDS } from '../commands/parse.js';

const MAX_SUGGESTIONS = 3;
const MAX_PROBLEMS = 10;
const MAX_PROBLEM_LENGTH = 300;

export const NO_LONGER_MATCHES =
  'This report has changed and no longer matches a known problem, so the automatic diagnosis is withdrawn.';
export const WITHDRAWN = 'A maintainer withdrew this automatic diagnosis.';
export const WITHDRAWN_ABOVE = 'A maintainer withdrew the automatic diagnosis of this report. Please disregard it.';
export const NOTHING_TO_WITHDRAW = 'There is no automatic diagnosis here to withdraw.';
export const WITHHELD =
  'The only known problem that matches this report is one that a maintainer has ruled out. ' +
  'If the error changes, post the new output.';
export const NEEDS_TRIAGE =
  'That command needs triage rights in this repository. Anyone can use `/diagnose` and `/diagnose help`.';
export const UNKNOWN_COMMAND = 'That is not a command that this bot knows.';
export const LAST_ANSWER = '<sub>This is the last automatic answer to your commands in this thread.</sub>';
export const BROKEN_CONFIG = "Automatic diagnosis is paused until this repository's configuration is fixed.";
export const NOTHING_TO_DRAFT =
  "There is nothing to draft: the author's posts show no error that the catalogue doesn't already cover.";

export function paragraphs(...parts: (string | undefined)[]): string {
  return parts.flatMap((part) => part?.trim() ?? []).join('\n\n');
}

export function helpText(trigger: string | undefined, maxAnswers: number): string {
  const table = [
    '| Command | Who | What it does |',
    '|---|---|---|',
    "| `/diagnose` | anyone | Diagnoses the output that you posted here, or the author's if you posted none |",
    '| `/diagnose help` | anyone | Shows this table |',
    '| `/diagnose <entry-id>` | triagers | Posts that entry, or the advice for that cause |',
    "| `/diagnose @user` | triagers | Diagnoses that person's posts |",
    '| `/diagnose wrong` | triagers | Withdraws the diagnosis and its labels |',
    "| `/diagnose remember` | triagers | Gives the answer on the lines below to every report of this issue's error |",
    '| `/diagnose forget` | triagers | Stops giving that answer |',
    '| `/diagnose draft` | triagers | Drafts a catalogue entry from this issue |',
  ];
  return paragraphs(
    'This bot compares errors and versions with a catalogue of known problems. Start a line with a command:',
    table.join('\n'),
    `Without triage rights, you get ${maxAnswers} answers in a thread.` +
      (trigger ? ` Triagers can also apply the ${code(trigger)} label.` : ''),
  );
}

export function readFrom(login: string): string {
  return `From the comments of ${code(login)}:`;
}

export function nothingFrom(login: string): string {
  return `${code(login)} has posted no output or versions in this thread, so there is nothing to diagnose.`;
}

export function unknownEntry(typed: string, catalogue: Catalogue): string {
  const names = [...catalogue.entries.map(({ id }) => id), ...Object.keys(catalogue.data.causes), ...KEYWORDS];
  const ranked = names.map((name) => ({ name, gap: gapBetween(typed, name) })).sort((a, b) => a.gap - b.gap);
  const least = ranked[0]?.gap ?? 0;
  const nearest = ranked.filter(({ gap }) => gap <= 2 * least).slice(0, MAX_SUGGESTIONS);
  return paragraphs(
    `There is no entry ${code(typed)}. Did you mean:`,
    nearest.map(({ name }) => `- ${code(`/diagnose ${name}`)}`).join('\n'),
  );
}

export function problemsNote(problems: readonly Problem[]): string | undefined {
  if (problems.length === 0) return undefined;
  const lines = problems.slice(0, MAX_PROBLEMS).map((problem) => formatProblem(problem).slice(0, MAX_PROBLEM_LENGTH));
  if (problems.length > MAX_PROBLEMS) lines.push(`and ${problems.length - MAX_PROBLEMS} more`);
  return paragraphs("**Problems in this repository's dejabug files**", fence(lines.join('\n')));
}

/** People leave out the pack, or remember only a part of the name. */
function gapBetween(typed: string, name: string): number {
  const withoutPack = name.slice(name.indexOf('/') + 1);
  return Math.min(distance(typed, name), distance(typed, withoutPack), name.includes(typed) ? 1 : Infinity);
}
