import type { Line } from '../text/types.js';

/** One call on the stack. Either part may be missing, as a trace gives it. */
export interface Frame {
  file?: string;
  function?: string;
}

/** `fatal` stopped the program or the build. `logged` is an error after which it may have gone on. */
export type Severity = 'fatal' | 'logged' | 'warning';

/** `pasted` is a bare message that the reporter or the template calls the error. */
export type FailureKind = 'exception' | 'panic' | 'abort' | 'build' | 'log' | 'pasted';

export interface Failure {
  kind: FailureKind;
  severity: Severity;
  /** The line that states it. */
  line: Line;
  /** What that line says, without what a logger or the reporter put before it. */
  text: string;
  /** That line, and those on which its message goes on. */
  lines: Line[];
  /** The innermost first. */
  frames: Frame[];
  /** It says only that something else failed: "see the stack trace above". */
  wrapper: boolean;
  /** The failures that a trace joins to it, itself included, from the root cause outwards. */
  chain: Failure[];
}

export interface Failures {
  /** In reading order. The title's is among them. */
  all: Failure[];
  /** The one that the post is about: a root cause, where the post shows one. */
  main?: Failure;
  /** Lines of source code. A message in one was quoted, and may never have been printed. */
  source: ReadonlySet<Line>;
}
