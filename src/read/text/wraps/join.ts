/**
 * Rejoins lines that were wrapped: cut at a terminal's edge, or broken between words.
 *
 * Nothing marks a wrap, so it is inferred from widths and from how the next line starts. A missed join costs little,
 * as patterns and readers span line breaks. A wrong one costs a line's start, so a line that starts like one is kept.
 */
import { kindOf } from '../line-kind.js';
import type { Row } from '../rows.js';
import { partsWords, splitsToken } from './cut-words.js';
import { MIN_EDGE, restOf, type Seam, seamBetween, SHELL_CONTINUATION } from './line-break.js';
import { type Edge, findEdge } from './width.js';

/** No line ends with one of these. */
const OPEN_END =
  /(?: (?:an?|the|of|to|in|on|at|by|as|or|and|but|for|from|with|than|that|which|is|are|was|be|not|has)|[a-z],) ?$/;
const WORD_END = / \(?[A-Za-z]+ ?$/;
const WORD_START = /^ ?[a-z]+(?:[ ,.]|$)/;
/** Lines that people end by hand are mostly shorter than this. */
const MIN_LONE_EDGE = 54;
const USUAL_EDGES = new Set([40, 50, 60, 64, 70, 72, 80, 90, 100, 120, 132, 160]);
const TOKEN_END = /\w[.-]?$/;
/** Not a name with its version, and not a word that stands well on its own. */
const TOKEN_REST = /^(?![\w-]+ v?\d+\.\d|(?:the|of|to|and|but|for|from|with|than|that|which|is|was|not) )[a-z_.]/;
const FENCE = /^\s{0,8}```/;

export function joinWraps(rows: readonly Row[]): readonly Row[] {
  const seams = rows.map((row, index) => seamBetween(rows[index - 1], row));
  if (!seams.some(Boolean)) return rows;
  const postEdge = findEdge(rows, seams);
  const joined: Row[] = [];
  for (const [start, end] of blocksOf(rows)) {
    const [block, blockSeams] = [rows.slice(start, end), seams.slice(start, end)];
    // A log may have been wrapped where the prose around it was not.
    const edge = postEdge ?? (block.length < rows.length ? findEdge(block, blockSeams) : undefined);
    block.forEach((row, index) => {
      const seam = blockSeams[index];
      append(joined, row, seam && ((edge && glueAtEdge(seam, edge)) ?? glueByContent(seam)));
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

function glueAtEdge({ above, below, width, widthWithWord, fit }: Seam, edge: Edge): string | undefined {
  if (edge.cutsWords) {
    if (width === edge.width) return partsWords(above, below) ? ' ' : '';
    // An editor trims the space that fell in the last column.
    return width === edge.width - 1 && fit !== 'unlikely' ? ' ' : undefined;
  }
  if (width === edge.width && splitsToken(above, below)) return '';
  const isFull = widthWithWord > edge.width && (width <= edge.width || !above.trim().includes(' '));
  return isFull && fit !== 'unlikely' ? ' ' : undefined;
}

/** For a line that was wrapped alone, with no others to show the edge. */
function glueByContent({ above, below, width, fit }: Seam): string | undefined {
  if (above.endsWith(SHELL_CONTINUATION)) return ' ';
  if (width < MIN_EDGE) return undefined;
  if (splitsToken(above, below)) return '';
  if (fit !== 'likely') return undefined;
  const end = above.slice(-MIN_EDGE);
  if (OPEN_END.test(end)) return ' ';
  if (below.length > width) return undefined;
  if (USUAL_EDGES.has(width) && TOKEN_END.test(end) && TOKEN_REST.test(below) && kindOf(above) === 'output') return '';
  return width >= MIN_LONE_EDGE && WORD_START.test(below) && WORD_END.test(end) ? ' ' : undefined;
}
