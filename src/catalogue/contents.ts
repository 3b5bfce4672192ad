// Lists what an entry or a set of definitions contains, for the index and for the checks.

import { own } from '../support/own.js';
import type { Case, CatalogueData, Condition, Entry, Guard, Pattern, TextPattern, Workaround } from './types.js';

export interface Contents {
  conditions: Condition[];
  patterns: Pattern[];
  /** Texts with placeholders; commands among them. */
  texts: string[];
  commands: string[];
}

export function contentsOfEntry(entry: Entry): Contents {
  const cases = [...entry.title, ...entry.explanation, ...Object.values(entry.let).flat(), ...entry.workarounds];
  return collect(
    [entry, ...cases],
    [...entry.errors, ...(entry.symptoms ?? []), ...(entry.noise ?? [])],
    entry.each === undefined ? cases : [...cases, { text: entry.each }],
    [...entry.workarounds, entry.fixedIn ?? {}],
  );
}

export function contentsOfDefinitions(data: CatalogueData): Contents {
  const advice: Workaround[] = Object.values(data.causes).flatMap((cause) => cause.advice ?? []);
  const cases = [...Object.values(data.values).flat(), ...advice];
  const questions = Object.values(data.questions);
  const guards = [...cases, ...questions, ...Object.values(data.flags).flat(), ...Object.values(data.silence)];
  return collect(guards, Object.values(data.signals).flat(), cases, [
    ...advice,
    ...questions,
    ...Object.values(data.goals).map((install) => ({ install })),
  ]);
}

export function isSignal(pattern: Pattern): pattern is { signal: string } {
  return typeof pattern !== 'string' && 'signal' in pattern;
}

/** Replaces each signal by its patterns, once, so that a signal that names itself ends. */
export function withoutSignals(
  patterns: readonly Pattern[],
  data: CatalogueData,
  seen = new Set<string>(),
): TextPattern[] {
  return patterns.flatMap((pattern) => {
    if (!isSignal(pattern)) return pattern;
    if (seen.has(pattern.signal)) return [];
    return withoutSignals(own(data.signals, pattern.signal) ?? [], data, seen.add(pattern.signal));
  });
}

/** A condition and all those within it. */
function conditionsIn(condition: Condition): Condition[] {
  return [condition, ...[...(condition.any ?? []), ...(condition.all ?? [])].flatMap(conditionsIn)];
}

function collect(guards: Guard[], patterns: Pattern[], cases: Case[], steps: Partial<Workaround>[]): Contents {
  const conditions = guards
    .flatMap(({ when, unless = [] }) => (when ? [when, ...unless] : unless))
    .flatMap(conditionsIn);
  const commands = steps.flatMap(({ run, install }) =>
    [run, install?.packages, install?.replaces, install?.cuda].flatMap((text) => text ?? []),
  );
  return {
    conditions,
    patterns: [
      ...patterns,
      ...steps.flatMap(({ tried = [] }) => tried),
      ...conditions.flatMap(({ mentions = [], says = [], title = [] }) => [...mentions, ...says, ...title]),
    ],
    texts: [...cases.map((item) => item.text), ...commands],
    commands,
  };
}
