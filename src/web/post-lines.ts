// A post as it was written, with the lines that a diagnosis rests on highlighted.
import type { Finding } from '../advise/types.js';
import type { Post } from '../read/text/types.js';
import { plural } from '../support/numbers.js';
import { type Html, html } from './html.js';

const OPENING_LINES = 16;
const CONTEXT_LINES = 2;
const MAX_LINE_LENGTH = 400;

/** Of a long post, shows the opening and what surrounds each matched line. */
export function postLines(post: Post, findings: readonly Finding[]): Html {
  const matched = new Set(findings.flatMap((finding) => finding.evidence.map(({ line }) => line)));
  // As in evidence, the title is line 0.
  const lines = [post.title ?? '', ...post.body.trimEnd().split(/\r\n?|\n/)];
  const rows: Html[] = [];
  let next = 1;
  for (const number of shownLines(matched, lines.length)) {
    if (number > next) rows.push(gap(number - next));
    rows.push(row(number, lines[number] ?? '', matched.has(number)));
    next = number + 1;
  }
  if (next < lines.length) rows.push(gap(lines.length - next));
  return html`<ol class="lines">
    ${rows}
  </ol>`;
}

function shownLines(matched: ReadonlySet<number>, count: number): number[] {
  const shown = new Set(Array.from({ length: OPENING_LINES }, (_, index) => index + 1));
  for (const line of matched) {
    for (let offset = -CONTEXT_LINES; offset <= CONTEXT_LINES; offset++) shown.add(line + offset);
  }
  const first = matched.has(0) ? 0 : 1;
  return [...shown].filter((number) => number >= first && number < count).sort((a, b) => a - b);
}

function row(number: number, line: string, matched: boolean): Html {
  const text = line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
  const content = matched ? html`<mark>${text}</mark>` : html`<span>${text}</span>`;
  return html`<li data-line="${number || 'title'}">${content}</li>`;
}

function gap(count: number): Html {
  return html`<li class="gap">${plural(count, 'more line')}</li>`;
}
