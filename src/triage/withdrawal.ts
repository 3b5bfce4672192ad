// A person rejects findings, by removing a label or by `/diagnose wrong`.

import { examineIssue, liveDiagnosis, nextState, revise } from './comments/diagnosis-comment.js';
import type { Marker } from './comments/marker.js';
import type { DiagnosisComment, Statement } from './comments/own-comments.js';
import { NOTHING_TO_RETRACT, RETRACTED, RETRACTED_ABOVE } from './comments/wording.js';
import type { Context } from './context.js';
import { reject, steeringOf, unlabelledCauses } from './steering.js';

export function obeyRemovedLabels(context: Context): void {
  const diagnosis = liveDiagnosis(context);
  const causes = unlabelledCauses(context);
  if (!diagnosis || causes.length === 0) return;

  const { entries, diagnosis: state } = diagnosis.marker;
  const steering = steeringOf(context);
  const examination = examineIssue(context, steering);
  // With the same input, a removal only takes away: it is no occasion to add what the catalogue has learnt since.
  const findings = examination.findings.filter(
    (finding) => state.input !== context.authorPosts.hash || entries.some(({ id }) => id === finding.id),
  );
  const revision = { examination: { ...examination, findings }, steering, asked: false };
  if (findings.length > 0) revise(context, diagnosis, revision);
  else retractDiagnosis(context, diagnosis, causes, 'label');

  for (const statement of standing(context)) {
    const { aside, entries: repeated } = statement.marker;
    if (!aside && repeated.every(({ cause }) => steering.withdrawn.includes(cause))) retract(statement, 'label');
  }
}

/** Retracts all that we said about the issue's author or, if that is nothing, our last answer to anyone else. */
export function obeyWrong(context: Context, address: { answers: number; asker: string }): void {
  const { diagnosis, all } = context.statements;
  const aboutAuthor = standing(context).filter(({ marker }) => !marker.aside);
  const causes = aboutAuthor.flatMap(({ marker }) => marker.entries.map(({ cause }) => cause));
  const live = liveDiagnosis(context);
  const targets = aboutAuthor.length > 0 ? aboutAuthor : standing(context).slice(-1);
  const editable = targets.filter(({ theirs }) => !theirs);
  for (const statement of editable) retract(statement, address.answers);

  if (aboutAuthor.length === 0 && editable.length > 0) return;
  if (live) return retractDiagnosis(context, live, causes, address.answers);

  // There is no comment that we may edit, so the reply records the retraction.
  const state = nextState(context, [], reject(steeringOf(context), causes, context.settings));
  const anything = causes.length > 0 || state.dropped.length > 0 || (diagnosis && !diagnosis.marker.retracted);
  const marker: Marker = { ...address, entries: [], ...(anything && { retracted: address.answers, diagnosis: state }) };
  all.push({ marker, text: anything ? RETRACTED_ABOVE : NOTHING_TO_RETRACT });
}

function standing({ statements }: Context): Statement[] {
  return statements.all.filter(({ marker }) => marker.entries.length > 0 && !marker.retracted);
}

function retractDiagnosis(
  context: Context,
  diagnosis: DiagnosisComment,
  causes: string[],
  by: Marker['retracted'],
): void {
  const state = nextState(context, [], reject(steeringOf(context), causes, context.settings));
  diagnosis.marker = { ...diagnosis.marker, diagnosis: { ...state, round: diagnosis.marker.diagnosis.round } };
  retract(diagnosis, by);
}

/** The entries stay in the marker, so that a backtest can count what people rejected. */
function retract(statement: Statement, by: Marker['retracted']): void {
  statement.marker = { ...statement.marker, retracted: by };
  statement.text = RETRACTED;
}
