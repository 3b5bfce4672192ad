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
  readonly lines: Line[];
  readonly failures: Failures;
  readonly statements: Statement[];
  readonly environment: Environment;
}

export function readReport(posts: readonly Post[], vocabulary: Vocabulary): Report {
  const lines = readLines(posts, vocabulary.wording);
  return new LazyReport(lines, readEnvironment(lines, vocabulary.packages));
}

/** Most posts come near no entry, and then nothing asks what failed or what the reporter says. */
class LazyReport implements Report {
  #failures: Failures | undefined;
  #statements: Statement[] | undefined;

  constructor(
    readonly lines: Line[],
    readonly environment: Environment,
  ) {}

  get failures(): Failures {
    return (this.#failures ??= readFailures(
      this.lines,
      this.statements.findLast(({ kind }) => kind === 'moved-on')?.line,
    ));
  }

  get statements(): Statement[] {
    return (this.#statements ??= readStatements(this.lines));
  }
}
