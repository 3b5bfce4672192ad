// Decides what to write on an issue. Any event or sweep may ask at any time, so every rule lives here and none in the
// event handlers. `docs/commands.md` states the behaviour in prose.

import { answerCommands } from './commands/answer.js';
import type { MarkedEntry, Marker } from './comments/marker.js';
import { isChanged, type Statements } from './comments/own-comments.js';
import { type Context, contextFor } from './context.js';
import type { Plan, Situation, Write } from './types.js';
import { keepUp, triggerOf } from './upkeep.js';
import { obeyRemovedLabels } from './withdrawal.js';

const SILENCE: Plan = { writes: [], posted: [], retracted: [], entries: [], causes: [] };

export function plan(situation: Situation): Plan {
  if (situation.thread.issue.locked) return SILENCE;
  const context = contextFor(situation);
  const { statements, settings } = context;
  if (statements.spokenFor) return { ...SILENCE, writes: statements.writes() };

  if (!settings.broken) obeyRemovedLabels(context);
  // Commands come first, so that an issue with a command waiting gets the reply and no unasked comment besides.
  answerCommands(context);
  if (!settings.broken) keepUp(context);

  // Comments come first. A label or reaction without its comment then means that a person deleted the comment.
  const reactions = [...context.reactions].map((target): Write => ({ kind: 'react', target }));
  const writes = [...statements.writes(), ...labelWrites(context), ...reactions, ...triggerRemoval(context)];
  return { writes, ...summarise(statements) };
}

function labelWrites({ statements: { diagnosis }, labelling, windowStart }: Context): Write[] {
  if (!diagnosis || labelling.lastOrphan(diagnosis.marker.diagnosis)) return [];
  // Past the window, a missing label is likelier to have been renamed or deleted than to be unfinished work.
  const recent = isChanged(diagnosis) || (diagnosis.posted?.updatedAt ?? 0) >= windowStart;
  return recent ? labelling.writes(diagnosis.marker.diagnosis) : [];
}

function triggerRemoval(context: Context): Write[] {
  const trigger = context.settings.broken ? undefined : triggerOf(context);
  return trigger ? [{ kind: 'remove-label', name: trigger.label }] : [];
}

function summarise({ all, diagnosis }: Statements): Omit<Plan, 'writes'> {
  const withdrawn = diagnosis?.marker.diagnosis.withdrawn ?? [];
  const changed = all.filter(isChanged);
  const gained = changed.flatMap(({ marker, posted }) => lacking(marker, posted?.marker));
  const lost = changed.flatMap(({ marker, posted }) =>
    lacking(posted?.marker, marker).filter(({ cause }) => marker.retracted !== undefined || withdrawn.includes(cause)),
  );
  const current = standingIn(diagnosis?.marker);
  return {
    posted: idsOf(gained),
    retracted: idsOf(lost),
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
