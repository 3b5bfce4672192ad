// A post as it was written, without its secrets, and with the lines that a diagnosis rests on highlighted.
// What is far from a match is folded. `browser/shared/folds.ts` opens it.
import { stripVTControlCharacters } from 'node:util';
import type { Finding } from '../advise/types.js';
import { redact } from '../read/text/redact.js';
import type { Post } from '../read/text/types.js';
import { plural } from '../support/numbers.js';
import { type Content, type Html, html } from './html.js';

const OPENING_LINES = 16;
const CONTEXT_LINES = 2;
const LINE_LENGTH = 400;
/** A button takes about this much room, so a shorter piece of a line is not folded. */
const MIN_FOLDED_LENGTH = 40;
/** GitHub's limit for an issue's body. Only a longer post loses what is folded, which keeps a page's size bounded. */
const MAX_POST_LENGTH = 65_536;

/** A reporter's text as a page may show it. Colour codes go first, because one can hide where a token starts. */
export function shownText(text: string): string {
  // Line by line, so that an unfinished code can't swallow a line break and shift the line numbers.
  return redact(text.replace(/[^\r\n]+/g, (line) => stripVTControlCharacters(line)));
}

export function postLines(post: Post, findings: readonly Finding[]): Html {
  const evidence = findings.flatMap((finding) => finding.evidence);
  const canUnfold = post.body.length <= MAX_POST_LENGTH;
  // As in evidence, the title is line 0.
  const lines = [shownText(post.title ?? ''), ...shownText(post.body.trimEnd()).split(/\r\n?|\n/)];
  const rows: Html[] = [];
  let next = 1;
  for (const number of shownLines(new Set(evidence.map(({ line }) => line)), lines.length)) {
    if (number > next) rows.push(gap(lines.slice(next, number), next, canUnfold));
    const quotes = evidence.filter(({ line }) => line === number).map(({ text }) => text);
    rows.push(row(number, lines[number] ?? '', quotes, canUnfold));
    next = number + 1;
  }
  if (next < lines.length) rows.push(gap(lines.slice(next), next, canUnfold));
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

/** `quotes` are what the findings quote from this line. */
function row(number: number, line: string, quotes: readonly string[], canUnfold: boolean): Html {
  const [start, end] = quotes.length > 0 ? rangeOf(quotes, line) : [0, LINE_LENGTH];
  const folded = (text: string): Content =>
    text.length < MIN_FOLDED_LENGTH ? text : fold(text, plural(text.length, 'more character'), canUnfold);
  const text = [folded(line.slice(0, start)), line.slice(start, end), folded(line.slice(end))];
  const content = quotes.length > 0 ? html`<mark>${text}</mark>` : html`<span>${text}</span>`;
  return html`<li data-line="${number || 'title'}">${content}</li>`;
}

/** The part of a line that holds its quotes. They come from the cleaned line, so if one is not found, all is shown. */
function rangeOf(quotes: readonly string[], line: string): [start: number, end: number] {
  const pieces = quotes.flatMap((quote) => quote.split('…')).filter(Boolean);
  if (line.length <= LINE_LENGTH || !pieces.every((piece) => line.includes(piece))) return [0, line.length];
  const starts = pieces.map((piece) => line.indexOf(piece));
  const ends = pieces.map((piece) => line.indexOf(piece) + piece.length);
  return [Math.min(...starts), Math.max(...ends)];
}

/** The lines stay one text until they are opened, because an element for each would slow a long report. */
function gap(lines: readonly string[], first: number, canUnfold: boolean): Html {
  const content = fold(lines.join('\n'), plural(lines.length, 'more line'), canUnfold);
  return html`<li class="gap" data-first="${first}">${content}</li>`;
}

function fold(text: string, name: string, canUnfold: boolean): Html {
  if (!canUnfold) return html`<small>[${name}, left out of a very long post]</small>`;
  return html`<button type="button" class="fold">${name}</button><span hidden>${text}</span>`;
}
