// The links to earlier reports. They are worked out after the issues' cards are made, so they have a panel of their own.
import { type LinkedIssue, mostLinked } from '../../history/related.js';
import type { RelatedIssue } from '../../memory/types.js';
import { redact } from '../../read/text/redact.js';
import { formatCount, plural } from '../../support/numbers.js';
import { type Html, html } from '../html.js';

const MAX_MOST_LINKED = 8;
const MAX_LISTED = 1000;

export function relatedPanel(linked: readonly LinkedIssue[]): Html {
  const newest = linked.slice(-MAX_LISTED).reverse();
  const all = plural(linked.length, 'linked issue');
  return html`<p class="aside">
      The earlier reports that most links lead to. One <code>/diagnose remember</code> there would answer the rest.
    </p>
    <ol class="related">
      ${mostLinked(linked, MAX_MOST_LINKED).map(([issue, count]) => html`<li>${nameOf(issue)} <b>${formatCount(count)}</b></li>`)}
    </ol>
    <details>
      <summary>${newest.length < linked.length ? `The newest ${formatCount(newest.length)} of ${all}` : all}</summary>
      <dl class="related">
        ${newest.map(
          ({ issue, related }) =>
            html`<dt>${nameOf(issue)}</dt>
              ${related.map((earlier) => html`<dd>${nameOf(earlier)} <span class="tag">${earlier.state}</span></dd>`)}`,
        )}
      </dl>
    </details>`;
}

function nameOf({ number, title, url }: RelatedIssue): Html {
  const name = `#${number} ${redact(title)}`;
  return url ? html`<a href="${url}" target="_blank">${name}</a>` : html`<span>${name}</span>`;
}
