// "Entries considered": how sure the diagnosis is of each entry whose message is in the report, and why.
import { type Catalogue, summaryOf } from '../../catalogue/catalogue.js';
import { WEIGHTS } from '../../decide/model.js';
import type { Verdict } from '../../decide/select.js';
import { plural } from '../../support/numbers.js';
import { type Content, type Html, html } from '../html.js';
import { renderInlineMarkdown } from '../markdown.js';

const OUTCOMES: Record<Verdict['outcome'], string> = {
  finding: 'In the comment',
  hint: 'Only on request',
  dropped: 'Left out',
};

export function verdictList(verdicts: readonly Verdict[], catalogue: Catalogue): Content {
  if (verdicts.length === 0) return undefined;
  // An entry that its own conditions ruled out has no confidence. The reason quotes the rule, which helps only its author.
  const isExplained = ({ id, confidence }: Verdict): boolean =>
    confidence !== undefined || !catalogue.entry(id)?.builtIn;
  const ruledOut = verdicts.filter((verdict) => !isExplained(verdict));
  return html`<ul class="verdicts">
      ${verdicts.filter(isExplained).map((verdict) => verdictItem(verdict, catalogue))}
    </ul>
    <p class="aside">A comment needs a confidence of ${WEIGHTS.threshold}, unless a repository sets another.</p>
    ${
      ruledOut.length > 0 &&
      html`<details class="aside">
        <summary>
          Ruled out by the rest of the report: ${plural(ruledOut.length, 'problem')} with the same message
        </summary>
        <ul>
          ${ruledOut.map(({ id }) => html`<li>${nameOf(id, catalogue)}</li>`)}
        </ul>
      </details>`
    }`;
}

function verdictItem({ id, outcome, reason, confidence }: Verdict, catalogue: Catalogue): Html {
  const showsConfidence = confidence !== undefined && outcome !== 'dropped';
  const reasons = reason.split('; ').filter((part) => part !== `confidence ${confidence}`);
  return html`<li>
    <p>${nameOf(id, catalogue)}</p>
    <p class="verdict">
      <span class="tag ${outcome}">${OUTCOMES[outcome]}</span>
      ${showsConfidence && html`<meter value="${confidence}" aria-label="Confidence"></meter> <b>${confidence.toFixed(2)}</b>`}
    </p>
    <ul class="reasons">
      ${reasons.map((part) => html`<li>${part}</li>`)}
    </ul>
  </li>`;
}

function nameOf(id: string, catalogue: Catalogue): Html {
  const entry = catalogue.entry(id);
  return html`${entry && renderInlineMarkdown(summaryOf(entry))} <small>${id}</small>`;
}
