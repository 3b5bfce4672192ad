// An entry that versions alone find is tried on every post, and most posts don't even name its packages.
// What its condition can't hold without is worked out once, so that a few look-ups rule it out.

import type { Catalogue } from '../catalogue/catalogue.js';
import { OTHER_ERROR, parseTableCell } from '../catalogue/names.js';
import type { Case, Condition, Entry, Pattern, Test } from '../catalogue/types.js';
import { TRAIT_NAMES } from '../read/environment/names.js';
import { cached } from '../support/caching.js';
import { own } from '../support/own.js';
import { type ConditionPart, partsOf, piecesOf } from './syntax.js';

/** A fact that the post must give, by its name, or patterns of which it must have one. */
type Sign = string | readonly Pattern[];

/** The post must show a sign from each list. With no list, the condition may hold for any post. */
type Prerequisites = Sign[][];

/** Longer lists would spare little, and a repository's values could make them slow to work out. */
const MAX_SIGNS = 30;
const MAX_LISTS = 4;

const known = new WeakMap<Catalogue, Map<Entry, Prerequisites>>();

/** False only if the entry's `when` can't hold. */
export function mayHold(entry: Entry, catalogue: Catalogue, shows: (sign: Sign) => boolean): boolean {
  // The work for a repository's own entries is charged to each post's budget, and this would escape it.
  if (!entry.builtIn) return true;
  const byEntry = cached(known, catalogue, () => new Map<Entry, Prerequisites>());
  const lists = cached(byEntry, entry, () => new Analysis(entry, catalogue).ofCondition(entry.when));
  return lists.every((signs) => signs.some(shows));
}

/** Follows the same definitions as `Scope`. Where it is unsure, it asks for nothing. */
class Analysis {
  readonly #byName = new Map<string, Prerequisites>();

  constructor(
    readonly entry: Entry,
    readonly catalogue: Catalogue,
  ) {}

  ofCondition(condition: Condition | undefined): Prerequisites {
    return condition ? allOf(partsOf(condition).map((part) => this.#ofPart(part))) : [];
  }

  #ofPart(part: ConditionPart): Prerequisites {
    if ('test' in part) return this.#ofTest(part.key, part.test);
    if ('patterns' in part) return [[part.patterns]];
    return (part.key === 'any' ? anyOf : allOf)(part.conditions.map((inner) => this.ofCondition(inner)));
  }

  #ofTest(name: string, test: Test): Prerequisites {
    if (test.includes('unknown') || test.includes('false')) return [];
    const { value, signal } = this.catalogue.definitionOf(name);
    const isSignal = signal && !value && !own(this.entry.let, name) && name !== OTHER_ERROR;
    if (isSignal && test.every((word) => word === 'true')) return [[signal]];
    return allOf([this.#ofName(name), anyOf(test.map((word) => this.#ofText(word)))]);
  }

  /** What a name needs to have any value. */
  #ofName(name: string): Prerequisites {
    return cached(this.#byName, name, () => {
      // Marked first, for a value that depends on itself.
      this.#byName.set(name, []);
      const { value, signal, flag } = this.catalogue.definitionOf(name);
      const cases = own(this.entry.let, name) ?? value;
      if (name === OTHER_ERROR) return [];
      if (cases) return anyOf(cases.map((item) => this.#ofCase(item)));
      if (signal) return [];
      if (flag) return anyOf(flag.map(({ when }) => this.ofCondition(when)));
      const key = parseTableCell(name)?.key;
      return key === undefined ? [[name]] : this.#ofName(key);
    });
  }

  #ofCase({ when, text }: Case): Prerequisites {
    return allOf([this.#ofText(text), this.ofCondition(when)]);
  }

  #ofText(text: string): Prerequisites {
    return allOf(piecesOf(text).map((piece) => ('name' in piece ? this.#ofName(piece.name) : [])));
  }
}

/** Traits come last, since they are read only once they are asked for. */
function allOf(parts: Prerequisites[]): Prerequisites {
  const cost = (signs: Sign[]): number =>
    Number(signs.some((sign) => typeof sign === 'string' && (TRAIT_NAMES.includes(sign) || sign.endsWith('.extra'))));
  return parts
    .flat()
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, MAX_LISTS);
}

/** Whichever alternative holds, the post has a sign from that one's first list. */
function anyOf(alternatives: Prerequisites[]): Prerequisites {
  if (alternatives.length === 1) return alternatives[0] ?? [];
  if (alternatives.some((lists) => lists.length === 0)) return [];
  const signs = new Set(alternatives.flatMap(([first = []]) => first));
  return signs.size <= MAX_SIGNS ? [[...signs]] : [];
}
