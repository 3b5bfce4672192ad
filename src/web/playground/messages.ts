// An entry's patterns as people can read them.
import type { Catalogue } from '../../catalogue/catalogue.js';
import { parsePattern, type Part } from '../../catalogue/patterns/parse.js';
import type { Entry, Pattern } from '../../catalogue/types.js';
import { own } from '../../support/own.js';

/** The messages that find an entry, with "…" for each part that varies. */
export function messagesOf(entry: Entry, catalogue: Catalogue): string[] {
  return [...new Set([...entry.errors, ...(entry.symptoms ?? [])].flatMap((pattern) => inWords(pattern, catalogue)))];
}

function inWords(pattern: Pattern, catalogue: Catalogue): string[] {
  if (typeof pattern === 'string') return [parsePattern(pattern).map(partInWords).join('')];
  if ('regex' in pattern) return [`/${pattern.regex}/`];
  return (own(catalogue.data.signals, pattern.signal) ?? []).flatMap((inner) => inWords(inner, catalogue));
}

function partInWords(part: Part): string {
  if (part.kind === 'literal') return part.text;
  return part.kind === 'choice' ? `(${part.options.join(' | ')})` : '…';
}
