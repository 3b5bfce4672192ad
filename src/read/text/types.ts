/** An issue or a comment, as its author wrote it. */
export interface Post {
  title?: string;
  body: string;
}

/** Where something was read. */
export interface Origin {
  /** The index of the post among those read together. */
  post: number;
  /** The line of the post's body as it was written, from 1. The title is line 0. */
  line: number;
}

export type Level = 'info' | 'warning' | 'error' | 'fatal';

/** One line without its Markdown, colours and log prefixes. Never blank. Its `kind` is a getter, which a spread loses. */
export interface Line extends Origin {
  text: string;
  /** Judged by what the line says and whether it was logged, never by fences: people forget them and break them. */
  readonly kind: 'title' | 'heading' | 'prose' | 'output';
  /** The level at which it was logged. Of loggers within loggers, the innermost. */
  level?: Level;
  /** What a logger put before the text, if that was more than a time. */
  header?: string;
}
