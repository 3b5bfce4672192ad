// Do two posts show the same problem? Search only says that they share some words.

import type { FailureKind } from '../read/failures/types.js';
import type { ErrorPrint, Fingerprint } from './fingerprint.js';

/** The share of two messages' words that must be common to both, in order, for the posts to be compared at all. */
const MIN_SHARE = 0.7;
const ALIKE = 0.8;
const SAME_TOPIC_WORDS = 2;
const SHORT_MESSAGE_WORDS = 3;
const LONG_MESSAGE_WORDS = 5;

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

/** What the tracker's history adds to a comparison. */
export interface History {
  /** The earlier issue had long been closed. */
  stale: boolean;
  /** A thousand issues lie between the two. */
  distant: boolean;
  /** The message has come and gone before, so it has more than one cause. */
  recurring: boolean;
}

interface Signs extends History {
  exact: boolean;
  frames: boolean | undefined;
  sameTopic: boolean;
  /** How many of the two titles repeat the error. */
  titled: number;
  words: number;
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
  const message = sharedInOrder(a.words, b.words);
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

/** Whether a link is sure enough to make unasked. */
export function isSure(a: Fingerprint, b: Fingerprint, likeness: Likeness, history: History): boolean {
  const signs: Signs = {
    ...history,
    exact: likeness.message === 1,
    frames: likeness.frames,
    sameTopic: likeness.title >= SAME_TOPIC_WORDS,
    titled: Number(a.titled) + Number(b.titled),
    words: a.words.length,
  };
  if (likeness.message < ALIKE) return false;
  // A check in a shared helper fails in the same words for many callers.
  if (signs.titled < 2 && a.names.length > 0 && b.names.length > 0 && shared(a.names, b.names) === 0) return false;
  if ((a.generic || b.generic) && !signs.frames) return false;
  if (isCrash(a)) return isSameCrash(a.kind, a.generic, signs);
  if (!signs.exact) return false;
  if (a.generic) return !signs.distant || signs.sameTopic;
  // A compiler says the same of many programs.
  if (a.place !== undefined || b.place !== undefined) {
    return !signs.stale && (signs.sameTopic ? !signs.recurring : a.place === b.place && signs.titled === 2);
  }
  return isSameMessage(a.kind, signs);
}

/** A crash is a bug until it is fixed, so the earlier report's age doesn't matter while it is open. */
function isSameCrash(kind: FailureKind, generic: boolean, signs: Signs): boolean {
  const { frames, stale, distant, recurring, exact, sameTopic, titled } = signs;
  if (frames !== undefined) return frames && !(stale && generic);
  if (stale) return false;
  if (kind === 'panic') return !recurring || sameTopic || titled > 0;
  return exact && (!(recurring || distant) || titled === 2);
}

/** Any other error may be a mistake that people go on making, or a symptom whose cause changes over the years. */
function isSameMessage(kind: FailureKind, signs: Signs): boolean {
  const { frames, stale, distant, recurring, sameTopic, titled, words } = signs;
  const isLong = words >= LONG_MESSAGE_WORDS;
  if (frames === false) return !(stale || distant) && (isLong || sameTopic || titled === 2);
  if (titled === 2) return true;
  if (frames) return !distant || titled > 0 || sameTopic || (isLong && !recurring);
  if (distant) return kind === 'exception' && isLong && titled > 0 && !recurring;
  if (stale) return kind === 'exception' && !recurring;
  return (words >= SHORT_MESSAGE_WORDS && !recurring) || sameTopic;
}

export function isCrash({ kind }: Fingerprint): boolean {
  return kind === 'panic' || kind === 'abort';
}

function haveSameFrames(
  { frames: a, site }: ErrorPrint,
  { frames: b, site: otherSite }: ErrorPrint,
): boolean | undefined {
  if (a.length === 0 || b.length === 0) return site !== undefined && site === otherSite ? true : undefined;
  return a[0] === b[0] && (a.length === 1 || b.length === 1 || shared(a.slice(1), b.slice(1)) > 0);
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

function overlap(a: readonly string[], b: readonly string[]): number {
  return shared(a, b) / Math.max(1, a.length, b.length);
}
