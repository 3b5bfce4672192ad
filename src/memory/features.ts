// What the link model knows of two posts. The same message is not enough: most messages have more than one cause.

import { DAY_MS } from '../support/time.js';
import { type Comparison, isNear, type Side } from './comparison.js';
import type { Fingerprint } from './fingerprint.js';
import { MIN_SHARE, overlap } from './likeness.js';
import { hashOf } from './word-set.js';

/** The side on which it may count, and its value. The fit chooses how much it counts, but not the side. */
type PairFeature = readonly [side: 'for' | 'against', value: (pair: Comparison) => boolean | number];

/** For an export without dates: the pace of a busy tracker. */
const NUMBERS_PER_DAY = 20;
/** Posts that are more alike than this were written from one template, often about different things. */
const ENOUGH_SIMILARITY = 0.5;
const ENOUGH_TOPIC_WORDS = 4;
const ENOUGH_RECENT_REPORTS = 4;
/** The weight of about one rare word, so that a title of one word says less than a title of five. */
const UNSAID_WEIGHT = 3;

export const PAIR_FEATURES: Readonly<Record<string, PairFeature>> = {
  'like-message': ['for', ({ likeness }) => (likeness.message - MIN_SHARE) / (1 - MIN_SHARE)],
  'same-message': ['for', ({ likeness }) => likeness.message === 1],
  'same-quotes': ['for', (pair) => pair.likeness.message === 1 && ofEither(pair, ({ quoted }) => quoted.length > 0)],
  'same-values': ['for', (pair) => ofEither(pair, ({ values }) => values.length > 0) && !differIn(pair, 'values')],
  'other-values': ['against', (pair) => differIn(pair, 'values')],
  'other-detail': ['against', (pair) => differIn(pair, 'detail')],
  'same-frames': ['for', ({ sides: [a, b] }) => overlap(a.fingerprint.frames, b.fingerprint.frames)],
  'other-frames': ['against', ({ likeness }) => likeness.frames === false],

  exception: ['for', ({ subject }) => subject.fingerprint.kind === 'exception'],
  pasted: ['against', (pair) => ofEither(pair, ({ kind }) => kind === 'pasted')],
  wrapper: ['against', ({ subject }) => subject.fingerprint.wrapper],
  vague: ['against', ({ subject }) => subject.fingerprint.vague],
  misuse: ['against', ({ subject }) => subject.fingerprint.misuse],

  'same-words': [
    'for',
    ({ rarity, sides: [a, b] }) => Math.min(1, rarity.similarity(a.words, b.words) / ENOUGH_SIMILARITY),
  ],
  'other-words': ['against', (pair) => Math.log1p(unsharedWords(pair))],
  'same-topic': ['for', ({ likeness }) => Math.min(likeness.title, ENOUGH_TOPIC_WORDS)],
  'topic-in-other-post': [
    'for',
    (pair) => ofTopics(pair, (found, missing) => found / (found + missing + UNSAID_WEIGHT)),
  ],
  'topic-not-in-other-post': ['against', (pair) => ofTopics(pair, (_, missing) => Math.log1p(missing))],
  'other-names': ['against', differInNames],

  age: ['against', (pair) => Math.log1p(daysBetween(pair))],
  'closed-long-ago': ['against', ({ subject, issue }) => Math.log1p(daysFrom(issue.closedAt, subject.createdAt) ?? 0)],
  'recent-reports': [
    'for',
    ({ repeats, subject }) =>
      Math.log1p(Math.min(repeats.filter((issue) => isNear(issue, subject)).length, ENOUGH_RECENT_REPORTS)),
  ],
  'many-reports': ['against', ({ repeats }) => Math.log1p(repeats.length)],
  'many-wordings': ['against', ({ variants }) => Math.log1p(variants)],
};

/** How many words only one of the posts has. */
export function unsharedWords({ sides: [a, b] }: Comparison): number {
  return a.words.size + b.words.size - 2 * [...a.words].filter((word) => b.words.has(word)).length;
}

export function ofEither({ sides }: Comparison, holds: (fingerprint: Fingerprint) => boolean): boolean {
  return sides.some(({ fingerprint }) => holds(fingerprint));
}

export function differIn({ sides: [a, b] }: Comparison, part: 'values' | 'detail'): boolean {
  return String(a.fingerprint[part]) !== String(b.fingerprint[part]);
}

/** Each title names a function, class or product that the other post lacks. */
export function differInNames({ sides: [a, b] }: Comparison): boolean {
  const namesMore = ({ fingerprint }: Side, { words }: Side): boolean =>
    fingerprint.names.some((name) => !words.has(hashOf(name)));
  return namesMore(a, b) && namesMore(b, a);
}

/** The mean over both titles. `score` gets the weight of a title's words that the other post has, and of those it lacks. */
function ofTopics({ sides: [a, b], rarity }: Comparison, score: (found: number, missing: number) => number): number {
  const scoreOf = ({ fingerprint }: Side, { words }: Side): number => {
    const topic = fingerprint.title.map(hashOf);
    const weightOf = (isFound: boolean): number =>
      topic.reduce((sum, word) => sum + (words.has(word) === isFound ? rarity.of(word) : 0), 0);
    return score(weightOf(true), weightOf(false));
  };
  return (scoreOf(a, b) + scoreOf(b, a)) / 2;
}

function daysBetween({ subject, issue }: Comparison): number {
  return daysFrom(issue.createdAt, subject.createdAt) ?? (subject.number - issue.number) / NUMBERS_PER_DAY;
}

function daysFrom(start: number | undefined, end: number | undefined): number | undefined {
  return start === undefined || end === undefined ? undefined : Math.max(0, end - start) / DAY_MS;
}
