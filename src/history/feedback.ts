// How people took the answers that were really posted, read from our markers and the comments around them.
import { parseCommand } from '../triage/commands/parse.js';
import { type Marker, readMarker } from '../triage/comments/marker.js';
import { hasLabel } from '../triage/labels/names.js';
import type { Aftermath } from './types.js';

/** Counts of issues. */
export class Feedback {
  answered = 0;
  unlabelled = 0;
  calledWrong = 0;

  add({ labels, comments = [] }: Aftermath): void {
    const markers = comments.flatMap((body) => readMarker(body) ?? []);
    if (!markers.some(({ entries }) => entries.length > 0)) return;
    this.answered++;
    if (markers.some((marker) => lostLabel(marker, labels))) this.unlabelled++;
    if (comments.some(saysWrong)) this.calledWrong++;
  }
}

/** Whether `add` would learn anything from a comment. Anyone can paste a marker, so a person's does not count. */
export function isFeedback(body: string, byBot: boolean): boolean {
  return byBot ? readMarker(body) !== undefined : saysWrong(body);
}

function saysWrong(body: string): boolean {
  return parseCommand(body)?.kind === 'wrong';
}

function lostLabel({ retracted, diagnosis }: Marker, labels: string[] | undefined): boolean {
  // After `/diagnose wrong` we take the labels off ourselves.
  if (retracted !== undefined) return retracted === 'label';
  if (!diagnosis) return false;
  // A removal that no job saw is not in the marker, but shows in the labels that are left.
  const unseen = labels !== undefined && diagnosis.labels.some((label) => !hasLabel(labels, label));
  return diagnosis.withdrawn.length > 0 || unseen;
}
