// The first stage: what do a person's posts show?

import type { Packages } from './environment/packages.js';
import { readEnvironment } from './environment/read.js';
import type { Environment } from './environment/types.js';
import { readFailures } from './failures/read.js';
import type { Failures } from './failures/types.js';
import { readStatements, type Statement } from './statements/read.js';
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
  failures: Failures;
  statements: Statement[];
  environment: Environment;
}

export function readReport(posts: readonly Post[], vocabulary: Vocabulary): Report {
  const lines = readLines(posts, vocabulary.wording);
  const statements = readStatements(lines);
  const failures = readFailures(lines, statements.findLast(({ kind }) => kind === 'moved-on')?.line);
  return { lines, failures, statements, environment: readEnvironment(lines, vocabulary.packages) };
}
