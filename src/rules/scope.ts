// Gives names their values, and with them decides conditions and fills texts. The three call each other:
// a value is a list of cases, a case has conditions, and a condition's range can have placeholders.

import type { Catalogue } from '../catalogue/catalogue.js';
import { abridged, MAX_CHAIN_LENGTH, MAX_TEXT_LENGTH } from '../catalogue/limits.js';
import { looksLikeRange, OTHER_ERROR, parseTableCell } from '../catalogue/names.js';
import type { Case, Condition, Entry, Guard, Test } from '../catalogue/types.js';
import { PatternScan } from '../match/scan.js';
import { satisfies } from '../read/environment/compare.js';
import type { VersionFact } from '../read/environment/types.js';
import type { Report } from '../read/report.js';
import { redact } from '../read/text/redact.js';
import { memo } from '../support/caching.js';
import { LimitError } from '../support/limit-error.js';
import { formatCount } from '../support/numbers.js';
import { own } from '../support/own.js';
import { defuse } from '../support/safe-markdown.js';
import { Facts, type WhichSources, textOf } from './facts.js';
import { mayHold } from './prerequisites.js';
import { type ConditionPart, partsOf, piecesOf } from './syntax.js';
import { rowFor, rowsToSearch } from './tables.js';
import { all, any, type Truth, unanimous } from './truth.js';
import { quoted, reported, trusted, type Value } from './value.js';

/** What one entry adds. */
export interface Locals {
  captures?: ReadonlyMap<string, Value>;
  cases?: Record<string, Case[]>;
  otherError?: () => boolean;
}

/** A name's values, and all the names that they were worked out from. */
interface Resolution {
  values: Value[];
  uses: string[];
}

type Resolutions = Record<WhichSources, Map<string, Resolution>>;

/** What all the scopes of one report have in common. */
interface Shared {
  report: Report;
  catalogue: Catalogue;
  facts: Facts;
  scan: PatternScan;
  /** The names that mean the same for every entry, as far as they have been asked for. */
  resolutions: Resolutions;
}

// What work costs, in the steps of a `Budget`.
const STEPS_FOR_A_CONDITION = 20;
const STEPS_FOR_A_NAME = 5;
const STEPS_FOR_A_RANGE = 500;
const STEPS_FOR_A_ROW = 100;

const UNRESOLVED: Resolution = { values: [], uses: [] };
const [TRUE, FALSE] = [[trusted('true')], [trusted('false')]];

// A flag is kept as a value that is "yes" or unknown. Files that test such a value with `known`, or that replace it,
// then keep working when the built-in catalogue makes it a flag.
const RAISED = [trusted('yes')];
const FLAG_TESTS = new Map([
  ['true', 'known'],
  ['false', 'unknown'],
]);

export class Scope {
  readonly #shared: Shared;
  readonly #locals: Locals;
  /** Those that depend on this scope's own names. The others are shared. */
  #own: Resolutions | undefined;
  /** Every name that has been looked at, in order. */
  readonly #trail: string[] = [];
  /** How many names are being worked out, each for the one before it. */
  #depth = 0;

  private constructor(shared: Shared, locals: Locals) {
    this.#shared = shared;
    this.#locals = locals;
  }

  /** The names that a report and a catalogue give, before any entry adds its own. */
  static of(report: Report, catalogue: Catalogue): Scope {
    const scan = new PatternScan(report.lines, catalogue.index);
    const resolutions = { best: new Map(), all: new Map() };
    return new Scope({ report, catalogue, facts: new Facts(report.environment), scan, resolutions }, {});
  }

