// The links to earlier reports: a panel with all of them, and those of one issue.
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
      ${mostLinked(linked, MAX_MOST_LINKED).map(([issue, count]) => html`<li>${nameOf(issue)} <span class="tag">${plural(count, 'link')}</span></li>`)}
    </ol>
    <details>
      <summary>${newest.length < linked.length ? `The newest ${formatCount(newest.length)} of ${all}` : all}</summary>
      <dl class="related">
        ${newest.map(
          ({ issue, related }) =>
            html`<dt>${nameOf(issue)}</dt>
              ${related.map((earlier) => html`<dd>${withState(earlier)}</dd>`)}`,
        )}
      </dl>
    </details>`;
}

export function linksOf(related: readonly RelatedIssue[]): Html {
  return html`<p class="aside">Its comment would link these earlier reports:</p>
    <ul class="related">
      ${related.map((earlier) => html`<li>${withState(earlier)}</li>`)}
    </ul>`;
}

function withState(issue: RelatedIssue): Html {
  return html`${nameOf(issue)} <span class="tag">${issue.state}</span>`;
}

function nameOf({ number, title, url }: RelatedIssue): Html {
  const name = `#${number} ${redact(title)}`;
  return url ? html`<a href="${url}" target="_blank">${name}</a>` : html`<span>${name}</span>`;
}
