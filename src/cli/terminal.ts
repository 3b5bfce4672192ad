// Prints a diagnosis in a terminal.

import { once } from 'node:events';
import { styleText } from 'node:util';
import { renderUnread } from '../advise/comment/attachments.js';
import { installedVersions } from '../advise/comment/basis.js';
import { renderRequest } from '../advise/comment/project.js';
import type { Diagnosis, Finding } from '../advise/types.js';
import type { Verdict } from '../decide/select.js';
import type { Place } from '../read/attachments/sources.js';
import { defuse, joinSections } from '../support/safe-markdown.js';
import type { EarlierIssue } from '../triage/memory/related.js';

const MAX_VERSIONS = 24;

export function renderForTerminal(
  diagnosis: Diagnosis,
  labels: readonly string[],
  earlier: readonly EarlierIssue[],
): string {
  const { findings, hints, questions, report, request } = diagnosis;
  const versions = installedVersions(report.environment).map(({ name, version }) => `${name} ${version}`);
  const more = versions.length > MAX_VERSIONS ? `, and ${versions.length - MAX_VERSIONS} more` : '';
  const commands = [...new Set(Object.values(questions).map(({ run }) => run))];
  const speaks = request !== undefined || earlier.some(({ sure }) => sure);
  return sections([
    findings.length === 0 &&
      style('bold', `No known problem matches${speaks ? '' : ', so no comment would be posted'}.`),
    ...findings.map((finding) => renderFinding(finding, diagnosis)),
    request !== undefined && `By the project's settings, the comment would say:\n\n${defuse(renderRequest(request))}`,
    renderUnread(diagnosis),
    renderEarlier(
      'Related earlier issues:',
      earlier.filter(({ sure }) => sure),
    ),
    renderEarlier(
      'Weaker links, posted only on request:',
      earlier.filter(({ sure }) => !sure),
    ),
    hints.length > 0 &&
      `Weaker matches, posted only on request:\n${hints.map(({ id, title }) => `  ${plain(title)} ${style('dim', `(${id})`)}`).join('\n')}`,
    commands.length > 0 && `This output would help:\n${commands.map((run) => `  ${style('cyan', run)}`).join('\n')}`,
    [
      wrap(`Versions read: ${plain(versions.slice(0, MAX_VERSIONS).join(', ')) || 'none'}${more}`),
      ...(labels.length > 0 ? [`Labels: ${defuse(labels.join(', '))}`] : []),
    ].join('\n'),
  ]);
}

export function renderVerdicts(verdicts: readonly Verdict[]): string {
  if (verdicts.length === 0)
    return "No entry came near: none of the catalogue's errors or conflicts is in the report.\n";
  const order = ['finding', 'hint', 'dropped'];
  const rows = verdicts
    .toSorted((a, b) => order.indexOf(a.outcome) - order.indexOf(b.outcome))
    .map(({ id, outcome, reason }) => `  ${outcome.padEnd(8)}${id}: ${defuse(reason)}`);
  return `${style('bold', 'Entries that came near')}\n${rows.join('\n')}\n`;
}

function renderFinding(finding: Finding, { sources }: Diagnosis): string {
  const { id, cause, heading, title, explanation, details, workarounds, evidence } = finding;
  const tries = workarounds.map(({ text, run }, index) => {
    const commands = run?.split('\n').map((line) => `\n       ${style('cyan', line)}`) ?? [];
    return wrap(plain(text), `  ${index + 1}. `) + commands.join('');
  });
  const lines = evidence.map((each) => style('dim', defuse(`  ${describePlace(sources.placeOf(each))}: ${each.text}`)));
  return sections([
    `${style('bold', wrap(`${heading}: ${plain(title)}`))}\n${style('dim', `${id} (${cause})`)}`,
    wrap(plain(explanation)),
    details.map((detail) => wrap(plain(detail), '  - ')).join('\n'),
    tries.length > 0 && `Try this\n${tries.join('\n')}`,
    lines.length > 0 && `Matched\n${lines.join('\n')}`,
  ]).trimEnd();
}

function renderEarlier(heading: string, issues: readonly EarlierIssue[]): string | false {
  const lines = issues.flatMap(({ issue: { number, state, title, url }, answerUrl, fixUrl }) => [
    `  #${number} (${state}) ${title.replace(/\s+/g, ' ')}`,
    ...[url, answerUrl && `Answer: ${answerUrl}`, fixUrl && `Fix: ${fixUrl}`].flatMap((link) =>
      link ? `    ${link}` : [],
    ),
  ]);
  return lines.length > 0 && defuse([heading, ...lines].join('\n'));
}

function describePlace({ line, attachment }: Place): string {
  if (attachment) return `${attachment.name}, line ${attachment.line}`;
  return line === 0 ? 'title' : `line ${line}`;
}

function sections(parts: (string | false)[]): string {
  return `${joinSections(parts)}\n`;
}

/** Spells links out, and removes control characters, which the terminal would obey. */
function plain(markdown: string): string {
  return defuse(markdown).replace(/\[([^\]]+)\]\((https?:[^)]+)\)/g, '$1 ($2)');
}

function wrap(text: string, bullet = ''): string {
  const width = Math.max(40, Math.min(process.stdout.columns || 100, 100) - bullet.length - 1);
  const lines = text.match(new RegExp(String.raw`\S.{0,${width - 1}}(?!\S)|\S+`, 'g')) ?? [];
  return lines.map((line, index) => (index === 0 ? bullet : ' '.repeat(bullet.length)) + line.trimEnd()).join('\n');
}

function style(format: 'bold' | 'dim' | 'cyan', text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(format, text) : text;
}

/** Waits for a slow reader, so that unread output does not pile up in memory. */
export async function printLine(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}
