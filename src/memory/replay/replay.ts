// Works out the links that the bot would have made in a backlog. Each issue sees only what existed before it.

import { LRUCache } from 'lru-cache';
import type { Report } from '../../read/report.js';
import { cached } from '../../support/caching.js';
import { compare, type Comparison } from '../comparison.js';
import { type Fingerprint, fingerprintOf } from '../fingerprint.js';
import { isDistinctive } from '../likeness.js';
import { chooseLinks, relatedIn } from '../links.js';
import { PAGE, searchWords } from '../query.js';
import { citedIn, duplicateNamedIn } from '../references.js';
import type { KnownIssue, RelatedIssue } from '../types.js';
import { comparedPart, type WordSet, wordSetOf } from '../word-set.js';
import { SearchIndex } from './search-index.js';
import { WordStore } from './word-store.js';

/** An export doesn't say who has triage rights, but whoever comments this near to the closing has likely done it. */
const CLOSING_MS = 5 * 60_000;
/** How many distinct lists and fingerprints are remembered, so that a repeat can share one. */
const MAX_SHARED = 5000;
const LISTS = ['words', 'quoted', 'frames', 'values', 'title', 'names', 'versions'] as const;

/** A row of an export. A detail that it lacks is undefined. */
export interface ReplayedIssue extends Partial<Omit<KnownIssue, 'fingerprint' | 'commentCount'>> {
  number: number;
  title: string;
  body: string;
  author?: string;
  /** `owner/name`. */
  repository?: string;
  comments?: { body: string; author?: string; createdAt?: number; byMaintainer: boolean }[];
  /** It can be linked to, but its own links are not wanted. */
  background?: boolean;
}

/** What is kept of a row. `issue` is as the export has it, after all its comments. */
interface Kept {
  issue: KnownIssue;
  /** The id of its set of words. */
  words: number;
  /** What it searches for. Undefined unless its links are wanted and its failure could have any. */
  query?: string[];
  cited?: number[];
  commentTimes?: number[];
  duplicateOf?: { number: number; since: number };
}

/** One tracker's issues, added in any order. */
export class Replay {
  readonly #kept = new Map<number, Kept>();
  readonly #words = new WordStore();
  readonly #shared = new LRUCache<string, object>({ max: MAX_SHARED });

  add(row: ReplayedIssue, report: Report): void {
    const { number, title, url, state = 'open', stateReason, createdAt, closedAt, repository } = row;
    const text = `${title}\n${row.body}`;
    const fingerprint = fingerprintOf(report, repository);
    const commentTimes = row.comments?.flatMap((comment) => comment.createdAt ?? []);
    const asks = fingerprint && isDistinctive(fingerprint) && !row.background;
    const cited = asks ? [...citedIn(text, repository)] : [];
    this.#kept.set(number, {
      issue: {
        number,
        title: structuredClone(title),
        url: structuredClone(url),
        state,
        stateReason,
        createdAt,
        closedAt,
        commentCount: commentTimes?.length ?? 0,
        fingerprint: fingerprint && this.#compact(fingerprint),
      },
      words: this.#words.add(wordSetOf(text)),
      query: asks ? this.#share(searchWords(fingerprint)) : undefined,
      cited: cited.length > 0 ? cited : undefined,
      commentTimes,
      duplicateOf: duplicateMarkOf(row),
    });
  }

  /** Each issue that would have got links unasked, oldest first, with those as they stood then. */
  *links(): Generator<{ issue: RelatedIssue; related: RelatedIssue[] }> {
    // Many links lead to one issue, and share its description.
    const described = new Map<number, RelatedIssue>();
    const once = (link: RelatedIssue): RelatedIssue =>
      cached(described, link.state === 'open' ? link.number : -link.number, () => link);
    for (const { issue, comparisons } of this.comparisons()) {
      const { number, title, url, state } = issue;
      const related = relatedIn(chooseLinks(comparisons));
      if (related.length > 0) yield { issue: { number, title, url, state }, related: related.map(once) };
    }
  }

  /** Each issue that would have searched, oldest first, beside the earlier ones that it would have weighed. */
  *comparisons(): Generator<{ issue: KnownIssue; comparisons: Comparison[] }> {
    const rows = [...this.#kept.values()].sort((a, b) => a.issue.number - b.issue.number);
    const index = new SearchIndex(
      this.#words,
      rows.map(({ words }) => words),
      [...new Set(rows.map(({ query }) => query))].flatMap((query) => query ?? []),
    );
    for (const [place, { issue, words, query, cited }] of rows.entries()) {
      const { number, fingerprint, createdAt } = issue;
      if (!query || !fingerprint) continue;
      const found = index.search(query, place).flatMap((each) => rows[each] ?? []);
      // Pull requests take up part of that page. An export lacks them, but their numbers show where they were.
      const newest = rows.slice(Math.max(0, place - PAGE), place).filter((row) => row.issue.number > number - PAGE);
      const comparisons = compare(
        { number, fingerprint, words: comparedPart(this.#words.get(words)), cited: new Set(cited), createdAt },
        {
          candidates: [...found, ...newest].map((row) => asOf(row, createdAt)),
          wordsOf: (each) => this.#wordsOf(each),
          duplicateOf: (each) => this.#duplicateOf(each.number, createdAt),
        },
      );
      yield { issue, comparisons };
    }
  }

  #wordsOf(number: number): WordSet | undefined {
    const kept = this.#kept.get(number);
    return kept && comparedPart(this.#words.get(kept.words));
  }

  #duplicateOf(number: number, time: number | undefined): KnownIssue | undefined {
    const mark = this.#kept.get(number)?.duplicateOf;
    const original = mark && time !== undefined && mark.since < time ? this.#kept.get(mark.number) : undefined;
    return original && asOf(original, time);
  }

  /** Without the texts, which no comparison needs. */
  #compact(fingerprint: Fingerprint): Fingerprint {
    const compact = this.#share({ ...fingerprint, text: '', signature: '' });
    for (const list of LISTS) compact[list] = this.#share(compact[list]);
    return compact;
  }

  /** One copy serves every issue that has the same. It must be a copy, since a slice would keep its whole post alive. */
  #share<T extends object>(value: T): T {
    return cached(this.#shared, JSON.stringify(value), (key) => JSON.parse(key) as T) as T;
  }
}

/** Without dates there is no telling when an issue was closed, so it keeps the state that the export gives. */
function asOf({ issue, commentTimes = [] }: Kept, time: number | undefined): KnownIssue {
  const commentCount = commentTimes.filter((each) => each < (time ?? 0)).length;
  const wasOpen = issue.closedAt !== undefined && time !== undefined && issue.closedAt > time;
  if (wasOpen) return { ...issue, commentCount, state: 'open', stateReason: undefined, closedAt: undefined };
  return commentCount === issue.commentCount ? issue : { ...issue, commentCount };
}

/** It counts from a maintainer, from the issue's own author, or from whoever closed it. */
function duplicateMarkOf({ comments = [], author, closedAt, repository }: ReplayedIssue): Kept['duplicateOf'] {
  for (const comment of comments) {
    const since = comment.createdAt ?? closedAt;
    const number = since === undefined ? undefined : duplicateNamedIn(comment.body, repository);
    if (number === undefined || since === undefined) continue;
    const closes = Math.abs(since - (closedAt ?? Infinity)) < CLOSING_MS;
    if (comment.byMaintainer || closes || (author !== undefined && comment.author === author)) return { number, since };
  }
  return undefined;
}
