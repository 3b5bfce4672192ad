// The control for the threshold. `browser/backtest/threshold.ts` makes it work.
import type { Diagnosis } from '../../advise/types.js';
import { commandBlock } from '../command.js';
import { type Html, html } from '../html.js';

/** The slider has a position for each hundredth, which is how exact a confidence is. */
const POSITIONS = 100;

/** The highest threshold at which the issue gets a comment. It is undefined if none would give it one. */
export function highestConfidence({ findings, hints, verdicts }: Diagnosis): number | undefined {
  if (findings.length + hints.length === 0) return undefined;
  // A candidate that gave way to a weaker one speaks once the threshold rises above that one, so all of them count.
  return Math.max(0, ...verdicts().map(({ confidence = 0 }) => confidence)) || undefined;
}

export function positionOf(confidence: number): number {
  return Math.round(confidence * POSITIONS);
}

/** How many issues each threshold would answer. */
export class ThresholdControl {
  private readonly answered = Array.from({ length: POSITIONS + 1 }, () => 0);

  constructor(private readonly threshold: number) {}

  add(confidence: number): void {
    for (let position = positionOf(confidence); position >= 0; position--) {
      this.answered[position] = (this.answered[position] ?? 0) + 1;
    }
  }

  render(): Html {
    // A threshold between two positions, such as 0.555, lets the same confidences through as the higher one.
    const used = this.answered.findIndex((_, position) => position / POSITIONS >= this.threshold);
    return html`<section class="panel threshold">
      <label for="threshold">Confidence threshold</label>
      <b id="threshold-value" aria-hidden="true"></b>
      <input
        id="threshold"
        type="range"
        max="${POSITIONS}"
        value="${used}"
        data-answered="${this.answered.join(' ')}"
        autocomplete="off"
      />
      <button type="button" id="threshold-reset">Reset</button>
      <output id="threshold-effect" for="threshold"></output>
      <div id="threshold-settings">
        <span>For <code>.github/dejabug.yml</code>:</span> ${commandBlock('')}
      </div>
    </section>`;
  }
}
