// The playground's view of the catalogue.
import { type Catalogue, summaryOf } from '../../catalogue/catalogue.js';
import type { Entry, Pattern, Workaround } from '../../catalogue/types.js';
import { filteredList } from '../filtered-list.js';
import { type Content, type Html, html } from '../html.js';
import { renderInlineMarkdown } from '../markdown.js';

export function entryList({ entries }: Catalogue): Html {
  const causes = [...new Set(entries.map(({ cause }) => cause))].sort();
  const choices = [{ kind: '', name: 'All causes' }, ...causes.map((cause) => ({ kind: cause, name: cause }))];
  return filteredList('entries', choices, entries.map(entryDetails));
}

function entryDetails(entry: Entry): Html {
  const [example] = entry.examples.match;
  // The last case of a text is the one that assumes least about the reporter.
  return html`<details class="entry" data-kinds="${entry.cause}">
    <summary>
      <span>${renderInlineMarkdown(summaryOf(entry))}</span>
      <small>${entry.id}</small>
      <span class="tag">${entry.cause}</span>
    </summary>
    <div class="markdown">
      <p>${renderInlineMarkdown(entry.explanation.at(-1)?.text ?? '')}</p>
      ${section('Matches', [...entry.errors, ...(entry.symptoms ?? [])].map(patternItem))}
      ${section('Workarounds, each shown only where it fits', entry.workarounds.map(workaroundItem))}
      ${section('Sources', entry.sources.map(renderInlineMarkdown))}
      ${
        example &&
        html`<button type="button" data-title="${example.title}" data-example="${example.body}">
          Try its example
        </button>`
      }
    </div>
  </details>`;
}

function section(heading: string, items: readonly Html[]): Content {
  if (items.length === 0) return undefined;
  return html`<h3>${heading}</h3>
    <ul>
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>`;
}

function patternItem(pattern: Pattern): Html {
  if (typeof pattern === 'string') return html`<code>${pattern}</code>`;
  return 'signal' in pattern ? html`the signal <code>${pattern.signal}</code>` : html`<code>/${pattern.regex}/</code>`;
}

function workaroundItem({ text, run }: Workaround): Html {
  return html`${renderInlineMarkdown(text)} ${run && html`<pre><code>${run}</code></pre>`}`;
}
