// Is a link sure enough to make unasked? A fitted model judges all but the plain cases. `model/README.md` says how its
// weights are fitted.

import { logistic } from '../support/numbers.js';
import { type Comparison, isNear } from './comparison.js';
import { differIn, differInNames, ofEither, PAIR_FEATURES, unsharedWords } from './features.js';
import fitted from './weights.json' with { type: 'json' };

/** A panic is one bug until that is fixed. Any other error may be a mistake that people go on making, each in their way. */
export type ErrorClass = 'panic' | 'other';

/** In log-odds. The threshold is a probability. */
export interface LinkModel {
  threshold: number;
  bias: number;
  features: Record<string, number>;
}

export type LinkWeights = Record<ErrorClass, LinkModel>;

/** A weak link needs only `MIN_SHARE` of the message. */
const SURE_SHARE = 0.8;
const SAME_TOPIC_WORDS = 2;
/** About two sentences in each post. */
const FEW_WORDS = 60;
/** This many numbers back, a project is in another era. */
const ERA = 1000;

export function isSure(pair: Comparison, weights: LinkWeights = fitted): boolean {
  if (!isComparable(pair) || isRuledOut(pair)) return false;
  const model = weights[classOf(pair)];
  return isPlainRepeat(pair) || likelihoodOf(pair, model) >= model.threshold;
}

export function classOf({ subject }: Comparison): ErrorClass {
  return subject.fingerprint.kind === 'panic' ? 'panic' : 'other';
}

/** The model is fitted on such pairs, and says nothing of others. A generic message needs the same frames. */
export function isComparable(pair: Comparison): boolean {
  const { message, frames } = pair.likeness;
  return message >= SURE_SHARE && (frames === true || !ofEither(pair, ({ generic }) => generic));
}

/** Differences that no likeness elsewhere makes up for. The labels have too few of some for the model to learn that. */
function isRuledOut(pair: Comparison): boolean {
  const { subject, issue, likeness } = pair;
  const sameTopic = likeness.title >= SAME_TOPIC_WORDS;
  if (subject.fingerprint.wrapper && !sameTopic) return true;
  // A panic's message may quote other names and still be the same.
  if (classOf(pair) === 'panic') return false;
  if (likeness.message < 1) return true;
  if (sameTopic) return false;
  // A compiler says the same of many programs.
  if (ofEither(pair, ({ place }) => place !== undefined)) return true;
  const isDoubtful = likeness.frames === false || subject.fingerprint.vague || differIn(pair, 'detail');
  return isDoubtful && !isNear(issue, subject);
}

/** The very same error, with nothing that sets the two apart. It is new to the tracker, or the posts say little else. */
function isPlainRepeat(pair: Comparison): boolean {
  const { subject, issue, likeness, repeats } = pair;
  const { kind, vague, wrapper, misuse } = subject.fingerprint;
  if (kind === 'panic' || vague || wrapper) return false;
  if (likeness.frames === false || differInNames(pair) || differIn(pair, 'detail')) return false;
  // One C assertion fails for many callers.
  if (kind === 'abort' && !likeness.frames) return false;
  const isNew = repeats.every((each) => isNear(each, subject));
  if (isNew && (likeness.frames || (kind === 'exception' && !misuse))) return true;

  // An error that was common in another era is a symptom, whose cause has changed since.
  const isSymptom = repeats.filter(({ number }) => subject.number - number > ERA).length > 1;
  if (isSymptom || unsharedWords(pair) > FEW_WORDS) return false;
  if (likeness.frames) return true;
  return kind === 'exception' ? subject.number - issue.number <= ERA : isNear(issue, subject);
}

function likelihoodOf(pair: Comparison, { bias, features }: LinkModel): number {
  const pushes = Object.entries(PAIR_FEATURES).map(
    ([name, [, valueOf]]) => (features[name] ?? 0) * Number(valueOf(pair)),
  );
  return logistic(pushes.reduce((sum, push) => sum + push, bias));
}
