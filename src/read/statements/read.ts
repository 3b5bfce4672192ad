// What the reporter says of their problem. The cues are English, so a post in another language has no statements.

import { lastAtOrBefore } from '../../support/binary-search.js';
import { matchesOf } from '../../support/matches.js';
import type { Line } from '../text/types.js';
import cues from './cues.json' with { type: 'json' };
import { isReportersProse } from './spoken.js';

/** `docs/reading.md` explains each kind. */
export type StatementKind = keyof typeof cues;

export interface Statement {
  kind: StatementKind;
  line: Line;
  /** The sentence that makes it. */
  text: string;
  /** The part of that sentence after the cue: what is denied, or what was tried. */
  object: string;
}

/** People's sentences are short. A longer line is a log that looks like prose. */
const MAX_LINE_LENGTH = 2000;
const MAX_LINES = 400;

/** Cues are in lower case. One that holds for titles alone looks ahead for the tab that ends a title here. */
const PATTERNS = Object.entries(cues).map(
  ([kind, forms]) =>
    [kind as StatementKind, new RegExp(String.raw`(?<!\w)(?:${forms.join('|')})(?!\w)`, 'gm')] as const,
);
const SENTENCE_END = /[.?!]\s|[\t\n]|$/g;
/** "How can this be fixed by…", "I wonder whether it is because…" and "none of that solved it" claim nothing. */
const NO_CLAIM =
  /\b(?:how|whether|if|wonder|maybe|perhaps|not|none|neither|nothing|never)\b[^,;]{0,40}$|n't [^,;]{0,40}$/;
const CLAIMS: readonly StatementKind[] = ['solved', 'diagnosed', 'worked-on'];

/** A title is often a pasted message, and a message may give a reason of its own. */
function isPrinted(words: string, lines: readonly Line[]): boolean {
  return lines.some(({ kind, text }) => kind !== 'title' && text.toLowerCase().includes(words));
}

/** A template's heading tells what kind of issue it is. "Workaround" is a claim only with something under it. */
function isMadeByHeading(kind: StatementKind, heading: Line, lines: readonly Line[]): boolean {
  if (kind === 'filed-as-request') return true;
  const next = CLAIMS.includes(kind) && !/\s\S+\s/.test(heading.text) ? lines[lines.indexOf(heading) + 1] : undefined;
  return next !== undefined && next.kind !== 'heading' && /\S \S+ \S+ /.test(next.text);
}

export function readStatements(lines: readonly Line[]): Statement[] {
  const spoken = lines
    .filter((line) => line.kind === 'title' || line.kind === 'heading' || isReportersProse(line))
    .slice(0, MAX_LINES);
  const starts: number[] = [];
  let text = '';
  for (const line of spoken) {
    starts.push(text.length);
    text += `${line.text.slice(0, MAX_LINE_LENGTH).toLowerCase().replaceAll('\t', ' ')}${line.kind === 'title' ? '\t' : ''}\n`;
  }

  return PATTERNS.flatMap(([kind, pattern]) =>
    matchesOf(pattern, text).flatMap(({ 0: cue, index }) => {
      const place = lastAtOrBefore(starts, index);
      const line = spoken[place];
      if (!line || (line.kind === 'heading' && !isMadeByHeading(kind, line, lines))) return [];
      const before =
        text
          .slice(starts[place], index)
          .split(/[.?!]\s/)
          .at(-1) ?? '';
      SENTENCE_END.lastIndex = index + cue.length;
      const end = SENTENCE_END.exec(text)?.index ?? text.length;
      const object = text.slice(index + cue.length, end);
      const isQuestion = text.charAt(end) === '?' || object.endsWith('?');
      if (CLAIMS.includes(kind) && (isQuestion || NO_CLAIM.test(before))) return [];
      if (line.kind === 'title' && kind === 'diagnosed' && isPrinted(cue + object, lines)) return [];
      return { kind, line, text: before + cue + object, object: object.trim() };
    }),
  );
}
