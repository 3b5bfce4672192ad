// Whether an entry's own guard stands in its way, and the words for `--explain`.

import type { Condition, Guard } from '../catalogue/types.js';
import type { Scope } from './scope.js';
import { partsOf } from './syntax.js';
import type { Truth } from './truth.js';

/** Put into words only when someone asks. */
export type Objection = () => string;

/** Here `unless` needs all the sources to agree, so that a conflict never vetoes a distinctive error. */
export function objectionTo({ when, unless = [] }: Guard, scope: Scope): Objection | undefined {
  if (when && scope.holds(when) !== true) return () => `"when" does not hold: ${describe(when, scope, false)}`;
  const veto = unless.find((condition) => scope.holds(condition, 'all'));
  return veto && ((): string => `"unless" holds: ${describe(veto, scope, true)}`);
}

/** Names the first part that makes a condition hold, or fail to. */
function describe(condition: Condition, scope: Scope, holds: boolean): string {
  const matters = (truth: Truth): boolean => (truth === true) === holds;
  const part = partsOf(condition).find((item) => matters(scope.decide(item)));
  if (!part) return 'it is empty';
  if ('patterns' in part) return `the post has ${holds ? 'one' : 'none'} of the patterns under "${part.key}"`;
  if ('conditions' in part) {
    const inner = part.conditions.filter((item) => matters(scope.holds(item)));
    return inner
      .slice(0, part.key === 'any' ? undefined : 1)
      .map((item) => describe(item, scope, holds))
      .join(', and ');
  }
  const texts = scope.values(part.key).map(({ text }) => text);
  const actual = texts.join(' and ') || 'unknown';
  const wanted = part.test.map((item) => scope.fill(item)?.text ?? item).join(' or ');
  return `${part.key} is ${actual}${actual === wanted ? '' : ` (tested for ${wanted})`}`;
}
