// Finds a catalogue's patterns in a report.

import type { Budget } from '../catalogue/limits.js';
import type { CompiledPattern, PatternHit, Slot } from '../catalogue/patterns/compile.js';
import type { Hits } from '../catalogue/patterns/literals.js';
import { loosen } from '../catalogue/patterns/parse.js';
import type { IndexedPattern, PatternIndex } from '../catalogue/patterns/pattern-index.js';
import type { Entry, Pattern } from '../catalogue/types.js';
import type { Line } from '../read/text/types.js';
import { lastAtOrBefore } from '../support/binary-search.js';
import { cached } from '../support/caching.js';
import { type Range, rangesFor, stepsToRange } from './ranges.js';

export interface Capture {
  slot: Slot;
  text: string;
}

export interface Match extends Range {
  text: string;
  lines: Line[];
  /** About where on its first line it starts. */
  column: number;
  captures: Capture[];
  /** The length of the text that the pattern insists on. */
  weight: number;
}

/** Where a pattern is looked for: everywhere, in the reporter's own words, or in the title. */
export type SearchArea = 'mentions' | 'says' | 'title';

// A log can repeat a line a million times. These bound the work for one pattern, and so for any text.
const MAX_MATCHES = 12;
const MAX_ATTEMPTS = 24;
const MAX_RANGES = 400;

/** How far a pattern that quotes a logger's header can reach above the first such line, or below the last. */
const LINES_AROUND_A_LOG = 20;

