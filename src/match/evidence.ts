// The lines that a finding shows for itself.

import { redact } from '../read/text/redact.js';
import type { Line, Origin } from '../read/text/types.js';
import { type Match, overlap } from './scan.js';

export interface Evidence extends Origin {
  text: string;
}

const MAX_EVIDENCE = 6;
const MAX_EVIDENCE_LENGTH = 400;

/** A program's own line is better evidence than the reporter's repeat of it. */
const RANK: Record<Line['kind'], number> = { output: 0, prose: 1, heading: 1, title: 2 };

export function evidenceOf(matches: readonly Match[]): Evidence[] {
  const rank = ({ lines }: Match): number => Math.min(...lines.map(({ kind }) => RANK[kind]));
  const isOutdoneBy = (match: Match, other: Match): boolean =>
    overlap(match, other)
      ? other.lines.length < match.lines.length && other.captures.length >= match.captures.length
      : rank(other) < rank(match) && (other.text === match.text || rank(match) === RANK.title);

  const columns = new Map<Line, number>();
  for (const match of matches.filter((one) => !matches.some((other) => isOutdoneBy(one, other)))) {
    match.lines.forEach((line, index) => columns.set(line, columns.get(line) ?? (index === 0 ? match.column : 0)));
  }
  return [...columns]
    .sort(([a], [b]) => a.post - b.post || a.line - b.line)
    .slice(0, MAX_EVIDENCE)
    .map(([{ post, line, text }, column]) => ({ post, line, text: excerpt(text, column) }));
}

/** Redacts a little more than is shown, so that no token is cut into something that looks harmless. */
function excerpt(text: string, column: number): string {
  const start = text.length > MAX_EVIDENCE_LENGTH ? text.lastIndexOf(' ', column - 40) + 1 : 0;
  const from = column - start > MAX_EVIDENCE_LENGTH / 2 ? column : start;
  const clean = redact(text.slice(from, from + 2 * MAX_EVIDENCE_LENGTH));
  return `${from > 0 ? '…' : ''}${clean.slice(0, MAX_EVIDENCE_LENGTH)}${clean.length > MAX_EVIDENCE_LENGTH ? '…' : ''}`;
}
