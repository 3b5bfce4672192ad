import type { Catalogue } from '../../catalogue/catalogue.js';
import { html } from '../html.js';
import { type RenderedPage, renderPage } from '../page.js';
import { entryList } from './entry-list.js';

const NAVIGATION = html`<nav aria-label="Sections">
  <a href="#try">Try it</a>
  <a href="#catalogue">Catalogue</a>
</nav>`;

const OWN_ENTRY = html`<details id="own-entry">
  <summary>Try an entry of your own</summary>
  <div class="actions">
    <button type="button" id="draft">Draft one from this report</button>
    <button type="button" id="blank">Start a blank entry</button>
  </div>
  <p id="draft-note" role="status"></p>
  <div id="entry"></div>
  <div id="check"></div>
</details>`;

const FORM = html`<form id="report" class="panel" autocomplete="off">
  <label for="title">Title</label>
  <input id="title" placeholder="Optional" />
  <label for="body">Report</label>
  <textarea id="body" rows="15" spellcheck="false" placeholder="Paste an issue, a traceback or a log"></textarea>
  <div class="actions">
    <button class="primary">Diagnose</button>
    <button type="button" id="example">Try an example</button>
  </div>
  <details id="tracker">
    <summary>Say whose tracker it is on</summary>
    <p>An error in a project's own code may be that project's bug, so the confidence depends on this.</p>
    <div class="pair">
      <label>Repository <input id="repository" placeholder="owner/name" spellcheck="false" /></label>
      <label>Its package <input id="package" placeholder="If it has another name" spellcheck="false" /></label>
    </div>
  </details>
  ${OWN_ENTRY}
</form>`;

export function playgroundPage(catalogue: Catalogue): RenderedPage {
  const main = html`<section id="try">
      <h1>Has this bug been <em>seen before?</em></h1>
      <p class="lead">Paste a report to see the comment that it would get. Nothing is stored or posted.</p>
      <div class="workbench">
        ${FORM}
        <div id="outcome" role="region" aria-label="Diagnosis" tabindex="-1">
          <p id="status" role="status"></p>
          <div id="result"></div>
          <p class="silence">The comment, the matched lines and the versions appear here.</p>
        </div>
      </div>
    </section>
    <section id="catalogue">
      <h2>Catalogue</h2>
      <p class="lead">The problems that it knows, each with an example and the advice for it.</p>
      ${entryList(catalogue)}
    </section>`;
  return renderPage({ name: 'playground', title: 'dejabug playground', main, navigation: NAVIGATION, connects: true });
}
