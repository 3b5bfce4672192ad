/**
 * Rejoins lines that were wrapped: cut at a terminal's margin, or broken between words.
 *
 * Nothing marks a wrap, so it is inferred from widths and from how the next line starts. A missed join does little
 * harm, since patterns and readers can span a line break. A wrong join hides the start of a line, so a row that looks
 * like the start of a line is never joined to the one above.
 */
import { kindOf } from '../line-kind.js';
import type { Row } from '../rows.js';
import type { Wording } from '../wording.js';
import { fallsBetweenWords, splitsToken } from './cut-words.js';
import { MIN_MARGIN, restOf, type LineBreak, lineBreakBetween, SHELL_CONTINUATION } from './line-break.js';
import { type Margin, findMargin } from './margin.js';

/** No line ends with one of these. */
const OPEN_END =
  /(?: (?:an?|the|of|to|in|on|at|by|as|or|and|but|for|from|with|than|that|which|is|are|was|be|not|has)|[a-z],) ?$/;
const WORD_END = / \(?[A-Za-z]+ ?$/;
const WORD_START = /^ ?[a-z]+(?:[ ,.]|$)/;
/** Lines that people end by hand are mostly shorter than this. */
const MIN_LONE_MARGIN = 54;
const USUAL_MARGINS = new Set([40, 50, 60, 64, 70, 72, 80, 90, 100, 120, 132, 160]);
const TOKEN_END = /\w[.-]?$/;
/** Not a name with its version, and not a word that stands well on its own. */
const TOKEN_REST = /^(?![\w-]+ v?\d+\.\d|(?:the|of|to|and|but|for|from|with|than|that|which|is|was|not) )[a-z_.]/;
const FENCE = /^\s{0,8}```/;

export function joinWraps(rows: readonly Row[], wording: Wording): readonly Row[] {
  const lineBreaks = rows.map((row, index) => lineBreakBetween(rows[index - 1], row));
  if (!lineBreaks.some(Boolean)) return rows;
  const postMargin = findMargin(rows, lineBreaks);
  const joined: Row[] = [];
  for (const [start, end] of blocksOf(rows)) {
    const [block, blockBreaks] = [rows.slice(start, end), lineBreaks.slice(start, end)];
    // A log may have been wrapped where the prose around it was not.
    const margin = postMargin ?? (block.length < rows.length ? findMargin(block, blockBreaks) : undefined);
    block.forEach((row, index) => {
      const lineBreak = blockBreaks[index];
      append(
        joined,
        row,
        lineBreak && ((margin && glueAtMargin(lineBreak, margin, wording)) ?? glueByContent(lineBreak, wording)),
      );
    });
  }
  return joined;
}

/** The stretches of rows that blank lines and fences end. */
function* blocksOf(rows: readonly Row[]): Generator<[start: number, end: number]> {
  let start = 0;
  for (const [index, { text }] of rows.entries()) {
    if (text !== '' && !FENCE.test(text) && index < rows.length - 1) continue;
    yield [start, index + 1];
    start = index + 1;
  }
}

function append(joined: Row[], row: Row, glue: string | undefined): void {
  const line = glue === undefined ? undefined : joined.pop();
  joined.push(line ? { ...line, text: line.text + glue + restOf(line, row) } : row);
}

/** What goes between the two rows if they are one line: a space or nothing. Undefined if they are two lines. */
function glueAtMargin(
  { above, below, width, widthWithWord, fit }: LineBreak,
  margin: Margin,
  wording: Wording,
): string | undefined {
  if (margin.cutsWords) {
    if (width === margin.width) return fallsBetweenWords(above, below, wording) ? ' ' : '';
    // An editor trims the space that fell in the last column.
    return width === margin.width - 1 && fit !== 'unlikely' ? ' ' : undefined;
  }
  if (width === margin.width && splitsToken(above, below, wording)) return '';
  const isFull = widthWithWord > margin.width && (width <= margin.width || !above.trim().includes(' '));
  return isFull && fit !== 'unlikely' ? ' ' : undefined;
}

/** For a line that was wrapped alone, with no others to show the margin. */
function glueByContent({ above, below, width, fit }: LineBreak, wording: Wording): string | undefined {
  if (above.endsWith(SHELL_CONTINUATION)) return ' ';
  if (width < MIN_MARGIN) return undefined;
  if (splitsToken(above, below, wording)) return '';
  if (fit !== 'likely') return undefined;
  const end = above.slice(-MIN_MARGIN);
  if (OPEN_END.test(end)) return ' ';
  if (below.length > width) return undefined;
  if (USUAL_MARGINS.has(width) && TOKEN_END.test(end) && TOKEN_REST.test(below) && kindOf(above, wording) === 'output')
    return '';
  return width >= MIN_LONE_MARGIN && WORD_START.test(below) && WORD_END.test(end) ? ' ' : undefined;
}
