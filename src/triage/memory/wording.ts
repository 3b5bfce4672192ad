// All that we say of other issues. A link to one is `#123`, which GitHub shows with its title and notes on its timeline.

import type { ErrorPrint } from '../../memory/fingerprint.js';
import type { KnownIssue } from '../../memory/types.js';
import { plural } from '../../support/numbers.js';
import { code, defuse, fence, joinSections } from '../../support/safe-markdown.js';
import type { Fix } from './fix.js';
import type { EarlierIssue } from './related.js';
import type { RememberedAnswer } from './remembered.js';

/** A word that only our replies to `/diagnose remember` have, so that one search finds them among any number of reports. */
export const SEARCH_KEY = 'dejabugmemo';

/** The rest of the comment needs room too. */
const MAX_ANSWER_LENGTH = 20_000;
const MAX_LISTED_REPORTS = 100;

export const ONLY_ON_ISSUES = 'An answer can be remembered only on an issue.';
export const NO_ANSWER =
  'There is no answer to remember. Write it on the lines below `/diagnose remember`, in a new comment.';
export const EDITED_SINCE =
  'This issue was edited after your command, so nothing is remembered. Check its error, and give the command again.';
export const FORGOTTEN = 'Forgotten. New reports of this error will not get that answer.';

export function willRemember({ text, generic, frames }: ErrorPrint, onRequest: boolean): string {
  return joinSections([
    '**Remembered.** Your answer will go to reports of this error, whatever their numbers and paths:',
    fence(text),
    generic && frames[0] !== undefined && `The message is a common one, so it must also come from ${code(frames[0])}.`,
    onRequest
      ? 'This repository is in `on-request` mode, so a report gets it when someone asks with `/diagnose`.'
      : 'Recent open reports that no maintainer has answered get it now.',
    `<sub>Edit your comment to change the answer. Delete it, or say \`/diagnose forget\`, to end it. Search for ${SEARCH_KEY} to list all remembered answers.</sub>`,
  ]);
}

export function notDistinctive(error: ErrorPrint | undefined): string {
  const reason = error
    ? `${code(error.text)} is what many unrelated problems end with`
    : "the author's posts show none";
  return `There is no error here that is distinctive enough to look for: ${reason}. Nothing is remembered.`;
}

export function nothingToForget(source: number | undefined): string {
  if (source === undefined) return 'No answer is remembered on this issue.';
  return `This answer comes from #${source}. Say \`/diagnose forget\` there to end it, or \`/diagnose wrong\` here to withdraw it from this issue.`;
}

/** The triager is credited in code, and so is anyone whom they mention: nobody wants a ping for every report. */
export function quotedAnswer({ text, comment }: RememberedAnswer, url: string): string {
  const credit = `${code(comment.author.login)} [wrote there](${url}):`;
  if (text.length > MAX_ANSWER_LENGTH) return `${credit} the answer is too long to repeat.`;
  const quiet = defuse(text).replace(/(`+)[^]*?\1|~~~[^]*?~~~|(?<![\w/`=:.-])@[a-z\d][\w/-]*/gi, (part) =>
    part.startsWith('@') ? code(part) : part,
  );
  const fences = quiet.match(/^ {0,3}(?:```+(?!.*`)|~~~+)/gm) ?? [];
  return joinSections([credit, fences.length % 2 === 0 ? quiet : `${quiet}\n${fences.at(-1)}`]);
}

/** `installed` is the reporter's version, if it has the fix. */
export function standing(issue: KnownIssue, fix: Fix | undefined, installed: string | undefined): string {
  if (!fix) return issue.state === 'open' ? stillOpen(issue.number) : `#${issue.number} is ${stateOf(issue)}.`;
  const fixed = closedAsFixed(issue.number, fix);
  return installed ? `${fixed} You have ${code(installed)}, so it may have come back.` : fixed;
}

/** An answer that was given while its issue was open, as it reads once that is fixed. */
export function nowFixed(answer: string, source: number, fix: Fix): string {
  return answer.replace(stillOpen(source), () => closedAsFixed(source, fix));
}

function stillOpen(number: number): string {
  return `#${number} is still open.`;
}

function closedAsFixed(number: number, { release }: Fix): string {
  return `#${number} is closed as fixed${release ? ` in ${code(release)}` : ''}.`;
}

export function fixAnnounced(source: number, { release, url }: Fix): string {
  const fix = url ? `[The fix](${url})` : 'The fix';
  return joinSections([
    `**#${source}, which this report matched, is closed as fixed.** ` +
      (release ? `${fix} is in ${code(release)}.` : `${fix} may not be in a release yet.`),
    'If the error stays once you have it, please say so here.',
  ]);
}

/** Never "duplicate of", which GitHub takes for a verdict. */
export function earlierReports(issues: readonly EarlierIssue[]): string {
  const list = (heading: string, sure: boolean): string | false => {
    const items = issues.filter((issue) => issue.sure === sure).map(earlierReport);
    return items.length > 0 && `${heading}\n\n${items.join('\n')}`;
  };
  return joinSections([
    list('**This error has been reported before:**', true),
    list('**These reports have a similar error, perhaps for another reason:**', false),
  ]);
}

function earlierReport({ issue, answerUrl, fixUrl }: EarlierIssue): string {
  const links = [answerUrl && `[a maintainer's answer](${answerUrl})`, fixUrl && `[the fix](${fixUrl})`].filter(
    Boolean,
  );
  return `- #${issue.number} (${stateOf(issue)})${links.length > 0 ? `: see ${links.join(' and ')}` : ''}`;
}

function stateOf({ state, stateReason }: KnownIssue): string {
  return state === 'closed' && stateReason === 'not_planned' ? 'closed as not planned' : state;
}

export function surgeNotice(
  error: ErrorPrint,
  people: number,
  others: readonly number[],
  versions: readonly string[],
): string {
  const unlisted = others.length - MAX_LISTED_REPORTS;
  const numbers = others.slice(0, MAX_LISTED_REPORTS).map((number) => `#${number}`);
  return joinSections([
    `**For maintainers: ${people} people have reported this new error.** This issue was the first.`,
    fence(error.text),
    `The other ${plural(others.length, 'report')}: ${numbers.join(', ')}${unlisted > 0 ? `, and ${unlisted} more` : ''}.`,
    versions.length > 0 && `Versions that they share: ${versions.map(code).join(', ')}.`,
    'To answer them all, comment `/diagnose remember` here, with your answer on the lines below it. ' +
      'When you close this issue as completed, those who got the answer are told.',
    '<sub>This comment is kept up to date as reports arrive.</sub>',
  ]);
}
