// The entries that a report comes near, each with the matches for which its conditions hold.

import { loosen } from '../catalogue/patterns/parse.js';
import type { Entry } from '../catalogue/types.js';
import { type Match, overlap } from '../match/scan.js';
import type { Failure } from '../read/failures/types.js';
import type { Report } from '../read/report.js';
import type { Line } from '../read/text/types.js';
import { type Objection, objectionTo } from './objection.js';
import { makesRedundant } from './redundancy.js';
import type { Scope } from './scope.js';
import { valuesOfCaptures } from './value.js';

/** A match, with the scope in which its captures are names. */
export interface Occurrence {
  match?: Match;
  scope: Scope;
  /** It is one of the entry's clues, which other problems and healthy runs print too. */
  clue: boolean;
}

export interface Candidate {
  entry: Entry;
  /** Of its errors; or, for an entry that versions alone find, of its symptoms. */
  matches: Match[];
  /** Those for which its conditions hold, the most telling first. */
  occurrences: Occurrence[];
  /** Why the conditions hold for no match, if that is so. */
  objection?: Objection;
  /** Whether this entry matches the line, or explains an entry that does. */
  covers: (line: Line) => boolean;
  /** Whether the post shows a fatal error that this entry does not cover. */
  otherError: () => boolean;
}

export function findCandidates(report: Report, base: Scope, enabled: (entry: Entry) => boolean): Candidate[] {
  const { catalogue, scan } = base;
  const found = [...scan.nearEntries()]
    .filter(enabled)
    .map((entry) => ({ entry, matches: scan.find(entry.errors) }))
    .filter(({ matches }) => matches.length > 0)
    .map(({ entry, matches }) => ({ entry, matches: mostTelling(matches) }));

  function errorsBeside(entry: Entry, matches: () => Match[]): Pick<Candidate, 'covers' | 'otherError'> {
    let covered: Match[] | undefined;
    let other: boolean | undefined;
    function covers(line: Line): boolean {
      covered ??= [
        ...matches(),
        ...found.filter((rival) => makesRedundant(entry, rival.entry, catalogue)).flatMap((rival) => rival.matches),
      ];
      return showsMatch(line, covered);
    }
    const isOther = ({ severity, lines }: Failure): boolean => severity === 'fatal' && !lines.some(covers);
    return { covers, otherError: () => (other ??= report.failures.all.some(isOther)) };
  }

  const byErrors = found.map(({ entry, matches }): Candidate => {
    const { covers, otherError } = errorsBeside(entry, () => matches);
    const clues = scan.find(entry.clues ?? []);
    const tried = matches.map((match) => {
      const captures = valuesOfCaptures(match.captures, catalogue.data.encodings);
      const scope = base.with({ captures, cases: entry.let, otherError });
      return { match, scope, clue: clues.includes(match), objection: objectionTo(entry, scope) };
    });
    const occurrences = tried.filter(({ objection }) => objection === undefined);
    const objection = occurrences.length > 0 ? undefined : tried[0]?.objection;
    return { entry, matches, occurrences, covers, otherError, objection };
  });

  const worthTrying = catalogue.index.versionsOnly.filter((entry) => enabled(entry) && base.mayHold(entry));
  const byVersions = worthTrying.flatMap((entry): Candidate[] => {
    const symptoms = (): Match[] => scan.find(entry.symptoms ?? []);
    const { covers, otherError } = errorsBeside(entry, symptoms);
    const scope = base.with({ cases: entry.let, otherError });
    if (!entry.when || scope.holds(entry.when) !== true) return [];
    const objection = objectionTo(entry, scope);
    return [
      {
        entry,
        matches: symptoms(),
        occurrences: objection ? [] : [{ scope, clue: false }],
        covers,
        otherError,
        objection,
      },
    ];
  });

  return [...byErrors, ...byVersions];
}

/** Of two matches of one text, keeps the one with more captures. The other would escape the conditions on those captures. */
function mostTelling(matches: Match[]): Match[] {
  return matches
    .filter((match) => !matches.some((other) => other.captures.length > match.captures.length && overlap(match, other)))
    .sort(
      (a, b) => b.captures.length - a.captures.length || Number(inTitle(a)) - Number(inTitle(b)) || a.start - b.start,
    );
}

/** Whether a line shows one of the matches. It compares texts, since only the first copy of a repeated message is matched. */
export function showsMatch(line: Line, matches: readonly Match[]): boolean {
  const text = loosen(line.text);
  return matches.some((match) => text.includes(match.text) || match.lines.some((other) => other.text === line.text));
}

/** The matches that speak for a candidate. */
export function telling({ entry, matches, occurrences }: Candidate): Match[] {
  return entry.errors.length > 0 ? occurrences.flatMap(({ match }) => match ?? []) : matches;
}

export function inTitle(match: Match): boolean {
  return match.lines[0]?.kind === 'title';
}
