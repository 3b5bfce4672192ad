// Filters the catalogue and opens its entries. The server does the search, because only it can match a pasted error against the patterns.
import { element } from '../shared/element.js';
import { items, kind, kindsIn, list, search, showOnly } from '../shared/filter.js';
import { LatestRequest } from './request.js';

const note = element('search-note', HTMLElement);
const request = new LatestRequest('search');

/** The ids of the entries that the search found, or undefined before any search. */
let found: string[] | undefined;
let status = '';

function filter(): void {
  const isFound = ({ dataset }: HTMLElement): boolean => found?.includes(dataset.id ?? '') ?? true;
  showOnly((entry) => isFound(entry) && ['', ...kindsIn(entry.dataset.kinds)].includes(kind.value));
  note.textContent = found?.length === 0 ? status : 'The entries that match have another cause.';
}

async function find(): Promise<void> {
  list.ariaBusy = 'true';
  const reply = await request.send(() => ({ query: search.value }), true);
  if (!reply) return;
  list.ariaBusy = 'false';
  found = reply.ids ?? [];
  status = reply.status;
  filter();
}

async function loadDetails(entry: HTMLElement): Promise<void> {
  const details = entry.querySelector('.markdown');
  if (!details || details.childElementCount > 0) return;
  const reply = await new LatestRequest('entry').send(() => ({ id: entry.dataset.id ?? '' }));
  if (reply?.html === undefined) details.textContent = reply?.status ?? '';
  else details.innerHTML = reply.html;
}

export function startCatalogue(): void {
  for (const entry of items) entry.addEventListener('toggle', () => void loadDetails(entry));
  search.addEventListener('input', () => void find());
  kind.addEventListener('change', filter);
  filter();
}
