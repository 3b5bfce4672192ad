// Finds the catalogue's wordings in a program's source.

import { Literals } from '../../../src/catalogue/patterns/literals.js';
import { keyOf, loosen, parsePattern } from '../../../src/catalogue/patterns/parse.js';
import type { CatalogueData, Pattern } from '../../../src/catalogue/types.js';

/** A shorter phrase is in most programs. */
const MIN_WORDS = 3;
const MIN_LENGTH = 18;
/** A pattern with more ways to be spelt is cut at the choice that passes this. */
const MAX_SPELLINGS = 32;
/** What Python and loggers put before a message is not in its string. */
const PREFIX = /^(?:[\w.]*(?:Error|Warning|Exception): |NCCL WARN )/;

/** The stretches of fixed text in the patterns that find entries, with the entries that have each. */
export function phrasesOf({ entries, signals }: CatalogueData): Map<string, string[]> {
  const textsOf = (pattern: Pattern): string[] => {
    if (typeof pattern === 'string') return [pattern];
    return 'signal' in pattern ? (signals[pattern.signal] ?? []).flatMap(textsOf) : [pattern.near];
  };
  const phrases = new Map<string, string[]>();
  for (const { id, errors } of entries) {
    for (const phrase of new Set(errors.flatMap(textsOf).flatMap(stretchesOf))) {
      phrases.set(phrase, [...(phrases.get(phrase) ?? []), id]);
    }
  }
  return phrases;
}

function stretchesOf(pattern: string): string[] {
  const stretches: string[] = [];
  let spellings = [''];
  for (const part of parsePattern(pattern)) {
    const options = part.kind === 'literal' ? [part.text] : part.kind === 'choice' ? part.options : [];
    if (options.length === 0 || spellings.length * options.length > MAX_SPELLINGS) {
      stretches.push(...spellings);
      spellings = [''];
    } else {
      spellings = spellings.flatMap((start) => options.map((option) => start + option));
    }
  }
  return [...stretches, ...spellings]
    .map((text) => text.replace(PREFIX, '').replace(/\s+/g, ' ').trim())
    .filter((text) => text.length >= MIN_LENGTH && text.split(' ').length >= MIN_WORDS);
}

/** Those of the phrases that the source has, also where it continues a string on the next line. */
export function phrasesIn(source: string, phrases: readonly string[]): string[] {
  const text = loosen(source.replace(/["']\s*(?:\\|\+|<<)?\s*\n\s*(?:\+|<<)?\s*f?["']|\\n/g, ' '));
  const { starts } = new Literals([...new Set(phrases.map(keyOf))]).search(text);
  return phrases.filter((phrase) => starts.has(keyOf(phrase)));
}
