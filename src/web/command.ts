// Text with a Copy button. `browser/shared/copy.ts` makes the button work.
import { type Html, html } from './html.js';

const BUTTON = html`<button type="button" class="copy" aria-live="polite">Copy</button>`;

export function commandBlock(text: string): Html {
  return html`<div class="command">
    <pre><code>${text}</code></pre>
    ${BUTTON}
  </div>`;
}

export function inlineCommand(text: string): Html {
  return html`<span class="command"><code>${text}</code> ${BUTTON}</span>`;
}
