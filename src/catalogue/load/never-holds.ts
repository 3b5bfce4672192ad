// Finds the tests that load, but that no report can ever meet, such as `os: ubuntu`.

import { TRAIT_VALUES } from '../../read/environment/names.js';
import { own } from '../../support/own.js';
import { contentsOfDefinitions, contentsOfEntry, withoutSignals } from '../contents.js';
import { OTHER_ERROR, splitSuffix } from '../names.js';
import { usualSpelling } from '../spellings.js';
import type { CatalogueData, Condition, Entry } from '../types.js';
import { PatternChecks } from './pattern-checks.js';
import type { UnplacedProblem } from './problems.js';

/** `part` is one file's share of the `whole`. */
export function testsThatNeverHold(part: CatalogueData, whole: CatalogueData): UnplacedProblem[] {
  const checks = new PatternChecks();
  const localsOf = (entry: Entry): string[] => [
    ...Object.keys(entry.let),
    ...withoutSignals(entry.errors, whole).flatMap((pattern) => checks.of(pattern).slots.map((slot) => slot.name)),
  ];
  return [
    ...problemsIn(contentsOfDefinitions(part).conditions, whole, []),
    ...part.entries.flatMap((entry) => problemsIn(contentsOfEntry(entry).conditions, whole, localsOf(entry))),
  ];
}

function problemsIn(conditions: Condition[], whole: CatalogueData, locals: string[]): UnplacedProblem[] {
  const tests = conditions.flatMap((condition) => Object.entries(condition.tests));
  return tests.flatMap(([name, words]) => {
    const possible = locals.includes(name) ? undefined : valuesOf(name, whole);
    if (!possible) return [];
    const canHold = (word: string): boolean =>
      word.includes('{') || [...possible, 'known', 'unknown'].includes(usualSpelling(name, word).toLowerCase());
    const advice =
      possible.length === 1
        ? `a post shows it or doesn't say, so write "${name}: true" or "${name}: unknown"`
        : `${name} is one of ${possible.join(', ')}`;
    return words
      .filter((word) => !canHold(word))
      .map((word) => ({
        at: usualSpelling(name, word) === 'false' ? name : word,
        message: `"${name}: ${word}" can never hold: ${advice}`,
      }));
  });
}

/** Undefined if the name can have any value. */
function valuesOf(name: string, { values, signals, flags }: CatalogueData): readonly string[] | undefined {
  if (own(values, name)) return undefined;
  if (name === OTHER_ERROR || own(signals, name) || own(flags, name)) return ['true', 'false'];
  return own(TRAIT_VALUES, name) ?? (name.includes('[') ? undefined : own(TRAIT_VALUES, `.${splitSuffix(name)[1]}`));
}
