import type { Fingerprint } from './fingerprint.js';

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
  /** The issues that it cites already. */
  cited: ReadonlySet<number>;
  createdAt?: number;
}

/** An earlier issue that shows the subject's failure, or that one which does was marked a duplicate of. */
export interface Link {
  issue: KnownIssue;
  /** Sure enough to say unasked. */
  sure: boolean;
}
