// Conditions and texts, taken apart once and kept: a report goes through a few hundred of them.

import { PLACEHOLDER } from '../catalogue/names.js';
import { withUsualSpellings } from '../catalogue/spellings.js';
import type { Condition, Pattern, Test } from '../catalogue/types.js';
import type { SearchArea } from '../match/scan.js';
import { cached, memo } from '../support/caching.js';

export type ConditionPart =
  | { key: string; test: Test }
  | { key: SearchArea; patterns: Pattern[] }
  | { key: 'any' | 'all'; conditions: Condition[] };

export type Piece = { text: string } | { name: string; parts?: number; inCode: boolean };

const conditions = new WeakMap<Condition, ConditionPart[]>();

export function partsOf(condition: Condition): ConditionPart[] {
  return cached(conditions, condition, takeApart);
}

function takeApart(condition: Condition): ConditionPart[] {
  return [
    ...Object.entries(condition.tests).map(([key, test]) => ({ key, test: withUsualSpellings(key, test) })),
    ...(['title', 'says', 'mentions'] as const).flatMap((key) =>
      condition[key] ? { key, patterns: condition[key] } : [],
    ),
    ...(['any', 'all'] as const).flatMap((key) => (condition[key] ? { key, conditions: condition[key] } : [])),
  ];
}

export const piecesOf = memo(split);

function split(template: string): Piece[] {
  const pieces: Piece[] = [];
  let inCode = false;
  let from = 0;
  for (const { 0: token, 1: name, 2: parts, index } of template.matchAll(PLACEHOLDER)) {
    const text = template.slice(from, index);
    if (text.split('`').length % 2 === 0) inCode = !inCode;
    pieces.push(
      { text },
      name ? { name, parts: parts ? Number(parts) : undefined, inCode } : { text: token.charAt(0) },
    );
    from = index + token.length;
  }
  return [...pieces, { text: template.slice(from) }].filter((piece) => 'name' in piece || piece.text !== '');
}
