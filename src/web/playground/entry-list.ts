// The playground's view of the catalogue.
import type { FilledWorkaround } from '../../advise/types.js';
import { type Catalogue, summaryOf } from '../../catalogue/catalogue.js';
import type { Entry, Example } from '../../catalogue/types.js';
import { diagnosePosts } from '../../diagnosis/diagnose.js';
import { commandBlock } from '../command.js';
import { filteredList } from '../filtered-list.js';
import { type Content, type Html, html } from '../html.js';
import { renderInlineMarkdown } from '../markdown.js';
import type { Reply, Requests } from './api.js';
import { messagesOf } from './messages.js';

export function entryList(catalogue: Catalogue): Html {
  const causes = [...new Set(catalogue.entries.map(({ cause }) => cause))].sort();
  return filteredList({
    noun: 'entries',
    placeholder: 'Search by words, or paste an error',
    choices: { '': [{ kind: '', name: 'All causes' }, ...causes.map((cause) => ({ kind: cause, name: cause }))] },
    items: catalogue.entries.map(entryRow),
    whenEmpty: html`<p id="search-note"></p>
      <button type="button" id="diagnose-search">Diagnose it as a report</button>`,
  });
}

/** The details are fetched when the row is opened, because diagnosing every example would hold the server for seconds. */
function entryRow(entry: Entry): Html {
  const [example] = entry.examples.match;
  return html`<details
    class="entry"
    data-id="${entry.id}"
    data-kinds="${entry.cause}"
    ${example && html`data-title="${example.title}" data-example="${example.body}"`}
  >
    <summary>
      <span>${renderInlineMarkdown(summaryOf(entry))}</span>
      <small>${entry.id}</small>
      <span class="tag">${entry.cause}</span>
    </summary>
    <div class="markdown">Loading…</div>
  </details>`;
}

/** An entry's texts have placeholders and its installs are goals, so it is shown as it answers its first example. */
export function entryDetails({ id }: Requests['entry'], catalogue: Catalogue): Reply {
  const entry = catalogue.entry(id);
  if (!entry) return { status: 'The catalogue no longer has this entry. Reload the page.' };
  const [example] = entry.examples.match;
  const [finding] = diagnosePosts([example ?? { body: '' }], catalogue, { chosen: [id] }).findings;
  const messages = messagesOf(entry, catalogue).map((message) => html`<li><code>${message}</code></li>`);
  const details = [
    finding?.explanation && html`<p>${renderInlineMarkdown(finding.explanation)}</p>`,
    example && exampleSection(example),
    section(example ? 'Advice for this example' : 'Advice', finding?.workarounds.map(workaroundItem) ?? []),
    section('Sources', entry.sources.map(renderInlineMarkdown)),
    html`<details>
      <summary>The messages that it knows</summary>
      <ul>
        ${messages}
      </ul>
    </details>`,
  ];
  return { status: 'Found.', html: html`${details}`.markup };
}

function exampleSection({ title, body }: Example): Html {
  return html`<h3>Example</h3>
    <pre>${[title, body.trim()].filter(Boolean).join('\n\n')}</pre>
    <p><button type="button" class="try">Try this example</button></p>`;
}

function section(heading: string, items: readonly Html[]): Content {
  if (items.length === 0) return undefined;
  return html`<h3>${heading}</h3>
    <ul>
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>`;
}

function workaroundItem({ text, run }: FilledWorkaround): Html {
  return html`${renderInlineMarkdown(text)} ${run !== undefined && commandBlock(run)}`;
}
