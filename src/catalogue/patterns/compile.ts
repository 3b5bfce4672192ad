// A pattern becomes two things: the literals that a match must contain, in order, and an RE2 expression.
// The expression runs only where the literals stand close enough together, and is compiled on first use.

import { RE2JS } from 're2js';
import type { TextPattern } from '../types.js';
import { type Cost, costOf } from './cost.js';
import { isSearchable } from './literals.js';
import { type CaptureType, keyOf, lowerAscii, parsePattern, type Part, PatternError } from './parse.js';

/** One of these keys must be in the text, at most `gap` characters (spaces aside) after the clause before it. */
export interface Clause {
  keys: string[];
  gap: number;
}

export type Slot = Extract<Part, { kind: 'choice' | 'capture' }> & { name: string };

/** A capture's place in the text, and the part of the pattern that made it. */
export interface Span {
  slot: Slot;
  start: number;
  end: number;
}

export interface PatternHit {
  start: number;
  end: number;
  spans: Span[];
}

export interface CompiledPattern {
  clauses: Clause[];
  /** How far a match can reach beyond the last clause. */
  tail: number;
  /** `literal` needs no expression; `regex` runs on the line that has its clauses. */
  form: 'literal' | 'template' | 'regex';
  /** The length of the text that it insists on. */
  weight: number;
  cost: Cost;
  slots(): Slot[];
  find(text: string): PatternHit | undefined;
}

const GAP_LENGTH = 300;

const CAPTURES: Record<CaptureType, { expression: string; length: number }> = {
  version: { expression: String.raw`\d+(?:\.\d+)*(?:[.-]?(?:a|b|rc|dev|post)\d+)*`, length: 64 },
  number: { expression: String.raw`\d+`, length: 24 },
  packed: { expression: String.raw`\d+`, length: 12 },
  word: { expression: String.raw`[\w.+-]*[\w+]`, length: 400 },
  path: { expression: String.raw`\S+`, length: 400 },
  text: { expression: '.*?', length: 200 },
};

/** Throws a PatternError if the pattern is malformed or past a limit. A `regex` is checked when it is first used. */
export function compilePattern(pattern: TextPattern): CompiledPattern {
  const cost = costOf(pattern);
  return typeof pattern === 'string' ? compileTemplate(parsePattern(pattern), cost) : compileRegex(pattern, cost);
}

function compileTemplate(parts: Part[], cost: Cost): CompiledPattern {
  const clauses: Clause[] = [];
  let gap = 0;
  let weight = 0;
  for (const part of parts) {
    const keys = keysOf(part);
    const lengths = keys.map((key) => key.length);
    if (keys.length > 0) weight += Math.min(...lengths);
    if (keys.length > 0 && keys.every(isSearchable)) {
      clauses.push({ keys, gap });
      gap = 0;
    } else if (part.kind === 'capture') gap += CAPTURES[part.type].length;
    else gap += part.kind === 'gap' ? GAP_LENGTH : Math.max(...lengths);
  }
  if (clauses.length === 0) throw new PatternError('it needs three literal characters in a row');

  const slots = parts.filter(isSlot);
  let expression: RE2JS | undefined;
  return {
    clauses,
    tail: gap,
    form: parts.length === 1 && slots.length === 0 ? 'literal' : 'template',
    weight,
    cost,
    slots: () => slots,
    find(text) {
      expression ??= RE2JS.compile(expressionOf(parts));
      const matcher = expression.matcher(lowerAscii(text));
      if (!matcher.find()) return undefined;
      const spans = slots.map((slot, index) => ({
        slot,
        start: matcher.start(index + 2),
        end: matcher.end(index + 2),
      }));
      return { start: matcher.start(1), end: matcher.end(1), spans };
    },
  };
}

function compileRegex({ regex, near }: { regex: string; near: string }, cost: Cost): CompiledPattern {
  const { clauses, weight } = compileTemplate(parsePattern(near), cost);

  let compiled: RE2JS | undefined;
  const expression = (): RE2JS => (compiled ??= RE2JS.compile(regex, RE2JS.CASE_INSENSITIVE));
  const slots = (): Slot[] =>
    Object.keys(expression().namedGroups()).map((name) => ({ kind: 'capture', type: 'text', name }));
  return {
    clauses: clauses.map((clause, index) => (index === 0 ? { ...clause, gap: GAP_LENGTH } : clause)),
    tail: GAP_LENGTH,
    form: 'regex',
    weight,
    cost,
    slots,
    find(text) {
      // Most lines fail, and a test is far quicker than a search for groups.
      if (!expression().test(text)) return undefined;
      const matcher = expression().matcher(text);
      if (!matcher.find()) return undefined;
      const spans = slots().map((slot) => ({ slot, start: matcher.start(slot.name), end: matcher.end(slot.name) }));
      return { start: matcher.start(), end: matcher.end(), spans };
    },
  };
}

function isSlot(part: Part): part is Slot {
  return (part.kind === 'choice' || part.kind === 'capture') && part.name !== undefined;
}

function textsOf(part: Part | undefined): string[] {
  if (part?.kind === 'literal') return [part.text];
  return part?.kind === 'choice' ? part.options : [];
}

function keysOf(part: Part): string[] {
  return textsOf(part).map(keyOf);
}

/** Group 1 is the whole match, and each slot has a group after it. */
function expressionOf(parts: Part[]): string {
  const opening = textsOf(parts[0]);
  const startsWord = opening.length > 0 && opening.every((text) => /^(?:[a-z]|$)/i.test(text));
  const endsInText = textsOf(parts.at(-1)).length > 0;
  const body = parts.map((part, index) => partExpression(part, parts[index - 1], parts[index + 1])).join('');
  return `${startsWord ? '(?:^|[^a-z])' : ''}(${body})${endsInText ? String.raw`(?:\b|\W|$)` : ''}`;
}

function partExpression(part: Part, before: Part | undefined, after: Part | undefined): string {
  const group = (expression: string): string => (isSlot(part) ? `(${expression})` : `(?:${expression})`);
  switch (part.kind) {
    case 'gap':
      return '(?s:.*?)';
    case 'choice':
      return group(part.options.map((option) => literalExpression(option)).join('|'));
    case 'literal':
      return literalExpression(part.text, before, after);
    case 'capture': {
      const captured = group(part.type === 'text' && !after ? '.+' : CAPTURES[part.type].expression);
      return part.type === 'version' ? String.raw`v?${captured}(?:\+[\w.]*\w)?` : captured;
    }
  }
}

function literalExpression(text: string, before?: Part, after?: Part): string {
  const tokens = lowerAscii(text).match(/\w+|\S/gu) ?? [];
  if (tokens.length === 0) return text === '' ? '' : space(before?.kind === 'capture' && after?.kind === 'capture');

  // Space is optional, except where its absence would let a capture take the end of a literal word.
  const lead = /^\s/.test(text) ? space(isWordy(before) && /^\s\w/.test(text)) : '';
  const trail = /\s$/.test(text) ? space(isWordy(after) && /\w\s$/.test(text)) : '';
  return lead + tokens.map((token) => RE2JS.quote(token)).join(space(false)) + trail;
}

function isWordy(part: Part | undefined): boolean {
  return part?.kind === 'capture' && (part.type === 'word' || part.type === 'path');
}

function space(required: boolean): string {
  return required ? String.raw`\s+` : String.raw`\s*`;
}
