import type { Post } from '../text/types.js';

/** Why a file was not read. */
export type SkipReason =
  'too-many' | 'not-text' | 'too-large' | 'too-slow' | 'other-host' | 'bad-redirect' | 'not-public' | 'unreachable';

/** A run of a file's lines, and the number of the first, from 1. */
export interface FilePart {
  firstLine: number;
  text: string;
}

/** A short file is one part. A long one is two: its start and its end. */
export type FileContent = { parts: FilePart[] } | { skipped: SkipReason };

export interface FileLink {
  url: string;
  name: string;
  /** The line of the post that links it. */
  line: number;
}

export type Attachment = FileLink & FileContent;

export interface PostWithFiles extends Post {
  files?: Attachment[];
}

/** A line of an attached file. */
export interface FileLine {
  name: string;
  line: number;
}
