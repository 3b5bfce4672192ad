// Works out the links that the bot would have made in a backlog. Each issue sees only what existed before it.

import type { Report } from '../../read/report.js';
import { cached } from '../../support/caching.js';
import { type Fingerprint, fingerprintOf } from '../fingerprint.js';
import { isDistinctive } from '../likeness.js';
import { chooseLinks, relatedIn } from '../links.js';
import { PAGE, searchWords } from '../query.js';
import { citedIn, duplicateNamedIn } from '../references.js';
import type { KnownIssue, RelatedIssue } from '../types.js';
import { SearchIndex, type WordSet, wordSetOf } from './search-index.js';

/** An export doesn't say who has triage rights, but whoever comments this near to the closing has likely done it. */
const CLOSING_MS = 5 * 60_000;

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
  words: WordSet;
  /** Undefined unless its links are wanted and its failure could have any. */
  asks?: { words: string[]; cited: number[] };
  commentTimes?: number[];
  duplicateOf?: { number: number; since: number };
}

/** One tracker's issues, added in any order. */
export class Replay {
  readonly #kept = new Map<number, Kept>();
  readonly #lists = new Map<string, string[]>();

  add(row: ReplayedIssue, report: Report): void {
    const { number, title, url, state = 'open', stateReason, createdAt, closedAt, repository } = row;
    const text = `${title}\n${row.body}`;
    const fingerprint = fingerprintOf(report, repository);
    const commentTimes = row.comments?.flatMap((comment) => comment.createdAt ?? []);
    const asks = fingerprint && isDistinctive(fingerprint) && !row.background;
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
      words: wordSetOf(text),
      asks: asks ? { words: this.#share(searchWords(fingerprint)), cited: [...citedIn(text, repository)] } : undefined,
      commentTimes,
      duplicateOf: duplicateMarkOf(row),
    });
  }

  /** Each issue that would have got links unasked, oldest first, with those as they stood when it was opened. */
  *links(): Generator<{ issue: RelatedIssue; related: RelatedIssue[] }> {
    const rows = [...this.#kept.values()].sort((a, b) => a.issue.number - b.issue.number);
    const index = new SearchIndex(
      rows.map(({ words }) => words),
      rows.flatMap(({ asks }) => asks?.words ?? []),
    );
    for (const [place, { issue, asks }] of rows.entries()) {
      const { number, title, url, state, fingerprint, createdAt } = issue;
      if (!asks || !fingerprint) continue;
      const found = index.search(asks.words, place, PAGE).flatMap((each) => rows[each] ?? []);
      // Pull requests take up part of that page. An export lacks them, but their numbers show where they were.
      const newest = rows.slice(Math.max(0, place - PAGE), place).filter((row) => row.issue.number > number - PAGE);
      const candidates = [...found, ...newest].map((row) => asOf(row, createdAt));
      const subject = { number, fingerprint, cited: new Set(asks.cited), createdAt };
      const related = relatedIn(chooseLinks(subject, candidates, (each) => this.#duplicateOf(each.number, createdAt)));
      if (related.length > 0) yield { issue: { number, title, url, state }, related };
    }
  }

  #duplicateOf(number: number, time: number | undefined): KnownIssue | undefined {
    const mark = this.#kept.get(number)?.duplicateOf;
    const original = mark && time !== undefined && mark.since < time ? this.#kept.get(mark.number) : undefined;
    return original && asOf(original, time);
  }

  /** Without the texts, which no comparison needs. Each string is a copy, since a slice would keep its whole post alive. */
  #compact(fingerprint: Fingerprint): Fingerprint {
    const { words, quoted, frames, values, title, names, versions, place, detail, origin, site } = fingerprint;
    return {
      ...fingerprint,
      ...structuredClone({ place, detail, origin, site }),
      text: '',
      signature: '',
      words: this.#share(words),
      quoted: this.#share(quoted),
      frames: this.#share(frames),
      values: this.#share(values),
      title: this.#share(title),
      names: this.#share(names),
      versions: this.#share(versions),
    };
  }

  /** One copy serves every issue that has the same list. */
  #share(list: string[]): string[] {
    return cached(this.#lists, JSON.stringify(list), (key) => JSON.parse(key) as string[]);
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
