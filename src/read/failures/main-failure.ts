// Chooses the failure that a post is about.

import { environmentSections } from '../text/sections.js';
import { isBefore } from '../text/order.js';
import type { Line } from '../text/types.js';
import { keyWordsOf, sharedWords } from '../text/words.js';
import type { Failure } from './types.js';

/** The system's word that a process died says less than anything that the process said itself. */
const SIGNAL = /^(?:SIG[A-Z]+\b|Segmentation fault|Killed|exit code)/;
/** A title names a failure if it repeats this many of its words. */
const NAMING_WORDS = 3;

/**
 * The one that the title names, or else the first that was fatal: later ones mostly follow from it. A logged error or
 * a warning counts only if the title names it, since healthy runs print them too.
 *
 * `since` is the line on which the reporter turns from an earlier problem to their present one.
 */
export function mainFailure(failures: readonly Failure[], lines: readonly Line[], since?: Line): Failure | undefined {
  const inBody = failures.filter(({ line }) => line.kind !== 'title');
  const present = since ? inBody.filter(({ line }) => !isBefore(line, since)) : [];
  const pool = present.some(isFatal) ? present : inBody;
  const title = lines.find(({ kind }) => kind === 'title');

  const chosen = (title && namedBy(title, pool)) ?? firstFatal(pool, lines);
  const inTitle = failures.find(({ line }) => line === title);
  if (!chosen) return inTitle;
  const root = rootOf(chosen, pool);
  const isAside =
    root.wrapper ||
    (inTitle && environmentSections(lines).has(root.line) && sharedWords(inTitle.text, root.text) === 0);
  return isAside && inTitle && !inTitle.wrapper ? inTitle : root;
}

function namedBy(title: Line, failures: readonly Failure[]): Failure | undefined {
  let best: Failure | undefined;
  let most = 0;
  // A long title shares a few words with any long warning.
  const enough = Math.max(NAMING_WORDS, keyWordsOf(title.text).size / 2);
  for (const failure of failures) {
    // Of two that the title fits alike, the fatal one.
    const count = sharedWords(title.text, failure.text) + (isFatal(failure) ? 0.5 : 0);
    if (count >= (isFatal(failure) ? NAMING_WORDS : enough) && count > most) [best, most] = [failure, count];
  }
  return best;
}

/**
 * A crash matters more than the errors that a compiler or a tool reported on the way. A script that prints the environment has
 * failures of its own, which come last.
 */
function firstFatal(failures: readonly Failure[], lines: readonly Line[]): Failure | undefined {
  const fatal = failures.filter(isFatal);
  if (fatal.length < 2) return fatal[0];
  const environment = environmentSections(lines);
  const crashed = fatal.some(
    ({ kind, frames, wrapper }) => kind === 'panic' || (frames.length > 0 && !wrapper && kind !== 'build'),
  );
  const rank = (failure: Failure): number =>
    4 * Number(failure.wrapper) +
    2 * Number(environment.has(failure.line)) +
    Number((crashed && failure.kind === 'build') || SIGNAL.test(failure.text));
  return fatal.reduce((best, failure) => (rank(failure) < rank(best) ? failure : best));
}

/** A chain may start with an exception that the code expected, such as a bare `KeyError`, which explains nothing. */
function rootOf(failure: Failure, failures: readonly Failure[]): Failure {
  const root = failure.chain.find(isInformative);
  if (root) return root;
  return failure.wrapper ? (failures.find((other) => isFatal(other) && !other.wrapper) ?? failure) : failure;
}

function isInformative({ wrapper, text }: Failure): boolean {
  return !wrapper && text.split(' ', 3).length === 3;
}

function isFatal({ severity }: Failure): boolean {
  return severity === 'fatal';
}