  /** The same report, with one entry's names. */
  with(locals: Locals): Scope {
    return new Scope(this.#shared, locals);
  }

  /** The same entry's names, and a few more. */
  plus(values: ReadonlyMap<string, Value>): Scope {
    return this.with({ ...this.#locals, captures: new Map([...(this.#locals.captures ?? []), ...values]) });
  }

  get report(): Report {
    return this.#shared.report;
  }

  get catalogue(): Catalogue {
    return this.#shared.catalogue;
  }

  get scan(): PatternScan {
    return this.#shared.scan;
  }

  /** The versions that were looked at, to show what a finding is based on. */
  consulted(): VersionFact[] {
    const names = [...new Set(this.#trail)].filter((name) => !this.#isLocal(name));
    return names.flatMap((name) => this.#shared.facts.of(name, 'best')).filter((fact) => 'version' in fact);
  }

  applies(guard: Guard): boolean {
    return (!guard.when || this.holds(guard.when) === true) && !guard.unless?.some((item) => this.holds(item));
  }

  holds(condition: Condition, sources: WhichSources = 'best'): Truth {
    this.#spend(STEPS_FOR_A_CONDITION, 'a condition');
    return all(partsOf(condition), (part) => this.decide(part, sources));
  }

  /** False only if the entry's `when` can't hold for this report. It is far quicker than `holds`. */
  mayHold(entry: Entry): boolean {
    const { catalogue, facts, scan } = this.#shared;
    return mayHold(entry, catalogue, (sign) => (typeof sign === 'string' ? facts.has(sign) : scan.has(sign)));
  }

  /** The one value of a name. Undefined if it has none, or if its best sources disagree. */
  value(name: string): Value | undefined {
    const values = this.values(name);
    return values.length === 1 ? values[0] : undefined;
  }

  knows(name: string): boolean {
    return this.values(name).length > 0;
  }

  /** Whether the name is a flag or a signal, and so says only whether the post shows something. */
  isYesOrNo(name: string): boolean {
    return this.#isFlag(name) || (Object.hasOwn(this.catalogue.data.signals, name) && !this.#isLocal(name));
  }

  /** The first case that applies and can be filled. */
  choose(cases: readonly Case[]): Value | undefined {
    for (const item of cases) {
      this.#spend(STEPS_FOR_A_NAME, item.text);
      const value = this.applies(item) ? this.fill(item.text) : undefined;
      if (value) return value;
    }
    return undefined;
  }

  /** Undefined if a placeholder is unknown. */
  fill(template: string): Value | undefined {
    if (!template.includes('{')) return trusted(template);
    const result: Value = { text: '', markdown: '', safe: true };
    for (const piece of piecesOf(template)) {
      const value = 'name' in piece ? shorten(this.value(piece.name), piece.parts) : trusted(piece.text);
      if (!value) return undefined;
      result.text += value.text;
      result.markdown += 'name' in piece && piece.inCode && !value.safe ? withinCode(value.text) : value.markdown;
      result.safe &&= value.safe;
      if (Math.max(result.text.length, result.markdown.length) > MAX_TEXT_LENGTH) {
        throw new LimitError(`"${abridged(template)}" grows to more than ${formatCount(MAX_TEXT_LENGTH)} characters`);
      }
      this.#spend(STEPS_FOR_A_NAME + value.markdown.length, template);
    }
    return result;
  }

  decide(part: ConditionPart, sources: WhichSources = 'best'): Truth {
    if ('test' in part) return this.#test(part.key, part.test, sources);
    if ('patterns' in part) return this.#shared.scan.has(part.patterns, part.key);
    return (part.key === 'any' ? any : all)(part.conditions, (inner) => this.holds(inner, sources));
  }

  #test(name: string, written: Test, sources: WhichSources): Truth {
    this.#spend(written.length, name);
    const values = this.values(name, sources);
    const test = this.#isFlag(name) ? written.map((word) => FLAG_TESTS.get(word) ?? word) : written;
    if (test.includes(values.length > 0 ? 'known' : 'unknown')) return true;
    if (test.every(isAboutKnowing)) return false;
    if (values.length === 0) return undefined;
    return unanimous(values.map(({ text }) => any(test, (item) => !isAboutKnowing(item) && this.#fits(text, item))));
  }

  #fits(value: string, test: string): Truth {
    const wanted = test.includes('{') ? this.fill(test)?.text : test;
    if (wanted === undefined) return undefined;
    // Parsing a range takes time that grows with the square of its length.
    this.#spend(STEPS_FOR_A_RANGE + wanted.length ** 2 + value.length, test);
    return value === wanted || testerFor(wanted)(value);
  }

  #spend(steps: number, subject: string): void {
    this.#shared.scan.budget?.spend(steps, subject);
  }

  values(name: string, sources: WhichSources = 'best'): Value[] {
    const shared = this.#shared.resolutions[sources].get(name);
    const known = shared?.uses.every((used) => !this.#isLocal(used)) ? shared : this.#own?.[sources].get(name);
    if (known) {
      this.#spend(STEPS_FOR_A_NAME * (1 + known.uses.length), name);
      for (const used of known.uses) this.#trail.push(used);
      return known.values;
    }

    const ownNames = (this.#own ??= { best: new Map(), all: new Map() })[sources];
    // Marked first, so that a value that depends on itself finds itself unknown.
    ownNames.set(name, UNRESOLVED);
    const start = this.#trail.push(name) - 1;
    // Loading refuses a long chain, but can't see one that runs through both shared values and an entry's own.
    if (++this.#depth > 2 * MAX_CHAIN_LENGTH)
      throw new LimitError(`"${name}" is in a chain of more than ${MAX_CHAIN_LENGTH} values`);
    const values = this.#resolve(name, sources);
    this.#depth--;
    this.#spend(STEPS_FOR_A_NAME * (this.#trail.length - start), name);
    const uses = this.#trail.length - start > 1 ? [...new Set(this.#trail.slice(start))] : [name];
    const isShared = uses.every((used) => !this.#isLocal(used));
    (isShared ? this.#shared.resolutions[sources] : ownNames).set(name, { values, uses });
    return values;
  }

  #isLocal(name: string): boolean {
    const { captures, cases } = this.#locals;
    return name === OTHER_ERROR || captures?.has(name) === true || (cases !== undefined && Object.hasOwn(cases, name));
  }

  #isFlag(name: string): boolean {
    const { flag, signal } = this.#shared.catalogue.definitionOf(name);
    return flag !== undefined && signal === undefined && !this.#isLocal(name);
  }

  #resolve(name: string, sources: WhichSources): Value[] {
    const { captures, cases, otherError } = this.#locals;
    const { catalogue, scan, facts } = this.#shared;
    const capture = captures?.get(name);
    if (capture) return [capture];
    if (name === OTHER_ERROR) return otherError?.() ? TRUE : otherError ? FALSE : [];

    const { value, signal, flag } = catalogue.definitionOf(name);
    const texts = (cases && own(cases, name)) ?? value;
    if (texts) return sources === 'best' ? this.#derive(texts) : this.values(name);
    if (signal) return scan.has(signal) ? TRUE : FALSE;
    if (flag) return flag.some((guard) => this.applies(guard)) ? RAISED : [];
    if (name.includes('[')) return this.#cells(name, sources);

    return facts.of(name, sources).map((fact) => reported(textOf(fact)));
  }

  #derive(cases: Case[]): Value[] {
    const value = this.choose(cases);
    if (!value) return [];
    // A name that is put together from a reporter's words is shown as one piece of code.
    return [!value.safe && !/[\s`]/.test(value.text) ? quoted(value.text) : value];
  }

  #cells(name: string, sources: WhichSources): Value[] {
    const lookup = tableCellIn(name);
    const table = lookup && own(this.#shared.catalogue.data.tables, lookup.table);
    if (!lookup || !table) return [];
    const keys = this.values(lookup.key, sources);
    this.#spend(STEPS_FOR_A_ROW * rowsToSearch(table) * keys.length, name);
    const cells = keys.flatMap(({ text }) => own(rowFor(table, text) ?? {}, lookup.column) ?? []);
    return [...new Set(cells)].map(trusted);
  }
}

function isAboutKnowing(test: string): boolean {
  return test === 'known' || test === 'unknown';
}

const tableCellIn = memo(parseTableCell);

const testerFor = memo((wanted): ((value: string) => Truth) => {
  if (looksLikeRange(wanted)) return (value) => satisfies(value, wanted);
  const word = wanted.toLowerCase();
  return (value) => value.toLowerCase() === word;
});

function shorten(value: Value | undefined, parts: number | undefined): Value | undefined {
  if (!value?.safe || parts === undefined) return value;
  return trusted(value.text.split('.').slice(0, parts).join('.'));
}

function withinCode(text: string): string {
  return defuse(redact(text))
    .replace(/[`\s]+/g, ' ')
    .slice(0, 200);
}
