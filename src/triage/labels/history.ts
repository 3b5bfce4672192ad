// Squares an issue's labels with its timeline. They differ while the timeline trails, and for good once a label has
// been renamed or deleted in the repository.

import type { Label, LabelEvent } from '../types.js';
import { hasLabel, type LabelNames, sameLabel } from './names.js';

export interface LabelDifference {
  /** Labels that the issue has, though the timeline doesn't show them as added. */
  unexplained: string[];
  /** The events that added labels which the issue lacks, though the timeline doesn't show them as removed. */
  vanished: LabelEvent[];
}

export function compareLabels(present: readonly string[], events: readonly LabelEvent[]): LabelDifference {
  const latest = new Map(events.map((event) => [event.label.toLowerCase(), event]));
  return {
    unexplained: present.filter((label) => !latest.get(label.toLowerCase())?.added),
    vanished: [...latest.values()].filter(({ added, label }) => added && !hasLabel(present, label)),
  };
}

/** Whether the difference could change a plan. */
export function matters({ unexplained, vanished }: LabelDifference, names: LabelNames): boolean {
  return [...unexplained, ...vanished.map(({ label }) => label)].some((label) => names.hasMeaning(label));
}

/**
 * The events, with each renamed label under its new name. `gone` are those whose label the repository no longer has.
 * Events carry no label id, so a label is recognised by the description that we gave it, or else by its colour.
 */
export function followRenames(
  events: readonly LabelEvent[],
  gone: readonly LabelEvent[],
  unexplained: readonly Label[],
  names: LabelNames,
): LabelEvent[] {
  const renames = new Map<LabelEvent, string>();
  const pair = (isSame: (event: LabelEvent, label: Label) => boolean): void => {
    for (const label of unexplained.filter(({ name }) => ![...renames.values()].includes(name))) {
      const [first, ...others] = gone.filter((event) => !renames.has(event) && isSame(event, label));
      // If it may be either ours or a person's, it must not pass for ours.
      if (first && others.every(({ actor }) => actor.login === first.actor.login)) renames.set(first, label.name);
    }
  };
  pair(({ label }, { description }) => names.hasMeaning(label) && names.describe(label).description === description);
  pair((event, { color }) => event.color === color);
  return events.map((event) => {
    const label = renames.get(event);
    return label === undefined ? event : { ...event, label, formerName: event.label };
  });
}

/** Whether the event is about this label, under its present name or the one that it had then. */
export function isAbout({ label, formerName = label }: LabelEvent, name: string): boolean {
  return sameLabel(label, name) || sameLabel(formerName, name);
}
