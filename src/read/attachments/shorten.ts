// Cuts a file down to its start and its end.

import { MAX_TEXT_LENGTH } from './limits.js';
import type { FileContent, FilePart } from './types.js';

/** The first and the last `length` characters, in whole lines: "torch 2.1" may be what is left of "torch 2.10". */
export function endsOf(start: string, end: FilePart, length: number): FilePart[] {
  const head = start.slice(0, length);
  const from = Math.max(0, end.text.length - length);
  const cut = end.text.slice(0, -1).indexOf('\n', from) + 1 || from;
  return [
    { firstLine: 1, text: head.slice(0, head.lastIndexOf('\n') + 1) || head },
    { firstLine: end.firstLine + countLines(end.text.slice(0, cut)), text: end.text.slice(cut) },
  ];
}

/** Files that are too long together get equal shares. What a short one doesn't need goes to the others. */
export function shareText(files: ReadonlyMap<string, FileContent>): Map<string, FileContent> {
  const shared = new Map(files);
  const readable = [...files].flatMap(([url, file]) => ('parts' in file ? { url, parts: file.parts } : []));
  let left = MAX_TEXT_LENGTH;
  for (const [index, { url, parts }] of readable.sort((a, b) => lengthOf(a.parts) - lengthOf(b.parts)).entries()) {
    const share = Math.floor(left / (readable.length - index));
    const [start, end = start] = parts;
    if (start && end && lengthOf(parts) > share) shared.set(url, { parts: endsOf(start.text, end, share >> 1) });
    left -= Math.min(share, lengthOf(parts));
  }
  return shared;
}

export function countLines(text: string): number {
  let count = 0;
  for (let index = text.indexOf('\n'); index >= 0; index = text.indexOf('\n', index + 1)) count++;
  return count;
}

function lengthOf(parts: readonly FilePart[]): number {
  return parts.reduce((sum, { text }) => sum + text.length, 0);
}
