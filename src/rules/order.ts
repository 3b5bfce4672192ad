// The order in which a condition's parts are best tried, where the order makes no difference to the answer.

import type { Catalogue } from '../catalogue/catalogue.js';
import type { Condition } from '../catalogue/types.js';
import { TRAIT_NAMES } from '../read/environment/names.js';
import { cached } from '../support/caching.js';
import { type ConditionPart, partsOf, piecesOf } from './syntax.js';

const orders = new WeakMap<Catalogue, WeakMap<Condition, ConditionPart[]>>();

/** Tests of traits come last. Versions have been read already, but a trait is read only once it is asked for. */
export function quickestFirst(condition: Condition, catalogue: Catalogue): ConditionPart[] {
  const known = cached(orders, catalogue, () => new WeakMap());
  return cached(known, condition, () => {
    const cost = (part: ConditionPart): number => Number('test' in part && isTrait(part.key, catalogue));
    return partsOf(condition).toSorted((a, b) => cost(a) - cost(b));
  });
}

/** Or a value that quotes one. */
function isTrait(name: string, catalogue: Catalogue): boolean {
  const pieces = catalogue.definitionOf(name).value?.flatMap(({ text }) => piecesOf(text)) ?? [{ name }];
  return pieces.some((piece) => 'name' in piece && TRAIT_NAMES.includes(piece.name));
}
