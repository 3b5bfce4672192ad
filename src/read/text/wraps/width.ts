/** Finds the width at which rows were wrapped. */
import type { Row } from '../rows.js';
import { MAX_EDGE, MIN_EDGE, type Seam, widthOf } from './line-break.js';

/** How many wraps at one width show that it is an edge. */
const MIN_WRAPS = 2;
/** Two long rows on end are seldom of one width by chance. */
const MIN_TWIN_WIDTH = 50;
/** Short lines of one width, as in a banner or in code, show no edge. */
const COULD_START_LINE = /^(?:[A-Z][A-Za-z]{1,20} |[a-z][\w.]{0,60}[=(])/;

export interface Edge {
  width: number;
  cutsWords: boolean;
}

/** The width at which most rows were wrapped, if those rows outnumber the ones that are wider. */
export function findEdge(rows: readonly Row[], seams: readonly (Seam | undefined)[]): Edge | undefined {
  // A line that a log repeats is one witness.
  const witnesses = new Map<string, Seam>();
  seams.forEach((seam, index) => {
    if (seam && isWitness(seam, seams[index - 1], seams[index + 1])) witnesses.set(seam.above, seam);
  });
  if (witnesses.size < MIN_WRAPS) return undefined;

  const exact = new Uint32Array(MAX_EDGE + 1);
  const short = new Uint32Array(MAX_EDGE + 1);
  for (const seam of witnesses.values()) {
    increment(exact, seam.width);
    for (let width = seam.width + 1; width < Math.min(seam.widthWithWord, MAX_EDGE); width++) increment(short, width);
  }
  const widths = new Uint32Array(MAX_EDGE + 2);
  // Wrapping at words leaves a long path whole, so a row without a space may overhang.
  for (const row of rows) if (row.text.trim().includes(' ')) increment(widths, Math.min(widthOf(row), MAX_EDGE + 1));

  let best: Edge | undefined;
  let bestScore = 0;
  let wider = 0;
  for (let width = MAX_EDGE; width >= MIN_EDGE; width--) {
    wider += widths[width + 1] ?? 0;
    const [cuts, breaks] = [exact[width] ?? 0, short[width] ?? 0];
    if (cuts === 0 && widths[width] === 0) continue;
    // A row one short of the edge may also be a cut one whose last space was trimmed.
    const trimmed = exact[width - 1] ?? 0;
    const cutsWords = cuts + trimmed >= MIN_WRAPS && cuts > breaks - trimmed / 2;
    const score = cutsWords ? 2 * cuts - wider : cuts + breaks - 2 * wider;
    if (score >= MIN_WRAPS && score > bestScore) [best, bestScore] = [{ width, cutsWords }, score];
  }
  return best;
}

function isWitness({ below, width, fit }: Seam, previous: Seam | undefined, next: Seam | undefined): boolean {
  if (fit === 'unlikely' || width > MAX_EDGE) return false;
  const hasTwin = width >= MIN_TWIN_WIDTH && (previous?.width === width || next?.width === width);
  return hasTwin || (fit === 'likely' && !COULD_START_LINE.test(below));
}

function increment(counts: Uint32Array, index: number): void {
  counts[index] = (counts[index] ?? 0) + 1;
}
