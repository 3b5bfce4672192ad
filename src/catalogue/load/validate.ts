// What a schema can't see: that patterns compile and are specific, and that every name refers to something.

import { closest } from 'fastest-levenshtein';
import { isRange, isVersion } from '../../read/environment/compare.js';
import { MACHINE_VERSIONS, normaliseName, TRAIT_NAMES } from '../../read/environment/names.js';
import { own } from '../../support/own.js';
import { type Contents, contentsOfDefinitions, contentsOfEntry, isSignal, withoutSignals } from '../contents.js';
import {
  looksLikeRange,
  OTHER_ERROR,
  parseLookup,
  PLACEHOLDER,
  placeholdersIn,
  ROLE_SUFFIXES,
  splitSuffix,
  TRAIT_SUFFIXES,
} from '../names.js';
import { compilePattern, type Slot } from '../patterns/compile.js';
import type { CatalogueData, Entry, Pattern } from '../types.js';

/** A mistake, with the key or value in the file that it is about, or the path of keys to it. */
export interface UnplacedProblem {
  at: string | (string | number)[];
  message: string;
}

/** Words that are in any failure's output, and so tell no problem from another. */
const COMMON_WORDS =
  /traceback|mostrecentcalllast|(?:runtime|import|value|type|attribute|assertion|os|key)?error|exception|warning|fail(?:ed|ure)?|notfound|[^\w\u0080-\uffff]/g;
const SPECIFIC_BYTES = 7;

/** Checks one file's part of a catalogue against the whole. */
export class Validator {
  readonly #whole: CatalogueData;
  readonly #packages: ReadonlySet<string>;
  readonly #names: ReadonlySet<string>;

  readonly #borrowed: string[];

  /** A shared value may use the captures and `let` names of the `users`, the entries that it is filled in for. */
  constructor(whole: CatalogueData, users: readonly Entry[]) {
    this.#whole = whole;
    this.#borrowed = [...new Set(users.flatMap((entry) => this.#localsOf(entry)))];
    this.#packages = new Set([...MACHINE_VERSIONS, ...Object.keys(whole.packages).map(normaliseName)]);
    const defined = [whole.signals, whole.flags, whole.values].flatMap((names) => Object.keys(names));
    this.#names = new Set([...this.#packages, ...TRAIT_NAMES, ...defined, OTHER_ERROR]);
  }

  check(part: CatalogueData): UnplacedProblem[] {
    const { signals, values } = this.#whole;
    return [
      ...Object.keys(part.flags)
        .filter((name) => own(signals, name) ?? own(values, name))
        .map((at) => ({ at, message: `the flag "${at}" has the name of a signal or a value: rename it` })),
      ...this.#contents(contentsOfDefinitions(part), this.#borrowed),
      ...part.entries.flatMap((entry) => this.#entry(entry)),
    ];
  }

  *#entryFields(entry: Entry): Generator<UnplacedProblem> {
    const { causes, questions } = this.#whole;
    if (!own(causes, entry.cause) && !isTodo(entry.cause)) yield unknown('cause', entry.cause, Object.keys(causes));
    for (const name of entry.ask) if (!own(questions, name)) yield unknown('question', name, Object.keys(questions));

    if (entry.errors.length === 0 && !(entry.when && (entry.symptoms ?? entry.hint))) {
      yield { at: entry.id, message: 'an entry needs "errors", or "when" with "symptoms"' };
    }
    if (entry.errors.length > 0 && entry.symptoms) {
      yield { at: 'symptoms', message: '"symptoms" is for an entry without "errors": use "when" with "mentions"' };
    }
    if (entry.fixedIn) {
      const { package: name, version } = entry.fixedIn;
      if (!this.#packages.has(name)) yield unknown('package', name, [...this.#packages]);
      if (!isVersion(version)) yield { at: version, message: `"${version}" is not a version` };
    }
  }

  #entry(entry: Entry): UnplacedProblem[] {
    const contents = contentsOfEntry(entry);
    const slots = this.#slots(entry.errors);
    const unsafe = slots.filter((slot) => slot.kind === 'capture' && ['word', 'path', 'text'].includes(slot.type));
    return [
      ...[entry.cause, ...contents.texts].filter(isTodo).map((at) => ({ at, message: 'a TODO is left to fill in' })),
      ...this.#entryFields(entry),
      ...(entry.when ? [] : entry.errors.filter(isTooBroad).map(tooBroad)),
      ...this.#contents(contents, this.#localsOf(entry)),
      ...contents.commands.flatMap((command) =>
        placeholdersIn(command)
          .filter((name) => unsafe.some((slot) => slot.name === name))
          .map((name) => ({
            at: command,
            message: `{${name}} is a reporter's free text, and can't be put in a command`,
          })),
      ),
    ];
  }

