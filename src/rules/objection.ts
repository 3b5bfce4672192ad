// Whether an entry's own guard stands in its way, and why, in words for a maintainer.

import { isSignal } from '../catalogue/contents.js';
import { looksLikeRange, OTHER_ERROR, parseTableCell } from '../catalogue/names.js';
import { parsePattern } from '../catalogue/patterns/parse.js';
import { usualSpelling } from '../catalogue/spellings.js';
import type { Condition, Guard, Pattern, Test } from '../catalogue/types.js';
import type { SearchArea } from '../match/scan.js';
import type { Scope } from './scope.js';
import { type ConditionPart, partsOf } from './syntax.js';
import type { Truth } from './truth.js';

/** Put into words only when someone asks. */
export type Objection = () => string;

const MAX_LISTED = 3;

const PLACES: Record<SearchArea, string> = {
  mentions: 'the post mentions',
  says: 'the reporter says',
  title: 'the title has',
};

const OPERATORS: Record<string, string> = {
  '>=': 'at least',
  '<=': 'at most',
  '>': 'above',
  '<': 'below',
  '!=': 'not',
};

/** Here `unless` needs all the sources to agree, so that a conflict never vetoes a distinctive error. */
export function objectionTo({ when, unless = [] }: Guard, scope: Scope): Objection | undefined {
  if (when && scope.holds(when) !== true) return () => `it applies only if ${describe(when, scope, false)}`;
  const veto = unless.find((condition) => scope.holds(condition, 'all'));
  return veto && ((): string => `it does not apply, because ${describe(veto, scope, true)}`);
}

/** Of a condition that holds, all its parts. Of one that doesn't, the first part that the post does not meet. */
function describe(condition: Condition, scope: Scope, holds: boolean): string {
  const parts = partsOf(condition).filter((part) => isAs(holds, scope.decide(part)));
  const clauses = parts.slice(0, holds ? undefined : 1).map((part) => describePart(part, scope, holds));
  return clauses.join(', and ') || 'its condition is empty';
}

function isAs(holds: boolean, truth: Truth): boolean {
  return (truth === true) === holds;
}

function describePart(part: ConditionPart, scope: Scope, holds: boolean): string {
  if ('test' in part) return describeTest(part.key, part.test, scope, holds);
  if ('patterns' in part) {
    const found = holds && part.patterns.find((pattern) => scope.scan.has([pattern], part.key));
    return `${PLACES[part.key]} ${alternatives((found ? [found] : part.patterns).map(wordsOf), ' or ')}`;
  }
  const inner = part.conditions.filter((condition) => isAs(holds, scope.holds(condition)));
  const isOneEnough = holds === (part.key === 'any');
  const clauses = inner.slice(0, isOneEnough ? 1 : undefined).map((condition) => describe(condition, scope, holds));
  return holds ? clauses.join(', and ') : alternatives(clauses, ', or ');
}

function describeTest(name: string, test: Test, scope: Scope, holds: boolean): string {
  const values = scope.values(name).map(({ text }) => text);
  const words = [...new Set(test.map((item) => usualSpelling(name, scope.fill(item)?.text ?? item)))];
  const is = (...options: string[]): boolean => words.every((word) => options.includes(word));

  if (is('true') || is('false') || scope.isYesOrNo(name)) return describeSign(name, is('true', 'known'));
  const subject = subjectOf(name);
  if (is('known')) return `the post shows ${subject}`;
  if (is('unknown') || (holds && values.length === 0)) return `the post does not show ${subject}`;

  const wanted = alternatives(words.map(rangeInWords), ' or ');
  const actual = values.join(' and ');
  if (holds) return `${subject} is ${actual}${words.some(looksLikeRange) && wanted !== actual ? ` (${wanted})` : ''}`;
  return `${subject} is ${wanted} (${actual ? `the post has ${actual}` : "the post doesn't say"})`;
}

function describeSign(name: string, isShown: boolean): string {
  if (name === OTHER_ERROR) return `the post shows ${isShown ? 'another' : 'no other'} error`;
  return `the post shows ${isShown ? 'signs' : 'no sign'} of "${name.replaceAll('-', ' ')}"`;
}

function subjectOf(name: string): string {
  const lookup = parseTableCell(name);
  return lookup ? `the ${lookup.column} listed for ${subjectOf(lookup.key)}` : name;
}

/** ">=1.2 <2" is "at least 1.2 and below 2". */
function rangeInWords(test: string): string {
  if (!looksLikeRange(test)) return test;
  const bounds = (range: string): string[] => range.match(/(?:[<>!]=|[<>])\s*[^\s,]+|[^\s,]+/g) ?? [];
  const inWords = (bound: string): string =>
    bound.replace(/^([<>!]=|[<>])\s*/, (_, sign: string) => `${OPERATORS[sign]} `);
  return test
    .split('||')
    .map((range) => bounds(range).map(inWords).join(' and '))
    .join(', or ');
}

/** A pattern as a post might have it. */
function wordsOf(pattern: Pattern): string {
  if (isSignal(pattern)) return `something about "${pattern.signal.replaceAll('-', ' ')}"`;
  const parts = parsePattern(typeof pattern === 'string' ? pattern : pattern.near).map((part) => {
    if (part.kind === 'literal') return part.text;
    return part.kind === 'choice' ? part.options.slice(0, MAX_LISTED).filter(Boolean).join('/') : '…';
  });
  return `${typeof pattern === 'string' ? '' : 'something about '}"${parts.join('')}"`;
}

function alternatives(items: readonly string[], or: string): string {
  return [...items.slice(0, MAX_LISTED), ...(items.length > MAX_LISTED ? ['the like'] : [])].join(or);
}
