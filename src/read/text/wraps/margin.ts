/** Finds the width at which rows were wrapped. */
import type { TextRow } from '../rows.js';
import { MAX_MARGIN, MIN_MARGIN, type LineBreak, widthOf } from './line-break.js';

/** How many wraps at one width show that it is a margin. */
const MIN_WRAPS = 2;
/** From this width on, two neighbouring rows are seldom equally wide by chance. */
const MIN_TELLING_WIDTH = 50;
/** Short lines of one width, as in a banner or in code, show no margin. */
const COULD_START_LINE = /^(?:[A-Z][A-Za-z]{1,20} |[a-z][\w.]{0,60}[=(])/;

const NO_COUNTS: readonly number[] = Array.from({ length: MAX_MARGIN + 2 }, () => 0);

/** The column at which a terminal or an editor wrapped lines. */
export interface Margin {
  width: number;
  cutsWords: boolean;
}

/** The width at which most rows were wrapped, if those rows outnumber the ones that are wider. */
export function findMargin(
  rows: readonly TextRow[],
  lineBreaks: readonly (LineBreak | undefined)[],
): Margin | undefined {
  if (rows.length <= MIN_WRAPS) return undefined;
  // Keyed by text, so that a line that a log repeats counts once.
  const wraps = new Map<string, LineBreak>();
  lineBreaks.forEach((lineBreak, index) => {
    if (lineBreak && isLikelyWrap(lineBreak, lineBreaks[index - 1], lineBreaks[index + 1]))
      wraps.set(lineBreak.above, lineBreak);
  });
  if (wraps.size < MIN_WRAPS) return undefined;

  const exact = counters();
  const short = counters();
  for (const lineBreak of wraps.values()) {
    increment(exact, lineBreak.width);
    for (let width = lineBreak.width + 1; width < Math.min(lineBreak.widthWithWord, MAX_MARGIN); width++)
      increment(short, width);
  }
  const widths = counters();
  // Wrapping at words leaves a long path whole, so a row without a space may overhang.
  for (const row of rows) if (row.text.trim().includes(' ')) increment(widths, Math.min(widthOf(row), MAX_MARGIN + 1));

  let best: Margin | undefined;
  let bestScore = 0;
  let wider = 0;
  for (let width = MAX_MARGIN; width >= MIN_MARGIN; width--) {
    wider += widths[width + 1] ?? 0;
    const [cuts, breaks] = [exact[width] ?? 0, short[width] ?? 0];
    if (cuts === 0 && widths[width] === 0) continue;
    // A row one short of the margin may also be a cut one whose last space was trimmed.
    const trimmed = exact[width - 1] ?? 0;
    const cutsWords = cuts + trimmed >= MIN_WRAPS && cuts > breaks - trimmed / 2;
    const score = cutsWords ? 2 * cuts - wider : cuts + breaks - 2 * wider;
    if (score >= MIN_WRAPS && score > bestScore) [best, bestScore] = [{ width, cutsWords }, score];
  }
  return best;
}

function isLikelyWrap(
  { below, width, fit }: LineBreak,
  previous: LineBreak | undefined,
  next: LineBreak | undefined,
): boolean {
  if (fit === 'unlikely' || width > MAX_MARGIN) return false;
  const isAsWideAsNeighbour = width >= MIN_TELLING_WIDTH && (previous?.width === width || next?.width === width);
  return isAsWideAsNeighbour || (fit === 'likely' && !COULD_START_LINE.test(below));
}

/** One for each width, and one for all that are wider. */
function counters(): number[] {
  return NO_COUNTS.slice();
}

function increment(counts: number[], index: number): void {
  counts[index] = (counts[index] ?? 0) + 1;
}
