// The reporter's own account: their sentences, without a template's fields and without output that looks like prose.

import type { Line } from '../text/types.js';
import { isReportersProse } from './spoken.js';

const FUNCTION_WORD =
  /\b(?:i|my|me|we|you|it|this|that|the|a|is|was|are|have|but|and|when|with|how|not|can|please|any)\b/g;
const HEAD_LENGTH = 600;
const MAX_LINES = 60;

/** Each distinct line once. A post in another language has none. */
export function accountOf(lines: readonly Line[]): string[] {
  const texts = new Set<string>();
  for (const line of lines) {
    if (isReportersProse(line) && isSentence(line.text.slice(0, HEAD_LENGTH))) texts.add(line.text);
    if (texts.size === MAX_LINES) break;
  }
  return [...texts];
}

function isSentence(text: string): boolean {
  return new Set(text.toLowerCase().match(FUNCTION_WORD)).size >= 2;
}