/** Source that IPython prints around a failing line. It quotes messages that were not raised. */
const NOTEBOOK_SOURCE = /^\d{1,5}\s+(?:raise |(?:\w+\.)*warn(?:ing)?\(|(?:\w+ = )?\(?f?["'])/;

export class PatternScan {
  readonly budget: Budget | undefined;
  readonly #index: PatternIndex;
  readonly #lines: readonly Line[];
  readonly #lineStarts: number[] = [0];
  readonly #text: string;
  readonly #hits: Hits;
  readonly #possible: Set<IndexedPattern>;
  readonly #matches = new Map<IndexedPattern, Match[]>();
  readonly #found: Record<SearchArea, Map<IndexedPattern, boolean>> = {
    mentions: new Map(),
    says: new Map(),
    title: new Map(),
  };
  /** The stretch of lines that have loggers' headers, with those headers, for a pattern that quotes one. */
  readonly #logged: PatternScan | undefined;
  readonly #firstLoggedLine: number = 0;

  constructor(lines: readonly Line[], index: PatternIndex, outer?: PatternScan) {
    this.#index = index;
    this.#lines = outer ? lines : lines.filter((line) => !NOTEBOOK_SOURCE.test(line.text));
    this.#text = loosen(this.#lines.map(({ header = '', text }) => (outer ? header + text : text)).join('\n'));
    this.budget = outer ? outer.budget : index.budgetFor(this.#text);
    ({ hits: this.#hits, possible: this.#possible } = index.search(this.#text, this.budget));
    for (let at = this.#text.indexOf('\n'); at >= 0; at = this.#text.indexOf('\n', at + 1)) {
      this.#lineStarts.push(at + 1);
    }
    const first = outer ? -1 : this.#lines.findIndex((line) => line.header);
    if (first < 0) return;
    this.#firstLoggedLine = Math.max(0, first - LINES_AROUND_A_LOG);
    const end = this.#lines.findLastIndex((line) => line.header) + 1 + LINES_AROUND_A_LOG;
    this.#logged = new PatternScan(this.#lines.slice(this.#firstLoggedLine, end), index, this);
    for (const pattern of this.#logged.#possible) this.#possible.add(pattern);
  }

  /** The entries whose errors may be in the report. */
  nearEntries(): Set<Entry> {
    const entries = new Set<Entry>();
    for (const pattern of this.#possible) for (const entry of pattern.entries) entries.add(entry);
    return entries;
  }

  find(patterns: readonly Pattern[]): Match[] {
    const matches: Match[] = [];
    for (const pattern of this.#index.expand(patterns, this.budget)) {
      if (!this.#possible.has(pattern)) continue;
      matches.push(...cached(this.#matches, pattern, () => this.#search(pattern, 'mentions', MAX_MATCHES)));
      // Later stages compare an entry's matches with each other.
      if (pattern.isAdded) this.budget?.spend(MAX_MATCHES * matches.length, pattern.id);
    }
    return matches;
  }

  has(patterns: readonly Pattern[], place: SearchArea = 'mentions'): boolean {
    return this.#index
      .expand(patterns, this.budget)
      .some((pattern) => this.#possible.has(pattern) && this.#isIn(place, pattern));
  }

  #isIn(place: SearchArea, pattern: IndexedPattern): boolean {
    return cached(this.#found[place], pattern, () => this.#search(pattern, place, 1).length > 0);
  }

  #search(pattern: IndexedPattern, place: SearchArea, limit: number): Match[] {
    const matches = this.#searchText(pattern, place, limit);
    const logged = this.#logged;
    if (matches.length > 0 || !logged || place !== 'mentions') return matches;
    return logged.#searchText(pattern, place, limit).map(({ start, end, captures, weight, text }) => {
      const from = this.#withoutHeaders(logged, start);
      const range = { start: from, end: Math.max(from, this.#withoutHeaders(logged, end - 1)) + 1 };
      return { ...this.#match(range, captures, weight), text };
    });
  }

  /** Where a position in the text with headers is in this one. A line ends alike in both. */
  #withoutHeaders(logged: PatternScan, position: number): number {
    const loggedLine = lastAtOrBefore(logged.#lineStarts, position);
    const line = this.#firstLoggedLine + loggedLine;
    const endOf = (scan: PatternScan, index: number): number => scan.#lineStarts[index + 1] ?? scan.#text.length + 1;
    return Math.max(this.#lineStarts[line] ?? 0, endOf(this, line) - (endOf(logged, loggedLine) - position));
  }

  #searchText({ compiled: pattern, id, isAdded }: IndexedPattern, place: SearchArea, limit: number): Match[] {
    const budget = isAdded ? this.budget : undefined;
    budget?.spend(stepsToRange(pattern, this.#hits), id);
    const matches: Match[] = [];
    const tried = new Map<string, PatternHit | undefined>();
    function attempt(text: string): PatternHit | undefined {
      if (tried.has(text)) return tried.get(text);
      budget?.spend((tried.size === 0 ? pattern.cost.toCompile : 0) + pattern.cost.forACharacter * text.length, id);
      const found = pattern.find(text);
      tried.set(text, found);
      return found;
    }
    const isInPlace = (line: Line | undefined): boolean =>
      place === 'mentions' || line?.kind === 'title' || (place === 'says' && line?.kind === 'prose');
    let seen = 0;
    for (const range of rangesFor(pattern, this.#hits)) {
      const line = this.#lines[lastAtOrBefore(this.#lineStarts, range.anchor ?? range.start)];
      if (!isInPlace(line)) continue;
      budget?.spend(range.end - range.start, id);
      const match =
        pattern.form === 'literal' ? this.#literalAt(pattern, range) : this.#expressionAt(pattern, range, attempt);
      if (match?.lines.every(isInPlace) && !matches.some((other) => repeats(match, other))) matches.push(match);
      if (matches.length >= limit || tried.size >= MAX_ATTEMPTS || ++seen >= MAX_RANGES) break;
    }
    return matches;
  }

  #literalAt({ weight }: CompiledPattern, range: Range): Match | undefined {
    const startsMidWord = /^[a-z]{2}/i.test(this.#text.charAt(range.start - 1) + this.#text.charAt(range.start));
    const endsMidWord = /^\w\w/.test(this.#text.slice(range.end - 1, range.end + 1));
    return startsMidWord || endsMidWord ? undefined : this.#match(range, [], weight);
  }

  #expressionAt(
    pattern: CompiledPattern,
    range: Range,
    attempt: (text: string) => PatternHit | undefined,
  ): Match | undefined {
    // The window is no wider than the pattern can reach, or the expression might find an earlier match instead.
    const { start, end } = pattern.form === 'regex' ? this.#lineAround(range) : range;
    const from = pattern.form === 'regex' ? start : Math.max(0, start - 1);
    const window = this.#text.slice(from, pattern.form === 'regex' ? end : end + 1);

    // The second try is for a word that a terminal cut in two.
    for (const text of window.includes('\n') ? [window, window.replaceAll('\n', '')] : [window]) {
      const found = attempt(text);
      if (!found) continue;
      const captures = found.spans
        .filter((span) => span.start >= 0)
        .map((span) => ({ slot: span.slot, text: text.slice(span.start, span.end) }));
      const inText = (at: number): number => from + (text === window ? at : withBreaks(window, at));
      return this.#match(
        { start: inText(found.start), end: inText(Math.max(found.start, found.end - 1)) + 1 },
        captures,
        pattern.weight,
      );
    }
    return undefined;
  }

  /** The part of a range that is on the line of its literal. */
  #lineAround({ start, end, anchor = start }: Range): Range {
    const line = lastAtOrBefore(this.#lineStarts, anchor);
    const lineEnd = (this.#lineStarts[line + 1] ?? this.#text.length + 1) - 1;
    return { start: Math.max(start, this.#lineStarts[line] ?? 0), end: Math.min(end, lineEnd) };
  }

  #match({ start, end }: Range, captures: Capture[], weight: number): Match {
    const first = lastAtOrBefore(this.#lineStarts, start);
    const last = lastAtOrBefore(this.#lineStarts, end - 1);
    const column = start - (this.#lineStarts[first] ?? 0);
    return {
      start,
      end,
      text: this.#text.slice(start, end),
      lines: this.#lines.slice(first, last + 1),
      column,
      captures,
      weight,
    };
  }
}

/** The same place reached from another literal, or a message that the log has printed before. */
function repeats(a: Match, b: Match): boolean {
  return a.end === b.end || (a.text === b.text && a.lines[0]?.kind === b.lines[0]?.kind);
}

export function overlap(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Turns an index in the text without its line breaks into an index in the text. */
function withBreaks(text: string, index: number): number {
  let result = index;
  for (let at = text.indexOf('\n'); at >= 0 && at <= result; at = text.indexOf('\n', at + 1)) result++;
  return result;
}
