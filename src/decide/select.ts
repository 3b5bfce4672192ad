// Decides which candidates become findings, which hints, and why.

import type { Catalogue } from '../catalogue/catalogue.js';
import type { Condition } from '../catalogue/types.js';
import { overlap } from '../match/scan.js';
import { inTitle } from '../rules/candidates.js';
import { isSymptom, makesRedundant, namesDirectly } from '../rules/redundancy.js';
import type { Judged } from './judge.js';

export const MAX_FINDINGS = 3;

/** Why an entry that came near was taken or dropped. */
export interface Verdict {
  id: string;
  outcome: 'finding' | 'hint' | 'dropped';
  reason: string;
  /** Absent if the entry's conditions don't hold. */
  confidence?: number;
}

export interface Selection {
  findings: Judged[];
  hints: Judged[];
  /** Every candidate whose conditions hold, the most specific first. */
  viable: Judged[];
  verdicts: () => Verdict[];
}

/** At or above the threshold a candidate is a finding, and below it a hint, unless another says the same better. */
export function select(candidates: readonly Judged[], threshold: number, catalogue: Catalogue): Selection {
  const dropped = new Map<Judged, string>();
  const drop: Drop = (candidate, reason) => void dropped.set(candidate, reason);

  const viable = strongestFirst([...candidates], catalogue);
  const speaking = viable.filter(({ confidence }) => confidence > 0 && confidence >= threshold);
  const distinct = withoutRepeats(withoutExplained(speaking, speaking, catalogue, drop), [], drop);
  const findings = surestFirst(distinct, catalogue).slice(0, MAX_FINDINGS);

  const weaker = viable.filter((candidate) => !dropped.has(candidate) && !findings.includes(candidate));
  const rest = withoutRepeats(withoutExplained(weaker, [...findings, ...weaker], catalogue, drop), findings, drop);
  const hints = surestFirst(rest, catalogue);

  const verdicts = (): Verdict[] => [
    ...findings.map((finding) => verdictOn(finding, 'finding', threshold)),
    ...hints.map((hint) => verdictOn(hint, 'hint', threshold)),
    ...[...dropped].map(([{ entry, confidence }, reason]): Verdict => ({
      id: entry.id,
      outcome: 'dropped',
      reason,
      confidence,
    })),
  ];
  return { findings, hints: hints.slice(0, MAX_FINDINGS), viable, verdicts };
}

function verdictOn(candidate: Judged, outcome: 'finding' | 'hint', threshold: number): Verdict {
  const { entry, confidence, reasons } = candidate;
  if (confidence === 0) return { id: entry.id, outcome, reason: reasons(), confidence };
  const shortfall =
    confidence < threshold ? ` is below ${threshold}` : `, but a comment has at most ${MAX_FINDINGS} findings`;
  const score = `confidence ${confidence}${outcome === 'hint' ? shortfall : ''}`;
  return {
    id: entry.id,
    outcome,
    reason: [`${whereFound(candidate)}; ${score}`, reasons()].filter(Boolean).join('; '),
    confidence,
  };
}

type Drop = (candidate: Judged, reason: string) => void;

function withoutExplained(candidates: Judged[], rivals: Judged[], catalogue: Catalogue, drop: Drop): Judged[] {
  // Of two that explain each other, the one that is named gives way, or else the weaker.
  function beats(a: Judged, b: Judged): boolean {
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
function withoutRepeats(candidates: Judged[], earlier: Judged[], drop: Drop): Judged[] {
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

function readsSameText(a: Judged, b: Judged): boolean {
  return a.occurrences.every(
    ({ match }) => match && b.occurrences.some((other) => other.match && overlap(match, other.match)),
  );
}

function strongestFirst(candidates: Judged[], catalogue: Catalogue): Judged[] {
  return sortedBy(candidates, ({ entry, occurrences }) => [
    Number(isSymptom(entry, catalogue)),
    Number(entry.errors.length === 0),
    -countTests(entry.when, catalogue),
    -Math.max(...occurrences.map(({ match }) => match?.weight ?? 0)),
  ]);
}

/** A cause comes before a symptom. Of two that are as sure, what the title names, and then the earlier error. */
function surestFirst(candidates: Judged[], catalogue: Catalogue): Judged[] {
  return sortedBy(candidates, ({ entry, matches, confidence }) => [
    Number(isSymptom(entry, catalogue)),
    -confidence,
    Number(entry.errors.length === 0),
    Number(!matches.some(inTitle)),
    Math.min(Number.MAX_SAFE_INTEGER, ...matches.map((match) => match.start)),
  ]);
}

/** Signals and flags only tell which software a post is about, so they don't make an entry more specific. */
function countTests(condition: Condition | undefined, catalogue: Catalogue): number {
  if (!condition) return 0;
  const { tests, any, all = [], mentions, says, title } = condition;
  const { signals, flags } = catalogue.data;
  const facts = Object.keys(tests).filter((name) => ![signals, flags].some((names) => Object.hasOwn(names, name)));
  const counts = (conditions: Condition[]): number[] => conditions.map((inner) => countTests(inner, catalogue));
  const nested = [...counts(all), Math.min(1, Math.max(0, ...counts(any ?? [])))];
  return facts.length + [mentions, says, title].filter(Boolean).length + nested.reduce((sum, count) => sum + count);
}

/** Ascending by each key in turn, and then by id, so that the order of files never matters. */
function sortedBy(candidates: Judged[], keysOf: (candidate: Judged) => number[]): Judged[] {
  return candidates
    .map((candidate) => ({ candidate, keys: keysOf(candidate) }))
    .sort((a, b) => {
      const difference = a.keys.map((key, index) => key - (b.keys[index] ?? 0)).find((value) => value !== 0);
      return difference ?? (a.candidate.entry.id < b.candidate.entry.id ? -1 : 1);
    })
    .map(({ candidate }) => candidate);
}

function whereFound({ entry, occurrences }: Judged): string {
  const line = occurrences[0]?.match?.lines[0]?.line;
  if (line === undefined) return 'the versions conflict and the post shows a symptom of it';
  return `its error is ${line === 0 ? 'in the title' : `on line ${line}`}${entry.when ? ' and its conditions hold' : ''}`;
}
