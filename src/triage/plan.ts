// Decides what to write on an issue. Any event or sweep may ask at any time, so every rule lives here and none in the
// event handlers. `docs/commands.md` states the behaviour in prose.

import { answerCommands } from './commands/answer.js';
import { keepProof } from './comments/diagnosis-comment.js';
import type { MarkedEntry, Marker } from './comments/marker.js';
import { type DiagnosisComment, isChanged, type OwnComments } from './comments/own-comments.js';
import type { Labelling } from './labels/labelling.js';
import { announceFixes } from './memory/fix.js';
import { nudgesFrom } from './memory/nudges.js';
import { keepUpSurge } from './memory/surge.js';
import { startPlan } from './plan-state.js';
import type { Plan, Situation, Write } from './types.js';
import { keepUp } from './upkeep.js';
import { obeyWithdrawals } from './withdrawal.js';

export const SILENCE: Plan = { writes: [], posted: [], withdrawn: [], entries: [], causes: [], nudges: [] };

export function plan(situation: Situation): Plan {
  if (situation.thread.issue.locked) return SILENCE;
  const state = startPlan(situation);
  const { ownComments, labelling, settings, windowStart } = state;
  if (ownComments.answeredByAnother) return { ...SILENCE, writes: ownComments.writes() };

  if (!settings.broken) obeyWithdrawals(state);
  // Commands come first, so that an issue with a command waiting gets the reply and no unasked comment besides.
  answerCommands(state);
  if (!settings.broken) {
    keepUp(state);
    keepProof(state);
    announceFixes(state);
  }
  const surgeWrites = settings.broken ? [] : keepUpSurge(state);

  // Comments come first. A label or reaction without its comment then means that a person deleted the comment.
  const writes = [
    ...ownComments.writes(),
    ...labelWrites(ownComments.diagnosisComment, labelling, windowStart),
    ...surgeWrites,
    ...[...state.reactions].map((target): Write => ({ kind: 'react', target })),
  ];
  const trigger = settings.broken ? undefined : labelling.triggerSince(windowStart);
  if (trigger) writes.push({ kind: 'remove-label', name: trigger.label });
  // A discussion learns from the issues, and has no news for them.
  const nudges = settings.broken || situation.thread.issue.discussion ? [] : nudgesFrom(state);
  return { writes, ...summarise(ownComments), nudges };
}

function labelWrites(comment: DiagnosisComment | undefined, labelling: Labelling, windowStart: number): Write[] {
  if (!comment || labelling.lastOrphan(comment.marker.diagnosis)) return [];
  // Past the window, a missing label is likelier to have been renamed or deleted than to be unfinished work.
  const recent = isChanged(comment) || (comment.posted?.updatedAt ?? 0) >= windowStart;
  return recent ? labelling.writes(comment.marker.diagnosis) : [];
}

function summarise({ all, diagnosisComment }: OwnComments): Omit<Plan, 'writes' | 'nudges'> {
  const withdrawn = diagnosisComment?.marker.diagnosis.withdrawn ?? [];
  const changed = all.filter(isChanged);
  const gained = changed.flatMap(({ marker, posted }) => lacking(marker, posted?.marker));
  const lost = changed.flatMap(({ marker, posted }) =>
    lacking(posted?.marker, marker).filter(({ cause }) => marker.retracted !== undefined || withdrawn.includes(cause)),
  );
  const current = standingIn(diagnosisComment?.marker);
  return {
    posted: idsOf(gained),
    withdrawn: idsOf(lost),
    entries: idsOf(current),
    causes: current.map(({ cause }) => cause),
  };
}

/** The entries that stand in one marker and not in the other. */
function lacking(marker: Marker | undefined, other: Marker | undefined): MarkedEntry[] {
  const ids = idsOf(standingIn(other));
  return standingIn(marker).filter(({ id }) => !ids.includes(id));
}

function standingIn(marker: Marker | undefined): MarkedEntry[] {
  return marker && !marker.retracted ? marker.entries : [];
}

function idsOf(entries: MarkedEntry[]): string[] {
  return [...new Set(entries.map(({ id }) => id))];
}
