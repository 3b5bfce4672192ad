import type { Catalogue } from '../../catalogue/catalogue.js';
import { html } from '../html.js';
import { type RenderedPage, renderPage } from '../page.js';
import { entryList } from './entry-list.js';

const NAVIGATION = html`<nav aria-label="Sections">
  <a href="#try">Try it</a>
  <a href="#catalogue">Catalogue</a>
</nav>`;

const FORM = html`<form id="report" class="panel" autocomplete="off">
  <label for="title">Title</label>
  <input id="title" placeholder="Optional" />
  <label for="body">Report</label>
  <textarea id="body" rows="17" spellcheck="false" placeholder="Paste an issue, a traceback or a log"></textarea>
  <div class="actions">
    <button class="primary">Diagnose</button>
    <button type="button" id="example">Try an example</button>
  </div>
  <details id="own-entry">
    <summary>Try an entry of your own</summary>
    <label for="entry">Entry, in YAML</label>
    <textarea id="entry" rows="14" spellcheck="false" placeholder="id: myapp/old-checkpoint"></textarea>
    <div class="actions"><button type="button" id="draft">Draft one from this report</button></div>
  </details>
</form>`;

export function playgroundPage(catalogue: Catalogue): RenderedPage {
  const main = html`<section id="try">
      <h1>Has this bug been <em>seen before?</em></h1>
      <p class="lead">Paste a report to see the comment that it would get. Nothing is stored or posted.</p>
      <div class="workbench">
        ${FORM}
        <div>
          <p id="status" role="status"></p>
          <div id="result"></div>
          <p class="silence">The comment, the matched lines and the versions appear here.</p>
        </div>
      </div>
    </section>
    <section id="catalogue">
      <h2>Catalogue</h2>
      <p class="lead">The problems that it knows. A part in braces stands for the reporter's own value.</p>
      ${entryList(catalogue)}
    </section>`;
  return renderPage({ name: 'playground', title: 'dejabug playground', main, navigation: NAVIGATION, connects: true });
}
