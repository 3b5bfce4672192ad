import { describeLabel } from '../advise/comment/labels.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { type Html, html } from './html.js';
import { renderMarkdown } from './markdown.js';
import { LOGO } from './page.js';

/** A comment and its labels, as they would stand in the issue. */
export function commentCard(comment: string, labels: readonly string[], catalogue: Catalogue): Html {
  return html`<div class="comment">
    <header>${LOGO} <b>dejabug</b> <span class="tag">bot</span> commented</header>
    <div class="markdown">${renderMarkdown(comment)}</div>
    ${labels.length > 0 && html`<footer>${labels.map((label) => labelChip(label, catalogue))}</footer>`}
  </div>`;
}

function labelChip(name: string, catalogue: Catalogue): Html {
  const { color, description } = describeLabel(name, catalogue);
  // The policy forbids style attributes, and an SVG fill is not one.
  return html`<span class="label" title="${description}">
    <svg viewBox="0 0 2 2" aria-hidden="true"><circle cx="1" cy="1" r="1" fill="#${color}" /></svg>${name}
  </span>`;
}
