// Decides which candidates become findings, which hints, and why.

import type { Catalogue } from '../catalogue/catalogue.js';
import type { Condition } from '../catalogue/types.js';
import { overlap } from '../match/scan.js';
import type { Report } from '../read/report.js';
import { type Candidate, inTitle } from '../rules/candidates.js';
import { isSymptom, makesRedundant, namesDirectly } from '../rules/redundancy.js';
import type { Scope } from '../rules/scope.js';
import { doubtsAbout } from './doubts.js';

export const MAX_FINDINGS = 3;

/** Why an entry that came near was taken or dropped. */
export interface Verdict {
  id: string;
  outcome: 'finding' | 'hint' | 'dropped';
  reason: string;
}

export interface Selection {
  findings: Candidate[];
  hints: Candidate[];
  /** Every candidate whose conditions hold, the strongest first. */
  viable: Candidate[];
  verdicts: () => Verdict[];
}

export function select(candidates: readonly Candidate[], report: Report, scope: Scope): Selection {
  const { catalogue } = scope;
  const verdicts = new Map<Candidate, Verdict>();
  const judge = (candidate: Candidate, outcome: Verdict['outcome'], reason: string): void =>
    void verdicts.set(candidate, { id: candidate.entry.id, outcome, reason });
  const drop = (candidate: Candidate, reason: string): void => judge(candidate, 'dropped', reason);

  const viable = strongestFirst(
    candidates.filter(({ objection }) => !objection),
    catalogue,
  );

  const doubts = doubtsAbout(viable, report, scope);
  const speaking = viable.filter((candidate) => !doubts.has(candidate));

  const distinct = withoutRepeats(withoutExplained(speaking, speaking, catalogue, drop), [], drop);
  const findings = inReadingOrder(distinct.slice(0, MAX_FINDINGS), catalogue);
  for (const candidate of findings) judge(candidate, 'finding', reasonFor(candidate));

  const weaker = viable.filter((candidate) => !verdicts.has(candidate));
  const hints = withoutRepeats(withoutExplained(weaker, [...findings, ...weaker], catalogue, drop), findings, drop);
  for (const hint of hints) judge(hint, 'hint', doubts.get(hint) ?? `a comment has at most ${MAX_FINDINGS} findings`);

  const objections = (): Verdict[] =>
    candidates.flatMap(({ entry, objection }) =>
      objection ? { id: entry.id, outcome: 'dropped', reason: objection() } : [],
    );
  return {
    findings,
    hints: hints.slice(0, MAX_FINDINGS),
    viable,
    verdicts: () => [...verdicts.values(), ...objections()],
  };
}

type Drop = (candidate: Candidate, reason: string) => void;

function withoutExplained(candidates: Candidate[], rivals: Candidate[], catalogue: Catalogue, drop: Drop): Candidate[] {
  // Of two that explain each other, the one that is named gives way, or else the weaker.
  function beats(a: Candidate, b: Candidate): boolean {
    if (!makesRedundant(a.entry, b.entry, catalogue)) return false;
    if (!makesRedundant(b.entry, a.entry, catalogue)) return true;
    const direct = Number(namesDirectly(a.entry, b.entry)) - Number(namesDirectly(b.entry, a.entry));
    return direct === 0 ? rivals.indexOf(a) < rivals.indexOf(b) : direct > 0;
  }
  return candidates.filter((candidate) => {
    const cause = rivals.find((rival) => beats(rival, candidate));
    if (cause) drop(candidate, `explained by ${cause.entry.id}`);
    return !cause;
  });
}

/** Keeps the strongest of each cause, and the strongest reading of each message. */
function withoutRepeats(candidates: Candidate[], earlier: Candidate[], drop: Drop): Candidate[] {
  const kept = [...earlier];
  for (const candidate of candidates) {
    const sameCause = kept.find(({ entry }) => entry.cause === candidate.entry.cause);
    const sameText = kept.find((other) => readsSameText(candidate, other));
    if (sameCause) drop(candidate, `${sameCause.entry.id} has the same cause, and fits better`);
    else if (sameText) drop(candidate, `${sameText.entry.id} is a better reading of the same message`);
    else kept.push(candidate);
  }
  return kept.slice(earlier.length);
}

function readsSameText(a: Candidate, b: Candidate): boolean {
  return a.occurrences.every(
    ({ match }) => match && b.occurrences.some((other) => other.match && overlap(match, other.match)),
  );
}

function strongestFirst(candidates: Candidate[], catalogue: Catalogue): Candidate[] {
  return sortedBy(candidates, ({ entry, occurrences }) => [
    Number(isSymptom(entry, catalogue)),
    Number(entry.errors.length === 0),
    -countTests(entry.when, catalogue),
    -Math.max(...occurrences.map(({ match }) => match?.weight ?? 0)),
  ]);
}

/** What the title names comes first, then the errors as the reporter met them. */
function inReadingOrder(candidates: Candidate[], catalogue: Catalogue): Candidate[] {
  return sortedBy(candidates, ({ entry, matches }) => [
    Number(isSymptom(entry, catalogue)),
    Number(entry.errors.length === 0),
    Number(!matches.some(inTitle)),
    Math.min(Number.MAX_SAFE_INTEGER, ...matches.map((match) => match.start)),
  ]);
}

/** Signals only say which world a post is from, so they don't make an entry more specific. */
function countTests(condition: Condition | undefined, catalogue: Catalogue): number {
  if (!condition) return 0;
  const { tests, any, all = [], mentions, says, title } = condition;
  const facts = Object.keys(tests).filter((name) => !Object.hasOwn(catalogue.data.signals, name));
  const counts = (conditions: Condition[]): number[] => conditions.map((inner) => countTests(inner, catalogue));
  const nested = [...counts(all), Math.min(1, Math.max(0, ...counts(any ?? [])))];
  return facts.length + [mentions, says, title].filter(Boolean).length + nested.reduce((sum, count) => sum + count);
}

/** Ascending by each key in turn, and then by id, so that the order of files never matters. */
function sortedBy(candidates: Candidate[], keysOf: (candidate: Candidate) => number[]): Candidate[] {
  return candidates
    .map((candidate) => ({ candidate, keys: keysOf(candidate) }))
    .sort((a, b) => {
      const difference = a.keys.map((key, index) => key - (b.keys[index] ?? 0)).find((value) => value !== 0);
      return difference ?? (a.candidate.entry.id < b.candidate.entry.id ? -1 : 1);
    })
    .map(({ candidate }) => candidate);
}

function reasonFor({ entry, occurrences }: Candidate): string {
  const line = occurrences[0]?.match?.lines[0]?.line;
  if (line === undefined) return 'the versions conflict, and the post shows a symptom of it';
  return `its error is ${line === 0 ? 'in the title' : `on line ${line}`}${entry.when ? ', and its conditions hold' : ''}`;
}
