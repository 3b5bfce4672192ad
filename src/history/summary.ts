// What `backtest` and `mine` print for people.
import type { Counter } from '../support/counter.js';
import { formatCount, formatShare, plural } from '../support/numbers.js';
import { defuse, joinSections } from '../support/safe-markdown.js';
import { type EntryFeedback, type Feedback, FEEDBACK_COLUMNS, settingsToPaste } from './feedback.js';
import type { ErrorGroup } from './mine/error-group.js';
import { mostLinked } from './related.js';
import type { Tally } from './tally.js';
import type { IssueLink } from './types.js';

const MAX_GROUPS = 30;
const MAX_LINKS = 3;
const MAX_MOST_LINKED = 10;
const MAX_VERSIONS = 8;

export function describeBacktest(tally: Tally, feedback: Feedback, answersMaintainers: boolean): string {
  const { issues, answered, byMaintainers, causes, entries, requests } = tally;
  const paragraphs = [
    `Would have answered ${formatCount(answered)} of ${plural(issues, 'issue')} (${formatShare(answered, issues)}).`,
    byMaintainers > 0 &&
      !answersMaintainers &&
      `Maintainers opened ${formatCount(byMaintainers)} of those. The bot leaves theirs alone unless answer-maintainers is on.`,
    requests.version + requests.upgrade > 0 &&
      `By the project's settings, it would have asked ${formatCount(requests.version)} for their version, and ${formatCount(requests.upgrade)} to try a supported one.`,
    answered > 0 && table('By cause', causes),
    answered > 0 && table('By entry', entries),
    tally.linked.size > 0 && describeRelated(tally),
    feedback.answered > 0 && describeFeedback(feedback),
  ];
  return joinSections(paragraphs);
}

function describeRelated({ issues, linked }: Tally): string {
  const count = `${formatCount(linked.size)} of ${plural(issues, 'issue')} (${formatShare(linked.size, issues)})`;
  const rows = mostLinked([...linked.values()], MAX_MOST_LINKED).map(([issue, links]) =>
    row(links, describeLink(issue)),
  );
  return defuse([`Would have linked ${count} to related earlier ones. Most often to`, ...rows].join('\n'));
}

function table(heading: string, counter: Counter<string>): string {
  return [heading, ...counter.ranked().map(([name, count]) => row(count, name))].join('\n');
}

function describeFeedback(feedback: Feedback): string {
  const { answered, unlabelled, calledWrong, closerUnknown } = feedback;
  const rows = feedback.rows();
  const settings = settingsToPaste(rows);
  const totals = [
    `Of the ${plural(answered, 'issue')} that it really answered`,
    row(unlabelled, `had one of its labels removed (${formatShare(unlabelled, answered)})`),
    row(calledWrong, `got /diagnose wrong (${formatShare(calledWrong, answered)})`),
  ];
  return joinSections([
    totals.join('\n'),
    feedbackTable(rows),
    closerUnknown > 0 &&
      `"Closed by reporter" leaves out ${plural(closerUnknown, 'closed issue')}: the source has no "closed_by".`,
    settings !== undefined && `To turn off what misfires, add this to .github/dejabug.yml:\n\n${settings}`,
  ]);
}

function feedbackTable(rows: readonly EntryFeedback[]): string {
  // A thumb is two UTF-16 units long and two columns wide, so padding by length keeps the columns straight.
  const line = (cell: (column: (typeof FEEDBACK_COLUMNS)[number]) => string, name: string): string =>
    [...FEEDBACK_COLUMNS.map((column) => cell(column).padStart(Math.max(column.heading.length, 4))), name].join('  ');
  return [
    'Did it help?',
    line(({ heading }) => heading, 'Entry'),
    ...rows.map((entry) => line(({ key }) => formatCount(entry[key]), defuse(entry.id).replace(/\s+/g, ' '))),
  ].join('\n');
}

function row(count: number, text: string): string {
  return `${formatCount(count).padStart(7)}  ${text}`;
}

export function describeGroups(groups: readonly ErrorGroup[]): string {
  if (groups.length === 0) return 'No unknown error appears in more than one issue.';
  const unlisted = groups.length - MAX_GROUPS;
  const paragraphs = [
    ...groups.slice(0, MAX_GROUPS).map(describeGroup),
    unlisted > 0 && `${plural(unlisted, 'rarer error')} left out: --json has all.`,
    'Add --draft N to write error N as a catalogue entry.',
  ];
  // Signatures and titles are reporters' text, and this goes to a terminal.
  return defuse(joinSections(paragraphs));
}

function describeGroup(group: ErrorGroup, index: number): string {
  const { signature, issues } = group;
  const versions = Object.entries(group.sharedVersions()).map(([name, version]) => `${name} ${version}`);
  const shared = versions.length > 0 ? `, sharing ${versions.slice(0, MAX_VERSIONS).join(', ')}` : '';
  const details = [
    plural(issues.length, 'issue') + (group.rising ? ', rising' : '') + shared,
    ...issues.slice(0, MAX_LINKS).map(describeLink),
  ];
  return [`${String(index + 1).padStart(2)}. ${signature}`, ...details].join('\n    ');
}

function describeLink({ number, title, url }: IssueLink): string {
  const place = url ?? (number && `#${number}`);
  return [place, title.replace(/\s+/g, ' ')].filter(Boolean).join('  ') || 'Untitled';
}
