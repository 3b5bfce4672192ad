import { byPosition } from '../text/order.js';
import type { Line } from '../text/types.js';
import { mainFailure } from './main-failure.js';
import { pastedFailures } from './pasted.js';
import { readTraces } from './traces.js';
import type { Failures } from './types.js';

/** What failed, in any language. `since` is the line on which the reporter turns to their present problem, if they do. */
export function readFailures(lines: readonly Line[], since?: Line): Failures {
  const traces = readTraces(lines);
  const all = [...traces.failures, ...pastedFailures(lines, traces)].sort((a, b) => byPosition(a.line, b.line));
  return { all, main: mainFailure(all, lines, since), source: traces.source };
}
