import type { Fingerprint } from './fingerprint.js';
import type { WordSet } from './word-set.js';

/** An earlier issue as the public JSON has it. */
export interface RelatedIssue {
  number: number;
  title: string;
  /** An export may have none. */
  url?: string;
  state: 'open' | 'closed';
}

/** An issue of the same tracker, as it stood when it was looked at. Times are milliseconds since the epoch. */
export interface KnownIssue extends RelatedIssue {
  /** As GitHub spells it: `completed`, `not_planned` or `duplicate`. */
  stateReason?: string;
  createdAt?: number;
  closedAt?: number;
  commentCount: number;
  /** Of its title and body. Undefined if they show no failure. */
  fingerprint?: Fingerprint;
}

/** The post whose earlier reports are wanted. */
export interface Subject {
  number: number;
  fingerprint: Fingerprint;
  words: WordSet;
  /** The issues that it cites already. */
  cited: ReadonlySet<number>;
  createdAt?: number;
}

/** What can be learnt of the other issues. The bot asks GitHub, and a backtest its export. */
export interface Tracker {
  /** Search results and the newest issues. They may repeat, and may be later than the subject. */
  candidates: readonly KnownIssue[];
  /** Of the title and body of the candidate with this number. */
  wordsOf: (number: number) => WordSet | undefined;
  /** The issue that this one was marked a duplicate of. */
  duplicateOf: (issue: KnownIssue) => KnownIssue | undefined;
}

/** An earlier issue that shows the subject's failure, or that one which does was marked a duplicate of. */
export interface Link {
  issue: KnownIssue;
  /** Sure enough to say unasked. */
  sure: boolean;
}
