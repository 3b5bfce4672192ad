/** Enough to name an issue and link to it. An export may have neither number nor link. */
export interface IssueLink {
  number?: number;
  title: string;
  url?: string;
}

/** What issues and comments have in common. Here and below, a detail that the source doesn't give is undefined. */
export interface Authored {
  /** A login. */
  author?: string;
  /** `gh` doesn't say this of a comment's author. */
  byBot?: boolean;
  /** The author's tie to the repository, in GitHub's capitals: `OWNER`, `MEMBER`, `CONTRIBUTOR`, `NONE` and so on. */
  association?: string;
  /** Milliseconds since the epoch. */
  createdAt?: number;
}

export interface PastComment extends Authored {
  /** The REST API's id. */
  id?: number;
  url?: string;
  body: string;
  reactions?: { thumbsUp: number; thumbsDown: number };
  minimized?: boolean;
  /** In lower case, such as `resolved` or `off-topic`. */
  minimizedReason?: string;
}

/** What became of an issue. */
export interface Aftermath {
  author?: string;
  /** Its labels now. */
  labels?: string[];
  state?: 'open' | 'closed';
  /** In lower case, such as `completed`, `not_planned` or `duplicate`. */
  stateReason?: string;
  closedAt?: number;
  /** A login. */
  closedBy?: string;
  comments?: PastComment[];
}

export interface PastIssue extends IssueLink, Authored, Aftermath {
  body: string;
  /** `owner/name` of the tracker that it is on. */
  repository?: string;
}

/** Past issues, from GitHub or from an export. */
export interface Backlog {
  issues(): AsyncIterable<PastIssue>;
  /** How much of it has been read, from 0 to 1. */
  readonly share: number;
  /** For a source whose issues come without their comments: what became of the issues read so far. */
  aftermaths?(): Promise<Aftermath[]>;
}

/** One item of an exported file, or why it can't be read. `line` is where it starts, from 1. */
export type Row = { line: number; value: unknown } | { line: number; problem: string };
