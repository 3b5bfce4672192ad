// The parts of the list that `filtered-list.ts` renders. Each page decides which items fit.
import { element } from './element.js';

export const search = element('search', HTMLInputElement);
export const kind = element('kind', HTMLSelectElement);
export const list = element('list', HTMLElement);
export const items = [...document.querySelectorAll<HTMLElement>('#items > *')];

const shown = element('shown', HTMLOutputElement);
const empty = element('empty', HTMLElement);

export function kindsIn(words = ''): string[] {
  return words.split(' ');
}

export function showOnly(fits: (item: HTMLElement) => boolean): void {
  // Measured first, because a shorter list moves the page.
  const isPastStart = list.getBoundingClientRect().top < 0;
  for (const item of items) item.hidden = !fits(item);
  const count = items.filter(({ hidden }) => !hidden).length;
  shown.value = `${count.toLocaleString('en')} of ${items.length.toLocaleString('en')}`;
  empty.hidden = count > 0;
  if (isPastStart) list.scrollIntoView();
}
