// A list with a search box and a choice of kind. `browser/shared/filter.ts` makes it work.
import { type Content, type Html, html } from './html.js';

export interface Choice {
  /** Shows the items that have this among the words of their `data-kinds`. An empty kind shows all. */
  kind: string;
  name: string;
}

export interface FilteredList {
  /** What the items are, in the plural. */
  noun: string;
  placeholder: string;
  /** By the heading of their group. Those under an empty heading are in no group. */
  choices: Record<string, readonly Choice[]>;
  items: readonly Html[];
  /** What to show when the filter leaves no item. */
  whenEmpty: Content;
}

export function filteredList({ noun, placeholder, choices, items, whenEmpty }: FilteredList): Html {
  return html`<div id="list">
    <div class="filter" role="search">
      <input id="search" type="search" placeholder="${placeholder}" aria-label="Search ${noun}" autocomplete="off" />
      <select id="kind" aria-label="Which ${noun} to show" autocomplete="off">
        ${Object.entries(choices).map(([heading, group]) => options(heading, group))}
      </select>
      <output id="shown"></output>
    </div>
    <div id="items">${items}</div>
    <div id="empty" class="silence" hidden>${whenEmpty}</div>
  </div>`;
}

function options(heading: string, choices: readonly Choice[]): Content {
  const all = choices.map(({ kind, name }) => html`<option value="${kind}">${name}</option>`);
  return heading === '' || all.length === 0 ? all : html`<optgroup label="${heading}">${all}</optgroup>`;
}
