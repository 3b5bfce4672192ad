import type { Vocabulary } from '../read/report.js';
import { cached } from '../support/caching.js';
import { own } from '../support/own.js';
import { PLACEHOLDER } from './names.js';
import { type Outline, outlineOf } from './patterns/outline.js';
import { PatternIndex } from './patterns/pattern-index.js';
import type { Case, CatalogueData, Entry, Guard, Pattern } from './types.js';
import { mergeVocabulary, vocabularyOf } from './vocabulary.js';

/** What a catalogue says that a name means. A name that it doesn't define is a fact about the machine. */
interface Definition {
  value: Case[] | undefined;
  signal: Pattern[] | undefined;
  flag: Guard[] | undefined;
}

const UNDEFINED: Definition = { value: undefined, signal: undefined, flag: undefined };

/** Known problems, ready to be matched. Immutable: build it once and share it. */
export class Catalogue {
  /** @internal */
  readonly data: CatalogueData;
  /** @internal */
  readonly entries: readonly Entry[];
  /** @internal */
  readonly vocabulary: Vocabulary;
  /** @internal The entries that ask each question. */
  readonly askers = new Map<string, Entry[]>();
  readonly #byId: ReadonlyMap<string, Entry>;
  readonly #definitions = new Map<string, Definition>();
  #outline: Outline | undefined;
  #index: PatternIndex | undefined;

  /** @internal */
  constructor(data: CatalogueData, outline?: Outline) {
    this.#outline = outline;
    this.data = data;
    this.entries = data.entries;
    this.#byId = new Map(data.entries.map((entry) => [entry.id, entry]));
    for (const entry of data.entries) {
      for (const name of entry.ask) cached(this.askers, name, () => []).push(entry);
    }
    for (const name of [data.values, data.signals, data.flags].flatMap(Object.keys)) {
      const [value, signal, flag] = [own(data.values, name), own(data.signals, name), own(data.flags, name)];
      this.#definitions.set(name, { value, signal, flag });
    }
    this.vocabulary = vocabularyOf(data);
  }

  /** @internal */
  get outline(): Outline {
    return (this.#outline ??= outlineOf(this.data));
  }

  /** @internal */
  get index(): PatternIndex {
    return (this.#index ??= new PatternIndex(this.data, this.outline));
  }

  /** @internal */
  definitionOf(name: string): Definition {
    return this.#definitions.get(name) ?? UNDEFINED;
  }

  /** @internal */
  entry(id: string): Entry | undefined {
    return this.#byId.get(id);
  }
}

export function packOf(entry: Entry): string {
  return entry.id.slice(0, entry.id.indexOf('/'));
}

/** Later entries and definitions replace earlier ones of the same name. */
export function mergeData(parts: readonly CatalogueData[]): CatalogueData {
  const merged = <T>(pick: (part: CatalogueData) => Record<string, T>): Record<string, T> =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(pick(part))));
  return {
    entries: [...new Map(parts.flatMap((part) => part.entries).map((entry) => [entry.id, entry])).values()],
    ...mergeVocabulary(parts),
    causes: merged((part) => part.causes),
    signals: merged((part) => part.signals),
    flags: merged((part) => part.flags),
    values: merged((part) => part.values),
    goals: mergedGoals(parts),
    tables: merged((part) => part.tables),
    questions: merged((part) => part.questions),
    encodings: merged((part) => part.encodings),
    silence: merged((part) => part.silence),
  };
}

const EMPTY = new Catalogue(mergeData([]));

/** A later value replaces the goal of its name too. */
function mergedGoals(parts: readonly CatalogueData[]): CatalogueData['goals'] {
  return parts.reduce<CatalogueData['goals']>(
    (goals, part) => ({
      ...Object.fromEntries(Object.entries(goals).filter(([name]) => !Object.hasOwn(part.values, name))),
      ...part.goals,
    }),
    {},
  );
}

/** The base of the built-in catalogue: entries that are added to it count as built in. */
export function emptyCatalogue(): Catalogue {
  return EMPTY;
}

/** An entry's title for a list, where there is no report to fill it from: its last, most general case. */
export function summaryOf(entry: Entry): string {
  return entry.title.at(-1)?.text.replace(PLACEHOLDER, '…') ?? entry.id;
}
