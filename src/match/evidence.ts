// The lines that a finding shows for itself.

import { loosen } from '../catalogue/patterns/parse.js';
import { redact } from '../read/text/redact.js';
import type { Line, Origin } from '../read/text/types.js';
import type { Range } from './ranges.js';
import { type Match, overlap } from './scan.js';

export interface Evidence extends Origin {
  text: string;
}

const MAX_EVIDENCE = 6;
const MAX_EVIDENCE_LENGTH = 400;
const CONTEXT_LENGTH = 200;

/** The start of the match's first word, and an exception's name or a level just before it. */
const LEAD_IN =
  /(?:^\W*)?(?:(?<![\w.])[\w.]*(?:Error|Exception|Warning|ERROR|WARNING): (?:[A-Za-z ]{1,30}: )?)?["'`]?\w*$/;
/** The rest of its last word, and the marks that close it. */
const WORD_END = /^\w*(?:\W*$|["'`)\]]*)/;

/** A program's own line is better evidence than the reporter's repeat of it. */
const RANK: Record<Line['kind'], number> = { output: 0, prose: 1, heading: 1, title: 2 };

export function evidenceOf(matches: readonly Match[]): Evidence[] {
  const rank = ({ lines }: Match): number => Math.min(...lines.map(({ kind }) => RANK[kind]));
  const isOutdoneBy = (match: Match, other: Match): boolean =>
    overlap(match, other)
      ? other.lines.length < match.lines.length && other.captures.length >= match.captures.length
      : rank(other) < rank(match) && (other.text === match.text || rank(match) === RANK.title);

  const spans = new Map<Line, Range>();
  for (const match of matches.filter((one) => !matches.some((other) => isOutdoneBy(one, other)))) {
    const parts = match.text.split('\n');
    match.lines.forEach((line, index) => {
      const start = index === 0 ? match.column : 0;
      const end = start + (parts[index]?.length ?? 0);
      const known = spans.get(line) ?? { start, end };
      spans.set(line, { start: Math.min(start, known.start), end: Math.max(end, known.end) });
    });
  }
  return [...spans]
    .sort(([a], [b]) => a.post - b.post || a.line - b.line)
    .slice(0, MAX_EVIDENCE)
    .map(([{ post, line, text }, span]) => ({ post, line, text: excerpt(text, asWritten(text, span)) }));
}

/** A match's place is in the line without its quote marks and extra spaces. This finds it in the line as written. */
function asWritten(text: string, { start, end }: Range): Range {
  const loose = loosen(text);
  let first = 0;
  let next = 0;
  for (let index = 0; index < Math.min(end, loose.length); index++) {
    if (loose.charAt(index) !== ' ') next = text.indexOf(loose.charAt(index), next) + 1;
    if (index <= start) first = Math.max(0, next - 1);
  }
  return { start: first, end: next };
}

/** The rest of a line may hold a secret that no rule knows, so only the match is repeated, with its exception's name. */
function excerpt(text: string, match: Range): string {
  const before = text.slice(Math.max(0, match.start - CONTEXT_LENGTH), match.start);
  const after = text.slice(match.end, match.end + CONTEXT_LENGTH);
  const start = match.start - (LEAD_IN.exec(before)?.[0].length ?? 0);
  const end = match.end + (WORD_END.exec(after)?.[0].length ?? 0);

  // More is redacted than is shown: what makes a word a secret may stand outside the match, or past the length.
  const shownEnd = Math.min(end, start + 2 * MAX_EVIDENCE_LENGTH);
  const context = redact(text.slice(Math.max(0, start - CONTEXT_LENGTH), shownEnd + CONTEXT_LENGTH));
  const clean = redact(text.slice(start, shownEnd)).replace(/\S+/g, (word) =>
    context.includes(word) ? word : '[token]',
  );
  const isCut = end < text.length || clean.length > MAX_EVIDENCE_LENGTH;
  return `${start > 0 ? '…' : ''}${clean.slice(0, MAX_EVIDENCE_LENGTH)}${isCut ? '…' : ''}`;
}
