// What a plan is made from, and what it is. Times are milliseconds since the epoch.

import type { Catalogue } from '../catalogue/catalogue.js';
import type { Problem } from '../catalogue/types.js';
import type { FileContent } from '../read/attachments/types.js';
import type { Memory, Nudge } from './memory/types.js';
import type { Config } from './settings/config.js';

/** An account. A deleted one is `ghost`, as on GitHub. */
export interface Actor {
  login: string;
  bot: boolean;
}

/** The post that opens a thread. Plain data, so that a queue can store it. */
export interface OpeningPost {
  title: string;
  body: string;
  author: Actor;
  open: boolean;
  locked: boolean;
  createdAt: number;
  labels: string[];
  url: string;
  /** How many comments it has, if GitHub said. */
  commentCount?: number;
  /** It opens a discussion, where we use no labels. */
  discussion?: { answered: boolean };
}

export interface Comment {
  id: number;
  author: Actor;
  body: string;
  createdAt: number;
  updatedAt: number;
  /** A maintainer has hidden it, which GitHub calls minimizing. */
  hidden: boolean;
}

export interface LabelEvent {
  /** A later event has a greater id. */
  id: number;
  label: string;
  /** What the label was called at the time, if it has been renamed since. */
  formerName?: string;
  color?: string;
  added: boolean;
  actor: Actor;
  createdAt: number;
}

/** Oldest first. */
export interface Timeline {
  comments: Comment[];
  labelEvents: LabelEvent[];
  /** When the title was last changed. */
  renamedAt?: number;
}

export interface Thread extends Timeline {
  issue: OpeningPost;
}

/** Who we are. The App and the Action run the same plan under different logins. */
export interface Self {
  kind: 'app' | 'action';
  login: string;
  /** Unlike the login, it stays when the App is renamed. */
  appId?: number;
}

/** A repository's configuration, and the catalogue with its own entries. */
export interface Settings {
  config: Config;
  /** The config file is there but can't be used, so `config` holds only the defaults. */
  broken: boolean;
  catalogue: Catalogue;
  problems: Problem[];
}

/** A comment's id, or the issue itself: as the subject of a diagnosis, or as the first report of a surge. */
export type Target = number | 'issue' | 'surge';

/** Answers that cost a request each, so the plan asks for one only when a decision turns on it. */
export interface Lookups {
  isTriager(login: string): boolean;
  hasOurReaction(target: Target): boolean;
  defaultBranch(): string;
  /** Whether the label that had this name at that time has since been deleted from the repository. */
  isLabelGone(name: string, time: number): boolean;
  /** The attached files at these addresses. */
  files(links: string[]): ReadonlyMap<string, FileContent>;
  /** The result of slow, pure work. It is done once in a task, and other tasks get a turn between two such steps. */
  once<T extends {}>(name: string, work: () => T): T;
}

export interface Situation {
  /** `owner/name`. */
  repository: string;
  thread: Thread;
  settings: Settings;
  self: Self;
  lookups: Lookups;
  /** Nothing that happened before the window opened is acted on. */
  windowStart: number;
  installedAt: number;
  /** The way to the repository's other issues. Without it, the plan knows only the catalogue. */
  memory?: Memory;
}

export interface Label {
  name: string;
  color: string;
  description: string;
}

export type Write =
  | { kind: 'create-comment'; body: string }
  | { kind: 'update-comment'; id: number; body: string }
  | { kind: 'delete-comment'; id: number }
  | { kind: 'add-labels'; labels: Label[] }
  | { kind: 'remove-label'; name: string }
  | { kind: 'react'; target: Target };

export interface Plan {
  /** To be sent in this order. Stopping anywhere leaves a thread from which the next plan finishes the work. */
  writes: Write[];
  /** The entry ids that these writes post, and those that they withdraw on a person's word. */
  posted: string[];
  withdrawn: string[];
  /** What the diagnosis comment says once they are sent, whichever task wrote it. */
  entries: string[];
  causes: string[];
  /** The other issues to bring up to date once they are sent. */
  nudges: Nudge[];
}
