import { cached } from '../../support/caching.js';
import { own } from '../../support/own.js';
import { withoutSignals } from '../contents.js';
import { Budget } from '../limits.js';
import type { CatalogueData, Entry, Pattern } from '../types.js';
import { type Clause, type CompiledPattern, compilePattern } from './compile.js';
import { type Hits, Literals } from './literals.js';
import { idOf, type Outline, patternOf } from './outline.js';

const STEPS_TO_TRY_A_PATTERN = 300;
const STEPS_FOR_A_LISTED_PATTERN = 5;

interface Expansion {
  patterns: IndexedPattern[];
  /** How many signals they came from. */
  signals: number;
}

/** A pattern as the index knows it. There is one of these for each id, so they can be compared. */
export class IndexedPattern {
  #compiled: CompiledPattern | undefined;

  constructor(
    readonly id: string,
    /** The entries that have it among their errors. */
    readonly entries: readonly Entry[],
    /** Whether a repository's file added it. Only such patterns are charged to a post's budget. */
    readonly isAdded: boolean,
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
  readonly #added: ReadonlySet<string>;
  readonly #byId = new Map<string, IndexedPattern>();
  readonly #byKey = new Map<string, IndexedPattern[]>();
  readonly #lists = new WeakMap<readonly Pattern[], Expansion>();

  constructor(data: CatalogueData, outline: Outline) {
    this.#data = data;
    this.#outline = outline;
    this.#added = new Set(outline.added);
    this.#literals = new Literals(outline.keys);
    this.versionsOnly = data.entries.filter((entry) => entry.errors.length === 0);
  }

  /** There is none for the built-in catalogue, whose work on any post is bounded already. */
  budgetFor(text: string): Budget | undefined {
    return this.#outline.added && new Budget(text.length);
  }

  /** Where the literals are, and the patterns that may have all of theirs. No other pattern can match. */
  search(text: string, budget?: Budget): { hits: Hits; possible: Set<IndexedPattern> } {
    const hits = this.#literals.search(text, budget);
    const isFound = (key: string): boolean => hits.starts.has(key);
    const isMet = ({ keys }: Clause): boolean => keys.some(isFound);
    const possible = new Set<IndexedPattern>();
    for (const key of hits.starts.keys()) {
      for (const pattern of this.#filedUnder(key)) {
        if (possible.has(pattern)) continue;
        if (pattern.isAdded) budget?.spend(STEPS_TO_TRY_A_PATTERN + pattern.id.length, pattern.id);
        // Few of the patterns that are no entry's error are ever asked for, so those are checked only then.
        const canWait = pattern.entries.length === 0 && !pattern.isAdded;
        if (canWait || pattern.compiled.clauses.every(isMet)) possible.add(pattern);
      }
    }
    return { hits, possible };
  }

  /** A list of patterns, with each signal replaced by its own. */
  expand(patterns: readonly Pattern[], budget?: Budget): IndexedPattern[] {
    const list = this.#lists.get(patterns) ?? this.#expand(patterns);
    budget?.spend(
      STEPS_FOR_A_LISTED_PATTERN * (list.patterns.length + list.signals),
      list.patterns[0]?.id ?? 'signals',
    );
    return list.patterns;
  }

  #expand(patterns: readonly Pattern[]): Expansion {
    const signals = new Set<string>();
    const expanded = withoutSignals(patterns, this.#data, signals).map((pattern) => this.#pattern(idOf(pattern)));
    const list = { patterns: expanded, signals: signals.size };
    this.#lists.set(patterns, list);
    return list;
  }

  #filedUnder(key: string): IndexedPattern[] {
    return cached(this.#byKey, key, () => (own(this.#outline.patterns, key) ?? []).map((id) => this.#pattern(id)));
  }

  #pattern(id: string): IndexedPattern {
    return cached(this.#byId, id, () => {
      const entries = (own(this.#outline.entries, id) ?? []).flatMap((place) => this.#data.entries[place] ?? []);
      return new IndexedPattern(id, entries, this.#added.has(id));
    });
  }
}
