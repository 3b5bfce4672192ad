// The comment: a kind maintainer who has seen this before, on one screen.

import type { Question } from '../../catalogue/types.js';
import { code, fence, joinSections } from '../../support/safe-markdown.js';
import type { Diagnosis, FilledWorkaround, Finding } from '../types.js';
import { renderAskForText, renderUnread } from './attachments.js';
import { renderBasis, renderVersions } from './basis.js';
import { renderRequest, REQUEST_SIGNATURE } from './project.js';

export interface CommentOptions {
  /** The repository's own closing words. */
  footer?: string;
  /** The findings are hints. */
  tentative?: boolean;
  /** Markdown that lists the earlier reports of the error. */
  earlier?: string;
  /** The address of a remembered answer, which is linked as it stands. */
  answerUrl?: string;
}

/** GitHub refuses more than 65,536 characters. This leaves room for the marker, and for notes to a maintainer. */
const MAX_LENGTH = 40_000;
const SIGNATURE = 'Automatic diagnosis. Added more output? Comment `/diagnose`.';
/** `backtest` counts these reactions for each entry. */
const INVITATION = 'Did it help? React with 👍 or 👎.';

export function renderFindings(
  findings: readonly Finding[],
  diagnosis: Diagnosis,
  options: CommentOptions = {},
): string {
  const asked = new Set(findings.flatMap((finding) => finding.missing));
  const questions = Object.entries(diagnosis.questions).filter(([name]) => asked.has(name) || options.tentative);
  const parts = [
    findings.map((finding) => renderFinding(finding, options.tentative)).join('\n\n---\n\n'),
    renderQuestions(
      findings.every(({ symptom }) => symptom) ? 'To find the cause' : 'To be sure',
      questions.map(([, question]) => question),
    ),
    renderRequest(diagnosis.request),
    renderUnread(diagnosis),
    options.tentative && diagnosis.sources.hasImage ? renderAskForText(diagnosis) : '',
    options.earlier ?? '',
    renderBasis(findings, diagnosis),
  ];
  return finish(parts, options, `${SIGNATURE} ${INVITATION}`);
}

/** What is worth saying unasked: findings, or else earlier reports and the project's own request. */
export function renderUnasked(diagnosis: Diagnosis, options: CommentOptions = {}): string | undefined {
  if (diagnosis.findings.length > 0) return renderFindings(diagnosis.findings, diagnosis, options);
  const request = renderRequest(diagnosis.request);
  if (!options.earlier) return request ? finish([request], options, REQUEST_SIGNATURE) : undefined;
  const advice = 'If your problem is the same, look there first. If it is not, please say what differs.';
  return finish([options.earlier, advice, request], options, SIGNATURE);
}

/** Someone asked, so there is always an answer. */
export function renderAnswer(diagnosis: Diagnosis, options: CommentOptions = {}): string {
  const { findings, hints, questions } = diagnosis;
  if (findings.length > 0) return renderFindings(findings, diagnosis, options);
  if (hints.length > 0) return renderFindings(hints, diagnosis, { ...options, tentative: true });

  const versions = renderVersions([], diagnosis, true);
  const parts = [
    '**No known problem matches this report.**',
    options.earlier ?? '',
    versions ? `Versions read: ${versions}.` : 'No versions could be read from it.',
    renderUnread(diagnosis),
    renderAskForText(diagnosis),
    renderRequest(diagnosis.request),
    // The project's own command prints what it needs to know.
    diagnosis.request?.kind === 'version' ? '' : renderQuestions('To narrow it down', Object.values(questions)),
  ];
  return finish(parts, options, SIGNATURE);
}

function renderFinding(
  { heading, title, explanation, details, workarounds, symptom }: Finding,
  tentative = false,
): string {
  return joinSections([
    `**${tentative && !symptom && heading === 'Likely cause' ? 'Possible cause' : heading}: ${title}**`,
    explanation,
    details.map((detail) => `- ${detail}`).join('\n'),
    workarounds.length > 0 &&
      `**Try this**\n\n${workarounds.map((workaround, index) => renderWorkaround(workaround, workarounds.length > 1 ? `${index + 1}. ` : '')).join('\n')}`,
  ]);
}

/** A fence gives the command a copy button. */
function renderWorkaround({ text, run }: FilledWorkaround, bullet: string): string {
  const lines = (run === undefined ? text : `${text}\n${fence(run, 'sh')}`).split('\n');
  return bullet + lines.join(`\n${' '.repeat(bullet.length)}`);
}

function renderQuestions(purpose: string, questions: readonly Question[]): string {
  if (questions.length === 0) return '';
  const wanted = [...new Set(questions.map(({ what }) => what))].join(', and ');
  const commands = [...new Set(questions.map(({ run }) => run))];
  const [only] = commands;
  if (commands.length === 1 && only && only.length < 30)
    return `**${purpose}**, please post ${wanted}: the output of ${code(only)}.`;
  return `**${purpose}**, please post ${wanted}, from the output of:\n${fence(commands.join('\n'), 'sh')}`;
}

function finish(parts: string[], { footer, earlier = '', answerUrl }: CommentOptions, signature: string): string {
  const body = joinSections(parts);
  // Only a repository's own entry can be this long. A cut could open a fence, so only the first line is kept.
  const bounded =
    body.length <= MAX_LENGTH
      ? body
      : `${body.split('\n', 1).join('').slice(0, 200)}\n\nThe advice is too long for a comment.`;
  const meant = [answerUrl, ...(earlier.match(/(?<=\]\()[^)]+/g) ?? [])].filter((url) => url !== undefined);
  return withoutBacklinks(joinSections([bounded, footer?.trim(), `<sub>${signature}</sub>`]), meant);
}

/** A link to an issue shows up in that issue's timeline, unless it goes through GitHub's redirect. Code is not linked. */
function withoutBacklinks(markdown: string, meant: readonly string[]): string {
  return markdown.replace(
    /(`+)[^]*?\1|https?:\/\/(?:www\.)?github\.com(?=\/[\w.-]+\/[\w.-]+\/(?:issues|pull|discussions)\/\d)/g,
    (text, ticks, index: number) =>
      ticks || meant.some((url) => markdown.startsWith(url, index)) ? text : 'https://redirect.github.com',
  );
}
