/**
 * Rejoins lines that were wrapped: cut at a terminal's margin, or broken between words.
 *
 * Nothing marks a wrap, so it is inferred from widths and from how the next line starts. A missed join does little
 * harm, since patterns and readers can span a line break. A wrong join hides the start of a line, so a row that looks
 * like the start of a line is never joined to the one above.
 */
import { kindOf } from '../line-kind.js';
import { takePrefixes } from '../logs/prefixes.js';
import type { TextRow } from '../rows.js';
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
const SMALL_WORD = '(?:the|of|to|and|but|for|from|with|than|that|which|is|was|not) ';
/** Not a name with its version, and not a word that stands well on its own. */
const TOKEN_REST = new RegExp(String.raw`^(?![\w-]+ v?\d+\.\d|${SMALL_WORD})[a-z_.]`);
const MAX_HEADER_LENGTH = 160;
const LONG_WORD_END = /[^,;'"]/;
const LONG_WORD_REST = new RegExp(`^(?!\\(|${SMALL_WORD})`);
const FENCE = /^\s{0,8}```/;

export function joinWraps(rows: readonly TextRow[], wording: Wording): readonly TextRow[] {
  const lineBreaks = rows.map((row, index) => lineBreakBetween(rows[index - 1], row));
  const postMargin = findMargin(rows, lineBreaks);
  const joined: TextRow[] = [];
  for (const [start, end] of blocksOf(rows)) {
    const [block, blockBreaks] = [rows.slice(start, end), lineBreaks.slice(start, end)];
    // A log may have been wrapped where the prose around it was not.
    const margin = postMargin ?? (block.length < rows.length ? findMargin(block, blockBreaks) : undefined);
    block.forEach((row, index) => {
      const lineBreak = blockBreaks[index];
      append(joined, row, lineBreak && glueAt(lineBreak, margin, wording));
    });
  }
  for (const row of joined) if (row.margin !== undefined) takePrefixes(row);
  return joined;
}

/** The stretches of rows that blank lines and fences end. */
function blocksOf(rows: readonly TextRow[]): [start: number, end: number][] {
  const blocks: [number, number][] = [];
  rows.forEach(({ text }, index) => {
    if (text === '' || FENCE.test(text) || index === rows.length - 1) blocks.push([blocks.at(-1)?.[1] ?? 0, index + 1]);
  });
  return blocks;
}

function append(joined: TextRow[], row: TextRow, glue: string | undefined): void {
  const line = joined.at(-1);
  if (!line || glue === undefined) {
    joined.push(row);
    return;
  }
  // A narrow terminal cuts even the header in two.
  const mayEndHeader = line.margin === undefined && line.level === undefined && line.text.length < MAX_HEADER_LENGTH;
  line.text += glue + restOf(line, row);
  if (mayEndHeader) takePrefixes(line);
}

/** What goes between the two rows if they are one line: a space or nothing. Undefined if they are two lines. */
function glueAt(lineBreak: LineBreak, margin: Margin | undefined, wording: Wording): string | undefined {
  if (lineBreak.margin !== undefined) return glueInFrame(lineBreak, lineBreak.margin, wording);
  return (margin && glueAtMargin(lineBreak, margin, wording)) ?? glueByContent(lineBreak, wording);
}

/** A box or a column is wrapped between words. Only a word that is too long for a row of its own is cut. */
function glueInFrame(lineBreak: LineBreak, margin: number, wording: Wording): string | undefined {
  const { above, below, width, widthWithWord, fit } = lineBreak;
  if (widthWithWord <= margin) return undefined;
  const room = margin - width + above.length;
  const word = `${above.slice(above.lastIndexOf(' ') + 1)}${below.split(' ', 1)[0]}`;
  const isCut = word.length > room && LONG_WORD_END.test(above.slice(-1)) && LONG_WORD_REST.test(below);
  if (width >= margin && (isCut || splitsToken(above, below, wording))) return '';
  if (OPEN_END.test(above.slice(-MIN_MARGIN))) return ' ';
  // A short line such as "widget 2.8.4" is whole, however long the word under it.
  return fit === 'unlikely' || (above.length < room / 2 && /\d$/.test(above)) ? undefined : ' ';
}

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
