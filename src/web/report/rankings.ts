// The tables above the list. A row is a button that shows its issues in the list.
import { type EntryFeedback, type Feedback, FEEDBACK_COLUMNS, settingsToPaste } from '../../history/feedback.js';
import { formatCount, plural } from '../../support/numbers.js';
import { commandBlock } from '../command.js';
import { type Html, html } from '../html.js';
import { seriesClass } from './chart.js';

/** The rest of a ranking is folded. */
const OPEN_ROWS = 8;

/** For causes, the bars take the chart's colours and serve as its legend. */
export function ranking(kind: 'cause' | 'entry', counts: readonly [string, number][]): Html {
  const most = counts[0]?.[1];
  const names = counts.map(([name]) => name);
  const rows = counts.map(
    ([name, count]) =>
      html`<li class="${kind === 'cause' && seriesClass(name, names)}">
        <button type="button" data-choose="${kind}:${name}">
          <span>${name}</span>
          <svg viewBox="0 0 ${most} 1" preserveAspectRatio="none" aria-hidden="true">
            <rect width="${count}" height="1" />
          </svg>
          <b>${formatCount(count)}</b>
        </button>
      </li>`,
  );
  const list = (items: Html[]): Html =>
    html`<ol class="ranking">
      ${items}
    </ol>`;
  const rest = rows.slice(OPEN_ROWS);
  return html`${list(rows.slice(0, OPEN_ROWS))}
  ${
    rest.length > 0 &&
    html`<details>
      <summary>${formatCount(rest.length)} more</summary>
      ${list(rest)}
    </details>`
  }`;
}

/** `listed` has the ids of the entries that have an issue in the list. */
export function feedbackTable(feedback: Feedback, listed: ReadonlySet<string>): Html {
  const rows = feedback.rows();
  const settings = settingsToPaste(rows);
  return html`<p class="aside">How people took the answers that were really posted.</p>
    <table class="feedback">
      <thead>
        <tr>
          <th scope="col">Entry</th>
          ${FEEDBACK_COLUMNS.map(({ heading }) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map((row) => feedbackRow(row, listed.has(row.id)))}
      </tbody>
    </table>
    ${
      feedback.closerUnknown > 0 &&
      html`<p class="aside">
        “Closed by reporter” leaves out ${plural(feedback.closerUnknown, 'closed issue')}, because the source doesn't
        say who closed them.
      </p>`
    }
    ${
      settings !== undefined &&
      html`<p>To turn off what misfires, add this to <code>.github/dejabug.yml</code>:</p>
        ${commandBlock(settings)}`
    }`;
}

function feedbackRow(row: EntryFeedback, isListed: boolean): Html {
  const { id, misfires } = row;
  return html`<tr>
    <th scope="row">
      ${isListed ? html`<button type="button" class="link" data-choose="entry:${id}">${id}</button>` : id}
      ${misfires && html`<span class="tag warning">misfires</span>`}
    </th>
    ${FEEDBACK_COLUMNS.map(({ key, heading }) => html`<td data-heading="${heading}">${formatCount(row[key])}</td>`)}
  </tr>`;
}
