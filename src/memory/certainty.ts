// Is a link sure enough to make unasked? The same words are not enough: most messages have more than one cause.

import type { Fingerprint } from './fingerprint.js';
import type { Likeness } from './likeness.js';

const ALIKE = 0.8;
const SAME_TOPIC_WORDS = 2;
const SHORT_MESSAGE_WORDS = 3;
const LONG_MESSAGE_WORDS = 5;

/** What the tracker's history adds to a comparison. */
export interface History {
  /** Hardly any issues lie between the two. */
  adjacent: boolean;
  /** Few do. */
  near: boolean;
  /** Very many do, or the project has had months to change. */
  distant: boolean;
  closed: boolean;
  /** The earlier issue had long been closed. */
  stale: boolean;
  /** The message has come and gone before. */
  recurring: boolean;
  /** Its reports show it raised from different places. */
  scattered: boolean;
}

interface Signs extends History {
  exact: boolean;
  sameTemplate: boolean;
  frames: boolean | undefined;
  sameTopic: boolean;
  /** Something besides the error ties the two together: their titles, or their time. */
  tied: boolean;
  /** How many of the two titles repeat the error. */
  titled: number;
  words: number;
}

export function isSure(a: Fingerprint, b: Fingerprint, likeness: Likeness, history: History): boolean {
  const sameTopic = likeness.title >= SAME_TOPIC_WORDS;
  const signs: Signs = {
    ...history,
    exact: likeness.message === 1,
    sameTemplate: likeness.sameTemplate || (a.origin !== undefined && a.origin === b.origin),
    frames: likeness.frames,
    sameTopic,
    tied: sameTopic || history.near,
    titled: Number(a.titled) + Number(b.titled),
    words: a.words.length,
  };
  const generic = a.generic || b.generic;
  if (likeness.message < ALIKE || (generic && !signs.frames)) return false;
  if ((a.wrapper && !sameTopic) || (a.vague && !signs.tied)) return false;
  // A check in a shared helper fails in the same words for many callers.
  if (likeness.otherNames && !signs.frames && a.kind === 'abort') return false;
  if (isCrash(a)) return isSameCrash(a, signs);

  if (!signs.exact || (a.detail !== b.detail && !signs.tied) || (likeness.otherNames && !history.near)) return false;
  if (generic) return !signs.distant || sameTopic;
  // A compiler says the same of many programs.
  if (a.place !== undefined || b.place !== undefined) {
    return !signs.stale && (sameTopic ? !signs.recurring : a.place === b.place && signs.titled === 2);
  }
  // A line that was only pasted under "Error" may be any line of the log.
  if ([a.kind, b.kind].includes('pasted') && signs.titled === 0 && !signs.tied) return false;
  return isSameMessage(a, signs);
}

/** Whether more than the message speaks for a link. One that rests on the message alone is made only for want of a better. */
export function isBacked(a: Fingerprint, b: Fingerprint, likeness: Likeness, { near }: History): boolean {
  const hasFrames = a.frames.length > 0 && b.frames.length > 0;
  return (
    (hasFrames && likeness.frames === true) || likeness.title >= SAME_TOPIC_WORDS || (near && likeness.message === 1)
  );
}

export function isCrash({ kind }: Fingerprint): boolean {
  return kind === 'panic' || kind === 'abort';
}

/** A crash is a bug until it is fixed, so the earlier report's age matters little while it is open. */
function isSameCrash({ kind, misuse }: Fingerprint, signs: Signs): boolean {
  const { frames, closed, stale, distant, recurring, exact, sameTopic, tied, titled, words } = signs;
  if (stale || frames === false) return false;
  if (frames) return true;
  const saysLittle = words < SHORT_MESSAGE_WORDS || (misuse && !signs.adjacent);
  if (kind === 'abort' && saysLittle) return exact && (sameTopic || titled === 2);
  if (kind === 'abort' && (recurring || distant)) return exact && (tied || titled === 2);
  if (!exact && (kind === 'abort' || !(signs.sameTemplate || sameTopic))) return false;
  return tied || !closed || (exact && !distant && !recurring);
}

/** Any other error may be a mistake that people go on making, or a symptom whose cause changes over the years. */
function isSameMessage({ kind, misuse }: Fingerprint, signs: Signs): boolean {
  const { frames, stale, distant, recurring, scattered, sameTopic, tied, titled, words } = signs;
  const isLong = words >= LONG_MESSAGE_WORDS;
  if (frames === false) return tied && !(stale || distant) && (isLong || sameTopic || titled === 2);
  if (scattered && !frames && !tied) return false;
  if (misuse && distant && !sameTopic && (recurring || scattered || !(frames || titled === 2))) return false;
  if (titled === 2) return true;
  if (frames) return !distant || titled > 0 || sameTopic || (isLong && !recurring);
  if (distant) return kind === 'exception' && isLong && titled > 0 && !recurring;
  if (stale) return kind === 'exception' && !recurring;
  return (words >= SHORT_MESSAGE_WORDS && !recurring) || sameTopic;
}
