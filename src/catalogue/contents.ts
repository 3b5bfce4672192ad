// Lists what an entry or a set of definitions contains, for the index and for the checks.

import { TOOLKIT } from '../read/environment/devices.js';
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

export function patternsIn(data: CatalogueData): Pattern[] {
  return [contentsOfDefinitions(data), ...data.entries.map(contentsOfEntry)].flatMap((part) => part.patterns);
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
  const expanded: TextPattern[] = [];
  // A stack and not recursion: signals can be nested to any depth.
  const pending = patterns.toReversed();
  for (let pattern = pending.pop(); pattern !== undefined; pattern = pending.pop()) {
    if (!isSignal(pattern)) expanded.push(pattern);
    else if (!seen.has(pattern.signal)) {
      seen.add(pattern.signal);
      for (const inner of own(data.signals, pattern.signal)?.toReversed() ?? []) pending.push(inner);
    }
  }
  return expanded;
}

/** Every condition of these guards, the nested ones included. */
export function conditionsOf(guards: readonly Guard[]): Condition[] {
  return guards.flatMap(({ when, unless = [] }) => (when ? [when, ...unless] : unless)).flatMap(conditionsIn);
}

/** A condition and all those within it. */
function conditionsIn(condition: Condition): Condition[] {
  return [condition, ...[...(condition.any ?? []), ...(condition.all ?? [])].flatMap(conditionsIn)];
}

function collect(guards: Guard[], patterns: Pattern[], cases: Case[], workarounds: Partial<Workaround>[]): Contents {
  const conditions = conditionsOf(guards);
  const commands = workarounds.flatMap(({ run, install }) =>
    [run, install?.packages, install?.replaces, install?.[TOOLKIT]].flatMap((text) => text ?? []),
  );
  return {
    conditions,
    patterns: [
      ...patterns,
      ...workarounds.flatMap(({ tried = [] }) => tried),
      ...conditions.flatMap(({ mentions = [], says = [], title = [] }) => [...mentions, ...says, ...title]),
    ],
    texts: [...cases.map((item) => item.text), ...commands],
    commands,
  };
}
