// Which labels are ours, and how they move.
//
// The diagnosis comment's marker lists the labels to add and to drop before either happens. So if a task dies, the next
// one can finish its work. Any event on a label after that, whoever caused it, overrides the marker.

import type { DiagnosisState } from '../comments/marker.js';
import type { LabelEvent, Lookups, Self, Write } from '../types.js';
import { isAbout } from './history.js';
import { hasLabel, type LabelNames, sameLabel } from './names.js';

export type LabelState = Pick<DiagnosisState, 'labels' | 'dropped' | 'seen'>;

export class Labelling {
  constructor(
    private readonly present: readonly string[],
    private readonly events: readonly LabelEvent[],
    private readonly self: Self,
    private readonly names: LabelNames,
    private readonly lookups: Pick<Lookups, 'isLabelGone'>,
  ) {}

  /** The state for a marker that is about to be written. */
  intend(labels: readonly string[], previous: LabelState | undefined): LabelState {
    // A label that has been renamed still does its job.
    const wanted = labels.map(
      (label) => this.events.find(({ formerName }) => formerName && sameLabel(formerName, label))?.label ?? label,
    );
    const owned = this.present.filter((label) => this.#isOurs(label, previous));
    const available = (label: string): boolean => !hasLabel(this.present, label) && !this.#wasTakenOff(label);
    return {
      labels: wanted.filter((label) => hasLabel(owned, label) || available(label)),
      dropped: owned.filter((label) => !hasLabel(wanted, label)),
      seen: this.events.at(-1)?.id ?? 0,
    };
  }

  toAdd({ labels, seen }: LabelState): string[] {
    return labels.filter((label) => !hasLabel(this.present, label) && !this.#changedSince(label, seen));
  }

  writes(state: LabelState): Write[] {
    const added = this.toAdd(state).map((name) => this.names.describe(name));
    const removed = this.present.filter((label) => hasLabel(state.dropped, label) && this.#isOurs(label, state));
    return [
      ...(added.length > 0 ? [{ kind: 'add-labels', labels: added } as const] : []),
      ...removed.map((name) => ({ kind: 'remove-label', name }) as const),
    ];
  }

  /** The events by which people applied the labels that the issue has now. */
  appliedByPeople(): LabelEvent[] {
    return this.events.filter(
      (event) => event.added && !event.actor.bot && this.#isLatest(event) && hasLabel(this.present, event.label),
    );
  }

  /** The event by which a person applied the trigger label, if that was at or after this time and it is still on. */
  triggerSince(time: number): LabelEvent | undefined {
    return this.appliedByPeople().find(({ label, createdAt }) => this.names.isTrigger(label) && createdAt >= time);
  }

  /** Deleting a label from the repository can look the same in the timeline, but is no verdict on this issue. */
  removedByPersonSince(label: string, seen: number): boolean {
    const event = this.#latest(label);
    if (!event || event.id <= seen || event.added || event.actor.bot) return false;
    return !this.lookups.isLabelGone(event.label, event.createdAt);
  }

  /** Whether our adding this label shows that we commented. Under the Action's shared login, only a cause label does. */
  provesComment(label: string): boolean {
    return this.self.kind === 'app' || this.names.causeOf(label) !== undefined;
  }

  /** We have at some time added such a label. */
  get hasProof(): boolean {
    return this.lastOrphan(undefined) !== undefined;
  }

  /** Some label was moved under our login, though perhaps by another workflow. */
  get hasOurLogin(): boolean {
    return this.events.some((event) => this.#isByUs(event));
  }

  /** Our last adding of a label that the marker does not list. It shows that a person deleted the comment that did. */
  lastOrphan(state: LabelState | undefined): LabelEvent | undefined {
    const { labels = [], seen = 0 } = state ?? {};
    return this.events.findLast(
      (event) =>
        event.id > seen &&
        event.added &&
        this.#isByUs(event) &&
        this.provesComment(event.label) &&
        !labels.some((label) => isAbout(event, label)),
    );
  }

  #isOurs(label: string, state: LabelState | undefined): boolean {
    const event = this.#latest(label);
    if (!event?.added || !this.#isByUs(event)) return false;
    if (this.self.kind === 'app') return true;
    // Every workflow has the Action's login, so the marker must claim the label too.
    if (!state) return false;
    if (hasLabel(state.dropped, label)) return event.id <= state.seen;
    const since = this.events.filter(({ id }) => id > state.seen);
    const claimed = state.labels.some((name) => isAbout(event, name));
    return claimed && !since.some((other) => !other.added && sameLabel(other.label, label));
  }

  #wasTakenOff(label: string): boolean {
    return this.events.some((event) => !event.added && !this.#isByUs(event) && sameLabel(event.label, label));
  }

  #changedSince(label: string, seen: number): boolean {
    return (this.#latest(label)?.id ?? 0) > seen;
  }

  /** `surge` goes with a comment of its own, and tells nothing of the diagnosis comment. */
  #isByUs(event: LabelEvent): boolean {
    return event.actor.login === this.self.login && !this.names.isSurge(event.label);
  }

  #isLatest(event: LabelEvent): boolean {
    return this.#latest(event.label) === event;
  }

  #latest(label: string): LabelEvent | undefined {
    return this.events.findLast((event) => isAbout(event, label));
  }
}
