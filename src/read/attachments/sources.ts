// The readers take a list of posts. So each part of an attached file is read as one more, after the post that links it.

import type { Origin, Post } from '../text/types.js';
import { hasImage } from './links.js';
import type { Attachment, FileLine, PostWithFiles, SkipReason } from './types.js';

/** Where something was read, for people and programs. */
export interface Place {
  /** The line of the body, from 1. The title is line 0. For something in an attached file, the line that links the file. */
  line: number;
  attachment?: FileLine;
}

export class Sources {
  /** What to read, in order. An `Origin` counts these. */
  readonly texts: Post[] = [];
  readonly files: Attachment[] = [];
  readonly #parts = new Map<number, { file: Attachment; firstLine: number }>();

  constructor(private readonly posts: readonly PostWithFiles[]) {
    for (const post of posts) {
      this.texts.push(post);
      for (const file of post.files ?? []) {
        this.files.push(file);
        for (const { firstLine, text } of 'parts' in file ? file.parts : []) {
          this.#parts.set(this.texts.length, { file, firstLine });
          this.texts.push({ body: text });
        }
      }
    }
  }

  get skipped(): SkipReason[] {
    return this.files.flatMap((file) => ('skipped' in file ? file.skipped : []));
  }

  /** A file was skipped that may be read next time. */
  get isIncomplete(): boolean {
    return this.skipped.some((reason) => reason === 'unreachable' || reason === 'too-slow');
  }

  get hasImage(): boolean {
    return this.posts.some(({ body }) => hasImage(body));
  }

  placeOf({ post, line }: Origin): Place {
    const part = this.#parts.get(post);
    return part
      ? { line: part.file.line, attachment: { name: part.file.name, line: part.firstLine + line - 1 } }
      : { line };
  }
}
