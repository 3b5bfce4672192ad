// Finds entries by a few words, or by a pasted error.
import { type Catalogue, summaryOf } from '../../catalogue/catalogue.js';
import type { Entry } from '../../catalogue/types.js';
import { diagnosePosts } from '../../diagnosis/diagnose.js';
import type { Reply, Requests } from './api.js';
import { messagesOf } from './messages.js';

export function searchEntries({ query }: Requests['search'], catalogue: Catalogue): Reply {
  // Every entry whose message is in the query has a verdict, even if the rest of its conditions can't be told.
  const verdicts = diagnosePosts([{ body: query }], catalogue).verdicts();
  const exact = [...verdicts.map(({ id }) => id), ...withEveryWord(query, catalogue, (text) => text)];
  // An entry's example names one release of a library, and a person searches for theirs.
  const ids = exact.length > 0 ? exact : withEveryWord(query, catalogue, (text) => text.replace(/\d[\d.]*/g, '0'));
  return { status: ids.length > 0 ? 'Found.' : 'No entry has these words or this error.', ids: [...new Set(ids)] };
}

function withEveryWord(query: string, catalogue: Catalogue, normalise: (text: string) => string): string[] {
  const words = [...new Set(normalise(query.toLowerCase()).match(/\S+/g))];
  const found = catalogue.entries.filter((entry) => {
    const text = normalise(textOf(entry, catalogue).toLowerCase());
    return words.every((word) => text.includes(word));
  });
  return found.map(({ id }) => id);
}

function textOf(entry: Entry, catalogue: Catalogue): string {
  const { id, cause, explanation, workarounds, examples } = entry;
  return [
    id,
    cause,
    summaryOf(entry),
    ...messagesOf(entry, catalogue),
    ...[...explanation, ...workarounds].map(({ text }) => text),
    ...workarounds.map(({ run }) => run),
    ...examples.match.flatMap(({ title, body }) => [title, body]),
  ].join('\n');
}