  *#contents({ patterns, conditions, texts }: Contents, local: string[]): Generator<UnplacedProblem> {
    for (const pattern of patterns) yield* this.#pattern(pattern);
    for (const text of texts) yield* this.#placeholders(text, local);
    for (const [name, tests] of conditions.flatMap((condition) => Object.entries(condition.tests))) {
      const problem = this.#name(name, local);
      if (problem) yield { at: name, message: problem };
      for (const test of tests) {
        yield* this.#placeholders(test, local);
        const mustBeRange =
          looksLikeRange(test) || (this.#packages.has(name) && !local.includes(name) && !/^(?:un)?known$/.test(test));
        if (mustBeRange && !isRange(test.replace(PLACEHOLDER, '1'))) {
          yield { at: test, message: `bad range "${test}": write it like ">=1.2 <2"` };
        }
      }
    }
  }

  *#pattern(pattern: Pattern): Generator<UnplacedProblem> {
    if (isSignal(pattern)) {
      const { signals } = this.#whole;
      if (!own(signals, pattern.signal)) yield unknown('signal', pattern.signal, Object.keys(signals));
      return;
    }
    try {
      compilePattern(pattern).slots();
    } catch (error) {
      yield { at: sourceOf(pattern), message: `bad pattern "${sourceOf(pattern)}": ${(error as Error).message}` };
    }
  }

  *#placeholders(text: string, local: string[]): Generator<UnplacedProblem> {
    for (const name of placeholdersIn(text)) {
      const problem = this.#name(name, local);
      if (problem) yield { at: text, message: `unfilled placeholder {${name}}: ${problem}` };
    }
  }

  /** Says what is wrong with a name, if anything. */
  #name(name: string, local: string[]): string | undefined {
    if (local.includes(name) || this.#names.has(name)) return undefined;
    const lookup = parseLookup(name);
    if (lookup) {
      const table = own(this.#whole.tables, lookup.table);
      if (!table) return unknown('table', lookup.table, Object.keys(this.#whole.tables)).message;
      const columns = new Set(Object.values(table.rows).flatMap((row) => Object.keys(row)));
      return columns.has(lookup.column)
        ? this.#name(lookup.key, local)
        : unknown('column', lookup.column, [...columns]).message;
    }
    const [stem, suffix] = splitSuffix(name);
    const suffixes: readonly string[] = [...ROLE_SUFFIXES, ...TRAIT_SUFFIXES];
    if (this.#packages.has(stem) && suffixes.includes(suffix)) return undefined;
    return `${unknown('name', name, [...local, ...this.#names]).message}; a package must be declared under "packages"`;
  }

  #localsOf(entry: Entry): string[] {
    return [...this.#slots(entry.errors).map((slot) => slot.name), ...Object.keys(entry.let)];
  }

  #slots(patterns: Pattern[]): Slot[] {
    return withoutSignals(patterns, this.#whole).flatMap((pattern) => tryCompile(pattern)?.slots ?? []);
  }
}

export function unknown(kind: string, name: string, known: readonly string[]): UnplacedProblem {
  const nearest = known.length > 0 ? ` (the nearest is "${closest(name, known)}")` : '';
  return { at: name, message: `unknown ${kind} "${name}"${nearest}` };
}

function isTodo(text: string): boolean {
  return /\bTODO\b/.test(text);
}

function sourceOf(pattern: Pattern): string {
  if (typeof pattern === 'string') return pattern;
  return isSignal(pattern) ? pattern.signal : pattern.regex;
}

/** A pattern that doesn't compile is reported once, elsewhere. */
function tryCompile(pattern: Pattern): { slots: Slot[]; keys: string[][] } | undefined {
  if (isSignal(pattern)) return undefined;
  try {
    const compiled = compilePattern(pattern);
    return { slots: compiled.slots(), keys: compiled.clauses.map((clause) => clause.keys) };
  } catch {
    return undefined;
  }
}

function isTooBroad(pattern: Pattern): boolean {
  const specific = (key: string): number => Buffer.byteLength(key.replace(COMMON_WORDS, ''));
  if (typeof pattern !== 'string')
    return !isSignal(pattern) && specific(pattern.regex.toLowerCase().replace(/\\./g, '')) < SPECIFIC_BYTES;
  const bytes = tryCompile(pattern)?.keys.reduce((sum, keys) => sum + Math.min(...keys.map(specific)), 0);
  return bytes !== undefined && bytes < SPECIFIC_BYTES;
}

function tooBroad(pattern: Pattern): UnplacedProblem {
  const at = sourceOf(pattern);
  return { at, message: `the pattern "${at}" is too broad: keep more of the message, or add a "when"` };
}
