// The report's title and body. They remember what an example put there, to tell it from a person's own text.
import { element } from '../shared/element.js';

export const title = element('title', HTMLInputElement);
export const body = element('body', HTMLTextAreaElement);

let loaded = { title: '', body: '' };

export function hasOwnReport(): boolean {
  const isOwn = (text: string, example: string): boolean => text.trim() !== '' && text !== example;
  return isOwn(title.value, loaded.title) || isOwn(body.value, loaded.body);
}

/** Gives false if the person would rather keep their own text. */
export function loadReport(newTitle: string, newBody: string): boolean {
  if (hasOwnReport() && !confirm('Replace the report that you have written?')) return false;
  title.value = newTitle;
  body.value = newBody;
  // Read back, because a field changes line breaks.
  loaded = { title: title.value, body: body.value };
  return true;
}

// An example's title often quotes its error, and would be diagnosed along with another report.
body.addEventListener('input', () => {
  if (title.value === loaded.title) title.value = '';
  loaded.title = '';
});
