// Issue search. It drops symbols, wants every word, and may lag.
import type { FakeRepository } from './fake-repository.js';
import { ok, refusal } from './fake-routes.js';

const wordsIn = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

export function searchRoute(repositories: FakeRepository[], query: URLSearchParams) {
  const terms = (query.get('q') ?? '').split(' ');
  const qualifier = (name: string) =>
    terms.flatMap((term) => (term.startsWith(`${name}:`) ? term.slice(name.length + 1).split(',') : []));
  const text = terms.filter((term) => !term.includes(':')).join(' ');
  if (text.length > 256) return refusal(422, 'Validation Failed');

  const found = repositories
    .filter(({ fullName }) => qualifier('repo').includes(fullName))
    .flatMap(({ issues, searchLags }) => (searchLags ? [] : issues))
    .filter((issue) => {
      const parts = {
        title: issue.title,
        body: issue.body,
        comments: issue.comments.map(({ body }) => body).join('\n'),
      };
      const words = new Set(
        wordsIn(
          qualifier('in')
            .map((part) => parts[part as 'title'])
            .join('\n'),
        ),
      );
      return !issue.gone && !issue.pullRequest && wordsIn(text).every((word) => words.has(word));
    })
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt) || b.number - a.number);
  return ok({
    total_count: found.length,
    incomplete_results: false,
    items: found.slice(0, Number(query.get('per_page') ?? 30)),
  });
}
