// The first stage: what do a person's posts show?

import type { Packages } from './environment/packages.js';
import { readEnvironment } from './environment/read.js';
import type { Environment } from './environment/types.js';
import { readLines } from './text/read.js';
import type { Line, Post } from './text/types.js';
import type { Wording } from './text/wording.js';

/** All that a catalogue tells the readers. */
export interface Vocabulary {
  wording: Wording;
  packages: Packages;
}

/** One person's posts, which together describe one machine. */
export interface Report {
  lines: Line[];
  environment: Environment;
}

export function readReport(posts: readonly Post[], vocabulary: Vocabulary): Report {
  const lines = readLines(posts, vocabulary.wording);
  return { lines, environment: readEnvironment(lines, vocabulary.packages) };
}
