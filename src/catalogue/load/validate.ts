// What a schema can't see: that patterns compile and are specific, and that every name refers to something.

import { isRange, isVersion } from '../../read/environment/compare.js';
import { MACHINE_VERSIONS, normaliseName, PACKAGE_TRAITS, TRAIT_NAMES } from '../../read/environment/names.js';
import { cached } from '../../support/caching.js';
import { formatCount } from '../../support/numbers.js';
import { own } from '../../support/own.js';
import { type Contents, contentsOfDefinitions, contentsOfEntry, isSignal, withoutSignals } from '../contents.js';
import { abridged, MAX_NAME_LENGTH, MAX_PATTERNS_OF_AN_ENTRY } from '../limits.js';
import {
  looksLikeRange,
  OTHER_ERROR,
  parseTableCell,
  PLACEHOLDER,
  placeholdersIn,
  ROLE_SUFFIXES,
  splitSuffix,
} from '../names.js';
import type { Slot } from '../patterns/compile.js';
import type { CatalogueData, Entry, Pattern, Table } from '../types.js';
import { type Definition, Growth } from './growth.js';
import type { PatternChecks } from './pattern-checks.js';
import { firstProblems, unknown, type UnplacedProblem } from './problems.js';

type Problems = Generator<UnplacedProblem>;

/** Names that can be looked up, and offered in place of a misspelt one. */
class Names {
  readonly list: string[];
  readonly #set: ReadonlySet<string>;

  constructor(names: string[]) {
    this.#set = new Set(names);
    this.list = [...this.#set];
  }

  has(name: string): boolean {
    return this.#set.has(name);
  }
}

const MAX_CAUSES_LISTED = 40;

/** Checks one file's part of a catalogue against the whole. */
export class Validator {
  readonly #whole: CatalogueData;
  readonly #patterns: PatternChecks;
  readonly #growth: Growth;
  readonly #packages: Names;
  readonly #names: Names;
  /** The captures and `let` names of the entries that a shared value may be filled in for. */
  readonly #borrowed: Names;
  readonly #keys = new Map<object, string[]>();
  readonly #columns = new Map<Table, Names>();

  constructor(whole: CatalogueData, entries: readonly Entry[], patterns: PatternChecks) {
    this.#whole = whole;
    this.#patterns = patterns;
    this.#growth = new Growth(whole);
    this.#borrowed = this.#localsOf(entries);
    this.#packages = new Names([...MACHINE_VERSIONS, ...Object.keys(whole.packages).map(normaliseName)]);
    const defined = [whole.signals, whole.flags, whole.values].flatMap((names) => Object.keys(names));
    this.#names = new Names([...this.#packages.list, ...TRAIT_NAMES, ...defined, OTHER_ERROR]);
  }

  check(part: CatalogueData): UnplacedProblem[] {
    return firstProblems(this.#part(part));
  }

  *#part(part: CatalogueData): Problems {
    const { signals, values } = this.#whole;
    for (const name of Object.keys(part.flags)) {
      if (own(signals, name) ?? own(values, name)) {
        yield { at: name, message: `the flag "${name}" has the name of a signal or a value: rename it` };
      }
    }
    yield* this.#contents(contentsOfDefinitions(part), this.#borrowed);
    yield* this.#firstOvergrown([...Object.entries(part.values), ...Object.entries(part.flags)]);
    for (const entry of part.entries) yield* this.#entry(entry);
  }

  *#entry(entry: Entry): Problems {
    const contents = contentsOfEntry(entry);
    for (const at of placesOfTodos(entry, contents.texts)) yield { at, message: 'a TODO is left to fill in' };
    yield* this.#entryFields(entry);
    for (const pattern of entry.when ? [] : entry.errors) {
      const problem = isSignal(pattern) ? undefined : this.#patterns.of(pattern).tooBroad;
      if (problem) yield problem;
    }
    yield* this.#contents(contents, this.#localsOf([entry]));
    yield* this.#commands(contents.commands, entry);
    const { title, explanation, workarounds } = entry;
    const texts = Object.entries({ title, explanation, workarounds });
    yield* this.#firstOvergrown([...Object.entries(entry.let), ...texts], entry.let);
  }

