/**
 * All matches of a global pattern that never matches an empty text. `matchAll` copies its pattern, and V8 compiles
 * the copy anew whenever its cache has lost it.
 */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
