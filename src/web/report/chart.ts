// Causes over time, as stacked columns. Only the columns are SVG, so that the labels keep their size on a phone.
import type { Period, Calendar } from '../../history/periods.js';
import { formatCount } from '../../support/numbers.js';
import { type Html, html } from '../html.js';

/** The style sheet has this many series colours. Rarer causes share a grey. */
const SERIES = 7;
const MAX_AXIS_LABELS = 4;

/** The class that colours a cause, given all the causes by rank. */
export function seriesClass(cause: string, causes: readonly string[]): string {
  return `series-${Math.min(causes.indexOf(cause), SERIES)}`;
}

export function chart({ unit, periods }: Calendar, causes: readonly string[]): Html {
  // The top of the scale is even, so that its middle is a whole number too.
  const top = 2 * Math.ceil(Math.max(1, ...periods.map(total)) / 2);
  const labelEvery = Math.ceil(periods.length / MAX_AXIS_LABELS);
  // A label is wider than its column, so the last few columns have no room for one.
  const hasLabel = (index: number): boolean => index % labelEvery === 0 && index + labelEvery <= periods.length;
  return html`<figure class="chart">
    <div class="scale" aria-hidden="true">
      ${[top, top / 2, 0].map((value) => html`<span>${formatCount(value)}</span>`)}
    </div>
    <ol class="columns">
      ${periods.map(
        (period, index) =>
          html`<li>
            ${column(period, top, causes)} ${hasLabel(index) && html`<span aria-hidden="true">${period.name}</span>`}
          </li>`,
      )}
    </ol>
    <figcaption>Answered issues by the ${unit} they were opened, coloured by their first cause.</figcaption>
  </figure>`;
}

function column(period: Period, top: number, causes: readonly string[]): Html {
  const blocks: Html[] = [];
  let y = top;
  for (const cause of causes) {
    const count = period.causes.get(cause);
    if (!count) continue;
    y -= count;
    blocks.push(
      html`<rect class="${seriesClass(cause, causes)}" y="${y}" width="1" height="${count}">
        <title>${period.name}: ${count} ${cause}</title>
      </rect>`,
    );
  }
  const name = `${period.name}: ${total(period)} answered`;
  return html`<svg viewBox="0 0 1 ${top}" preserveAspectRatio="none" role="img" aria-label="${name}">${blocks}</svg>`;
}

function total({ causes }: Period): number {
  return [...causes.values()].reduce((sum, count) => sum + count, 0);
}