  *#entryFields(entry: Entry): Problems {
    const { causes, questions } = this.#whole;
    if (!own(causes, entry.cause) && !isTodo(entry.cause)) yield unknownCause(entry.cause, this.#keysOf(causes));
    for (const name of entry.ask) if (!own(questions, name)) yield unknown('question', name, this.#keysOf(questions));

    if (entry.errors.length === 0 && !(entry.when && (entry.symptoms ?? entry.hint))) {
      yield { at: entry.id, message: 'an entry needs "errors", or "when" with "symptoms"' };
    }
    if (entry.errors.length > 0 && entry.symptoms) {
      yield { at: 'symptoms', message: '"symptoms" is for an entry without "errors": use "when" with "mentions"' };
    }
    if (withoutSignals(entry.errors, this.#whole).length > MAX_PATTERNS_OF_AN_ENTRY) {
      const limit = formatCount(MAX_PATTERNS_OF_AN_ENTRY);
      yield { at: 'errors', message: `"errors" and "clues" have more than ${limit} patterns, with their signals` };
    }
    if (entry.fixedIn) {
      const { package: name, version } = entry.fixedIn;
      if (!this.#packages.has(name)) yield unknown('package', name, this.#packages.list);
      if (!isVersion(version)) yield { at: version, message: `"${abridged(version)}" is not a version` };
    }
  }

  *#commands(commands: string[], entry: Entry): Problems {
    const isFreeText = (slot: Slot): boolean => slot.kind === 'capture' && ['word', 'path', 'text'].includes(slot.type);
    const unsafe = new Set(
      this.#slots(entry.errors)
        .filter(isFreeText)
        .map((slot) => slot.name),
    );
    for (const command of commands) {
      for (const name of placeholdersIn(command).filter((used) => unsafe.has(used))) {
        yield { at: command, message: `{${name}} is a reporter's free text, and can't be put in a command` };
      }
    }
  }

  /** One is enough: those that are built from it would all be reported too. */
  *#firstOvergrown(named: [string, Definition][], locals?: Entry['let']): Problems {
    for (const [name, definition] of named) {
      const problem = this.#growth.problemWith(definition, locals);
      if (!problem) continue;
      yield { at: name, message: `"${name}" ${problem}` };
      return;
    }
  }

  *#contents({ patterns, conditions, texts }: Contents, local: Names): Problems {
    const { signals } = this.#whole;
    for (const pattern of patterns) {
      const fault = isSignal(pattern)
        ? !own(signals, pattern.signal) && unknown('signal', pattern.signal, this.#keysOf(signals))
        : this.#patterns.of(pattern).fault;
      if (fault) yield fault;
    }
    for (const text of texts) yield* this.#placeholders(text, local);
    for (const [name, tests] of conditions.flatMap((condition) => Object.entries(condition.tests))) {
      const problem = this.#name(name, local);
      if (problem) yield { at: name, message: problem };
      for (const test of tests) yield* this.#test(name, test, local);
    }
  }

  *#test(name: string, test: string, local: Names): Problems {
    if (test.length > MAX_NAME_LENGTH) {
      yield { at: test, message: `the value for "${name}" is longer than ${MAX_NAME_LENGTH} characters` };
      return;
    }
    yield* this.#placeholders(test, local);
    const mustBeRange =
      looksLikeRange(test) || (this.#packages.has(name) && !local.has(name) && !/^(?:un)?known$/.test(test));
    if (mustBeRange && !isRange(test.replace(PLACEHOLDER, '1'))) {
      yield { at: test, message: `bad range "${test}": write it like ">=1.2 <2"` };
    }
  }

  *#placeholders(text: string, local: Names): Problems {
    for (const name of new Set(placeholdersIn(text))) {
      const problem = this.#name(name, local);
      if (problem) yield { at: text, message: `unfilled placeholder {${abridged(name)}}: ${problem}` };
    }
  }

  /** Says what is wrong with a name, if anything. */
  #name(name: string, local: Names): string | undefined {
    if (name.length > MAX_NAME_LENGTH) return `the name is longer than ${MAX_NAME_LENGTH} characters`;
    if (local.has(name) || this.#names.has(name)) return undefined;
    const lookup = parseTableCell(name);
    if (lookup) {
      const table = own(this.#whole.tables, lookup.table);
      if (!table) return unknown('table', lookup.table, this.#keysOf(this.#whole.tables)).message;
      const columns = cached(
        this.#columns,
        table,
        ({ rows }) => new Names(Object.values(rows).flatMap((row) => Object.keys(row))),
      );
      return columns.has(lookup.column)
        ? this.#name(lookup.key, local)
        : unknown('column', lookup.column, columns.list).message;
    }
    const [stem, suffix] = splitSuffix(name);
    const suffixes: readonly string[] = [...ROLE_SUFFIXES, ...PACKAGE_TRAITS];
    if (this.#packages.has(stem) && suffixes.includes(suffix)) return undefined;
    return `${unknown('name', name, local.list.concat(this.#names.list)).message}; a package must be declared under "packages"`;
  }

  #localsOf(entries: readonly Entry[]): Names {
    const captures = this.#slots(entries.flatMap((entry) => entry.errors)).map((slot) => slot.name);
    return new Names([...captures, ...entries.flatMap((entry) => Object.keys(entry.let))]);
  }

  #slots(patterns: Pattern[]): Slot[] {
    return withoutSignals(patterns, this.#whole).flatMap((pattern) => this.#patterns.of(pattern).slots);
  }

  #keysOf(record: object): string[] {
    return cached(this.#keys, record, Object.keys);
  }
}

function unknownCause(cause: string, causes: string[]): UnplacedProblem {
  const { at, message } = unknown('cause', cause, causes);
  const listed =
    causes.slice(0, MAX_CAUSES_LISTED).sort().join(', ') + (causes.length > MAX_CAUSES_LISTED ? ', …' : '');
  const name = normaliseName(abridged(cause));
  const declare = `To declare your own, add this to the file: causes: { ${name}: { meaning: "what is wrong, in a few words" } }`;
  return { at, message: `${message}. ${causes.length > 0 ? `The causes are ${listed}. ` : ''}${declare}` };
}

/** A draft's cause and workaround are both just "TODO", so only their paths tell their lines apart. */
function placesOfTodos({ cause, workarounds }: Entry, texts: readonly string[]): UnplacedProblem['at'][] {
  const inTexts = texts.filter(isTodo).map((text) => {
    const index = workarounds.findIndex((workaround) => workaround.text === text);
    return index < 0 ? text : ['workarounds', index, 'text'];
  });
  return isTodo(cause) ? [['cause'], ...inTexts] : inTexts;
}

function isTodo(text: string): boolean {
  return /\bTODO\b/.test(text);
}
