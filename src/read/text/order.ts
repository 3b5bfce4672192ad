import type { Origin } from './types.js';

export function byPosition(a: Origin, b: Origin): number {
  return a.post - b.post || a.line - b.line;
}

export function isBefore(a: Origin, b: Origin): boolean {
  return byPosition(a, b) < 0;
}
