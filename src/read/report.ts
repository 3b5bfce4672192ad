// The first stage: what do a person's posts show?

import { readEnvironment } from './environment/read.js';
import type { Environment, Vocabulary } from './environment/types.js';
import { readLines } from './text/read.js';
import type { Line, Post } from './text/types.js';

/** One person's posts, which together describe one machine. */
export interface Report {
  lines: Line[];
  environment: Environment;
}

export function readReport(posts: readonly Post[], vocabulary: Vocabulary): Report {
  const lines = readLines(posts);
  return { lines, environment: readEnvironment(lines, vocabulary) };
}
