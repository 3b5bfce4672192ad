// What a workflow run says of its task: step outputs, and a summary in Markdown.

import { code } from '../support/safe-markdown.js';
import { readMarked } from '../triage/comments/marker.js';
import { paragraphs, problemsNote } from '../triage/comments/wording.js';
import type { Plan, Write } from '../triage/types.js';
import type { Outcome } from './reconcile.js';

export interface RunResult {
  outcome?: Outcome;
  /** The plan of a dry run. */
  unsent?: Plan;
  /** Why there is no outcome. */
  skipped?: string;
}

/** JSON arrays, for a workflow's `fromJSON`. */
export function outputsOf({ outcome }: RunResult): string {
  return `entries=${JSON.stringify(outcome?.entries ?? [])}\ncauses=${JSON.stringify(outcome?.causes ?? [])}\n`;
}

export function headlineOf({ outcome, unsent, skipped }: RunResult): string {
  if (!outcome) return `Nothing to do: ${skipped}.`;
  const { entries, causes, writes } = outcome;
  const found = entries.map((id, index) => `${code(id)} (${causes[index]})`).join(', ');
  const done = writes > 0 ? 'The thread was brought up to date.' : 'Nothing needed to change.';
  return `${found ? `Diagnosis: ${found}.` : 'No diagnosis.'} ${unsent ? 'This is a dry run: nothing was written.' : done}`;
}

export function summaryOf(result: RunResult): string {
  const preview = result.unsent?.writes.map(previewOf) ?? [];
  return `${paragraphs('### dejabug', headlineOf(result), problemsNote(result.outcome?.problems ?? []), ...preview)}\n`;
}

function previewOf(write: Write): string | undefined {
  if (write.kind === 'add-labels') return `**It would add** ${write.labels.map(({ name }) => code(name)).join(', ')}.`;
  if (write.kind === 'remove-label') return `**It would remove** ${code(write.name)}.`;
  return 'body' in write ? paragraphs('**It would say:**', '---', readMarked(write.body)?.text, '---') : undefined;
}
