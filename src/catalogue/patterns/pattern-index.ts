import { cached } from '../../support/caching.js';
import { own } from '../../support/own.js';
import { withoutSignals } from '../contents.js';
import type { CatalogueData, Entry, Pattern } from '../types.js';
import { type CompiledPattern, compilePattern } from './compile.js';
import { type Hits, Literals } from './literals.js';
import { idOf, type Outline, patternOf } from './outline.js';

/** A pattern as the index knows it. There is one of these for each id, so they can be compared. */
export class IndexedPattern {
  #compiled: CompiledPattern | undefined;

  constructor(
    private readonly id: string,
    /** The entries that have it among their errors. */
    readonly entries: readonly Entry[],
  ) {}

  get compiled(): CompiledPattern {
    return (this.#compiled ??= compilePattern(patternOf(this.id)));
  }
}

/** All of a catalogue's patterns behind one pass over their literals, so that its size hardly affects the time. */
export class PatternIndex {
  /** The entries that no error string finds. */
  readonly versionsOnly: readonly Entry[];
  readonly #data: CatalogueData;
  readonly #outline: Outline;
  readonly #literals: Literals;
  readonly #byId = new Map<string, IndexedPattern>();
  readonly #byKey = new Map<string, IndexedPattern[]>();
  readonly #lists = new WeakMap<readonly Pattern[], IndexedPattern[]>();

  constructor(data: CatalogueData, outline: Outline) {
    this.#data = data;
    this.#outline = outline;
    this.#literals = new Literals(outline.keys);
    this.versionsOnly = data.entries.filter((entry) => entry.errors.length === 0);
  }

  /** Where the literals are, and the patterns that have all of theirs. No other pattern can match. */
  search(text: string): { hits: Hits; possible: Set<IndexedPattern> } {
    const hits = this.#literals.search(text);
    const isFound = (key: string): boolean => hits.starts.has(key);
    const possible = new Set<IndexedPattern>();
    for (const key of hits.starts.keys()) {
      for (const pattern of this.#filedUnder(key)) {
        if (pattern.compiled.clauses.every(({ keys }) => keys.some(isFound))) possible.add(pattern);
      }
    }
    return { hits, possible };
  }

  /** A list of patterns, with each signal replaced by its own. */
  expand(patterns: readonly Pattern[]): IndexedPattern[] {
    return cached(this.#lists, patterns, () =>
      withoutSignals(patterns, this.#data).map((pattern) => this.#pattern(idOf(pattern))),
    );
  }

  #filedUnder(key: string): IndexedPattern[] {
    return cached(this.#byKey, key, () => (own(this.#outline.patterns, key) ?? []).map((id) => this.#pattern(id)));
  }

  #pattern(id: string): IndexedPattern {
    return cached(this.#byId, id, () => {
      const entries = (own(this.#outline.entries, id) ?? []).flatMap((place) => this.#data.entries[place] ?? []);
      return new IndexedPattern(id, entries);
    });
  }
}
