// What a plan may learn of the repository's other issues, and how it asks for one of them to be brought up to date.

import type { KnownIssue } from '../../memory/types.js';
import type { WordSet } from '../../memory/word-set.js';
import type { Actor, Thread } from '../types.js';

/** An issue as a search or a listing shows it. */
export interface ListedIssue extends KnownIssue {
  url: string;
  author: Actor;
  createdAt: number;
  locked: boolean;
  /** Of its title and body. */
  words: WordSet;
}

export interface Found {
  /** The newest first. */
  issues: ListedIssue[];
  /** There are no more than these. False if the search failed. */
  complete: boolean;
}

/** What closed an issue. */
export interface Closing {
  /** The pull request or the commit. */
  url?: string;
  commit?: string;
  duplicateOf?: number;
}

export interface OtherThread extends Thread {
  listed: ListedIssue;
  /** The comments whose authors GitHub shows as the repository's owner, members or collaborators, by id. */
  byMaintainers: ReadonlySet<number>;
  /** The open, unlocked issues of this repository that mention it. */
  mentionedBy: number[];
  /** As far as the timeline shows it. */
  closing: Closing;
}

/** Like `Lookups`, each costs requests. What GitHub doesn't have, or won't say, is empty or undefined. */
export interface TrackerLookups {
  /** The issues whose title and body have all these words. */
  searchPosts(words: readonly string[]): Found;
  /** The issues whose comments have all these words. */
  searchComments(words: readonly string[]): Found;
  /** One page of the newest issues, which search may not have yet. */
  newest(): ListedIssue[];
  /** The issues opened at or after this time whose title and body have all these words, the newest first. */
  openedSince(time: number, words: readonly string[]): ListedIssue[];
  thread(number: number): OtherThread | undefined;
  /** What only GraphQL knows of a closed issue. */
  closing(number: number): Closing;
  /** The tag of the first release that has this commit. */
  releaseWith(commit: string): string | undefined;
  /** When an issue's body was last edited. */
  editedAt(number: number): number | undefined;
}

/**
 * Something on another issue that may concern this one: it has a remembered answer, it is fixed, or it reports this
 * one's error. It only says where to look. The plan believes nothing that it doesn't find there.
 */
export interface News {
  kind: 'answer' | 'fix' | 'report';
  from: number;
}

export interface Nudge {
  /** The issue to bring up to date. */
  number: number;
  news: News;
}

export interface Memory {
  /** The number of the issue that is being planned for. */
  number: number;
  news: readonly News[];
  now: number;
  tracker: TrackerLookups;
}
