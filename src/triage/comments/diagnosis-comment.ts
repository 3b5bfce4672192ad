// The issue's diagnosis: one comment, revised in place, until there is a reason to write a new one.

import { renderAnswer, renderFindings } from '../../advise/comment/render.js';
import type { Finding } from '../../advise/types.js';
import type { Context } from '../context.js';
import { type Examination, examine } from '../steered-diagnosis.js';
import type { Steering } from '../steering.js';
import type { DiagnosisState, MarkedEntry, Marker } from './marker.js';
import { type DiagnosisComment, isChanged } from './own-comments.js';
import { NO_LONGER_MATCHES, WITHHELD } from './wording.js';

/** What the diagnosis should say now. */
export interface Revision {
  examination: Examination;
  steering: Steering;
  /** Someone asked, so finding nothing is worth saying too. */
  asked: boolean;
  /** The id of the last label event that this takes in. */
  heard?: number;
}

/** We ask once. When the answer shows a cause, the symptom and the requests for more are dropped. */
export function examineIssue({ authorPosts, settings, statements }: Context, steering: Steering): Examination {
  const examination = examine(authorPosts, steering, settings);
  const asked = hasAsked(statements.diagnosis?.marker.diagnosis);
  if (!asked || !namesCause(examination.findings)) return examination;
  const causes = examination.findings.filter((finding) => !finding.symptom);
  return { ...examination, findings: causes.map((finding) => ({ ...finding, missing: [] })) };
}

/** The diagnosis, unless a person has edited, retracted or deleted it. */
export function liveDiagnosis({ statements, labelling }: Context): DiagnosisComment | undefined {
  const { diagnosis } = statements;
  if (!diagnosis || diagnosis.theirs || diagnosis.marker.retracted) return undefined;
  return labelling.lastOrphan(diagnosis.marker.diagnosis) ? undefined : diagnosis;
}

/** The comment to revise, if this revision doesn't call for a new one. */
export function revisable(context: Context, { examination }: Revision): DiagnosisComment | undefined {
  const live = liveDiagnosis(context);
  // Edits notify nobody, and the person who answered our question is waiting.
  const answered = live?.posted && live.marker.diagnosis.question === 'open' && namesCause(examination.findings);
  return answered && context.thread.issue.open ? undefined : live;
}

export function revise(context: Context, diagnosis: DiagnosisComment, change: Revision): void {
  const { entries, diagnosis: before } = diagnosis.marker;
  const empty = entries.length === 0;
  // An answer that found nothing goes on saying so, with what it has read since.
  const revision = { ...change, asked: change.asked || (empty && before.question === 'open') };
  if ((empty || change.heard !== undefined) && needsReceipt(context, revision)) context.reactions.add('issue');

  const after = { ...stateFor(context, revision), round: before.round };
  // Noting which label events we have seen is not, by itself, worth an edit.
  const unnoted = { ...after, dropped: before.dropped, seen: before.seen };
  diagnosis.text = textOf(context, revision);
  diagnosis.marker = { ...diagnosis.marker, entries: entriesOf(context, revision), diagnosis: unnoted };
  if (isChanged(diagnosis)) diagnosis.marker.diagnosis = after;
}

export function begin(
  context: Context,
  revision: Revision,
  address: Pick<Marker, 'answers' | 'asker'>,
): DiagnosisComment {
  const diagnosis = {
    text: textOf(context, revision),
    marker: { ...address, entries: entriesOf(context, revision), diagnosis: stateFor(context, revision) },
  };
  if (needsReceipt(context, revision)) context.reactions.add('issue');
  context.statements.all.push(diagnosis);
  return diagnosis;
}

/** A label of ours shows that a missing comment was deleted. Where we add none, a reaction on the issue shows it. */
export function needsReceipt(context: Context, revision: Revision): boolean {
  const { labelling } = context;
  const proven = labelling.toAdd(stateFor(context, revision)).some((label) => labelling.provesComment(label));
  return revision.examination.findings.length > 0 && !proven;
}

/** The state of a diagnosis that follows the present one. */
export function nextState(context: Context, findings: Finding[], steering: Steering): DiagnosisState {
  const previous = context.statements.diagnosis?.marker.diagnosis;
  return {
    ...steering,
    ...context.labelling.intend(context.names.forFindings(findings), previous),
    round: (previous?.round ?? 0) + 1,
    input: context.authorPosts.hash,
    question: hasAsked(previous) ? 'past' : 'none',
    heard: lastHeard(context),
  };
}

/** Label events up to this one have had their answer, though a person may have deleted it. */
export function lastHeard({ statements, labelling }: Context): number {
  const state = statements.diagnosis?.marker.diagnosis;
  return Math.max(state?.heard ?? 0, labelling.lastOrphan(state)?.id ?? 0);
}

export function answerText({ settings }: Context, examination: Examination): string {
  if (examination.withheld && examination.findings.length === 0) return WITHHELD;
  return renderAnswer(examination, { footer: settings.config.footer });
}

function stateFor(context: Context, { examination: { findings }, steering, asked, heard }: Revision): DiagnosisState {
  const state = nextState(context, findings, steering);
  const asks = !namesCause(findings) && (asked || findings.length > 0);
  return { ...state, question: asks ? 'open' : state.question, heard: heard ?? state.heard };
}

function entriesOf({ names }: Context, { examination }: Revision): MarkedEntry[] {
  return examination.findings.map((finding) => names.mark(finding));
}

function textOf(context: Context, { examination, asked }: Revision): string {
  const { findings } = examination;
  if (findings.length > 0) return renderFindings(findings, examination, { footer: context.settings.config.footer });
  return asked ? answerText(context, examination) : NO_LONGER_MATCHES;
}

function hasAsked(state: DiagnosisState | undefined): boolean {
  return state !== undefined && state.question !== 'none';
}

function namesCause(findings: Finding[]): boolean {
  return findings.some((finding) => !finding.symptom);
}
