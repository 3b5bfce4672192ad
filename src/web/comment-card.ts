import { describeLabel } from '../advise/comment/labels.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { type Html, html } from './html.js';
import { renderMarkdown } from './markdown.js';
import { LOGO } from './page.js';

export interface ShownComment {
  /** Markdown. */
  text: string;
  labels: readonly string[];
}

/** A comment and its labels, as they would stand in the issue. `occasion` follows the bot's name in the header. */
export function commentCard({ text, labels }: ShownComment, catalogue: Catalogue, occasion = 'would comment'): Html {
  const commands = Object.values(catalogue.data.questions).map(({ run }) => run);
  return html`<div class="comment">
    <header>${LOGO} <b>dejabug</b> <span class="tag">bot</span> ${occasion}</header>
    <div class="markdown">${renderMarkdown(text, commands)}</div>
    ${labels.length > 0 && html`<footer>${labels.map((label) => labelChip(label, catalogue))}</footer>`}
  </div>`;
}

function labelChip(name: string, catalogue: Catalogue): Html {
  const { color, description } = describeLabel(name, catalogue);
  // The content security policy forbids style attributes, so the colour is an SVG fill.
  return html`<span class="label" title="${description}">
    <svg viewBox="0 0 2 2" aria-hidden="true"><circle cx="1" cy="1" r="1" fill="#${color}" /></svg>${name}
  </span>`;
}
