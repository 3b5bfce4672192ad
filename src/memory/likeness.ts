// Do two posts show the same problem? Search only says that they share some words.

import type { ErrorPrint, Fingerprint } from './fingerprint.js';

/** The share of two messages' words that must be common to both, in order, for the posts to be compared at all. */
export const MIN_SHARE = 0.7;
/** What the same opening counts as, in two panics. */
const OPENING_SHARE = 0.8;

/** What two posts have in common. */
export interface Likeness {
  /** From 0 to 1. It is 1 for the same words in the same order. */
  message: number;
  /** Undefined unless both have frames. */
  frames: boolean | undefined;
  /** How many words the titles share, besides those of the error. */
  title: number;
  /** For ranking: greater is more alike. */
  score: number;
}

/** The strict test, for a remembered answer and for a surge: the very message and, if that is generic, its frames. */
export function isSameError(a: ErrorPrint, b: ErrorPrint): boolean {
  if (a.words.join(' ') !== b.words.join(' ') || differInOrigin(a, b)) return false;
  return !(a.generic || b.generic) || haveSameFrames(a, b) === true;
}

/** Whether the error alone, with no look at the rest of the post, can show that two reports are of one problem. */
export function canStandAlone(error: ErrorPrint): boolean {
  return isDistinctive(error) && !error.wrapper;
}

/** Whether any link could be sure. */
export function isDistinctive({ generic, frames, site }: ErrorPrint): boolean {
  return !generic || frames.length > 0 || site !== undefined;
}

/** Undefined if they have too little in common to show even on request. */
export function likenessOf(a: Fingerprint, b: Fingerprint): Likeness | undefined {
  const sameOpening = a.opening !== undefined && a.opening === b.opening;
  const message = Math.max(sharedInOrder(a.words, b.words), sameOpening ? OPENING_SHARE : 0);
  if (message < MIN_SHARE || differInOrigin(a, b)) return undefined;
  const frames = haveSameFrames(a, b);
  const title = shared(a.title, b.title);
  const score =
    6 * message +
    (frames === undefined ? 0 : frames ? 1 : -0.5) +
    0.4 * Math.min(title, 3) +
    0.5 * overlap(a.versions, b.versions) +
    0.3 * overlap(a.values, b.values);
  return { message, frames, title, score };
}

/** Undefined unless both have frames, or name the same line of source as their origin. */
export function haveSameFrames(
  { frames: a, site }: ErrorPrint,
  { frames: b, site: otherSite }: ErrorPrint,
): boolean | undefined {
  const sameSite = site !== undefined && site === otherSite;
  if (a.length === 0 || b.length === 0) return sameSite ? true : undefined;
  return a[0] === b[0] && (sameSite || a.length === 1 || b.length === 1 || shared(a.slice(1), b.slice(1)) > 0);
}

function differInOrigin({ origin: a }: ErrorPrint, { origin: b }: ErrorPrint): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

/** From 0 to 1: the share of the words that are in the longest sequence common to both. */
function sharedInOrder(a: readonly string[], b: readonly string[]): number {
  if (a === b || a.length + b.length === 0) return 1;
  if (!a.some((word) => b.includes(word))) return 0;
  const lengths = Array.from(b, () => 0);
  for (const word of a) {
    let [diagonal, left] = [0, 0];
    lengths.forEach((above, index) => {
      left = lengths[index] = word === b[index] ? diagonal + 1 : Math.max(left, above);
      diagonal = above;
    });
  }
  return (2 * (lengths.at(-1) ?? 0)) / (a.length + b.length);
}

function shared(a: readonly string[], b: readonly string[]): number {
  return a.filter((each) => b.includes(each)).length;
}

/** From 0 to 1: the share of the longer list that is in the other. */
export function overlap(a: readonly string[], b: readonly string[]): number {
  return shared(a, b) / Math.max(1, a.length, b.length);
}
