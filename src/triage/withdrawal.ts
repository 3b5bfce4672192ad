// A person withdraws findings, by removing a label, by hiding the diagnosis comment, or by `/diagnose wrong`.

import { currentSteering, diagnoseAuthor, ifLive, nextState, reviseComment } from './comments/diagnosis-comment.js';
import type { DiagnosisState, Marker } from './comments/marker.js';
import type { DiagnosisComment, OwnComment } from './comments/own-comments.js';
import { NOTHING_TO_WITHDRAW, WITHDRAWN, WITHDRAWN_ABOVE } from './comments/wording.js';
import type { PlanState } from './plan-state.js';
import { newlyWithdrawn, withdrawCauses } from './steering.js';

export function obeyWithdrawals(state: PlanState): void {
  const { ownComments, labelling, authorPosts } = state;
  const comment = ifLive(ownComments.diagnosisComment, labelling);
  const causes = newlyWithdrawn(comment, labelling);
  if (!comment || (causes.length === 0 && !comment.hidden)) return;

  const { entries, diagnosis: recorded } = comment.marker;
  const steering = currentSteering(state);
  const diagnosis = diagnoseAuthor(state, steering);
  // Removing a label must not add findings, as it would if the catalogue had grown since the comment was written.
  const findings = diagnosis.findings.filter(
    (finding) => recorded.input !== authorPosts.hash || entries.some(({ id }) => id === finding.id),
  );
  if (comment.hidden || findings.length === 0) withdrawDiagnosis(comment, stateWithout(state, causes), 'label');
  else reviseComment(state, comment, { diagnosis: { ...diagnosis, findings }, steering, asked: false });

  for (const reply of ownComments.withFindings) {
    const { aside, entries: repeated } = reply.marker;
    if (!aside && repeated.every(({ cause }) => steering.withdrawn.includes(cause))) withdraw(reply, 'label');
  }
}

/** Withdraws all that we said about the author or, if that is nothing, our last answer to anyone else. */
export function obeyWrong(state: PlanState, address: { answers: number; asker: string }): void {
  const { diagnosisComment, withFindings, all } = state.ownComments;
  const aboutAuthor = withFindings.filter(({ marker }) => !marker.aside);
  const causes = aboutAuthor.flatMap(({ marker }) => marker.entries.map(({ cause }) => cause));
  const live = ifLive(diagnosisComment, state.labelling);
  const targets = aboutAuthor.length > 0 ? aboutAuthor : withFindings.slice(-1);
  const editable = targets.filter(({ editedByPerson }) => !editedByPerson);
  for (const comment of editable) withdraw(comment, address.answers);

  if (aboutAuthor.length === 0 && editable.length > 0) return;
  const next = stateWithout(state, causes);
  if (live) return withdrawDiagnosis(live, next, address.answers);

  // There is no comment that we may edit, so the reply records the withdrawal.
  const anything =
    causes.length > 0 || next.dropped.length > 0 || (diagnosisComment && !diagnosisComment.marker.retracted);
  const marker: Marker = { ...address, entries: [], ...(anything && { retracted: address.answers, diagnosis: next }) };
  all.push({ marker, text: anything ? WITHDRAWN_ABOVE : NOTHING_TO_WITHDRAW });
}

/** What a marker records once these causes are withdrawn and no finding is left. */
function stateWithout(state: PlanState, causes: string[]): DiagnosisState {
  return nextState(state, [], withdrawCauses(currentSteering(state), causes, state.settings.catalogue));
}

function withdrawDiagnosis(comment: DiagnosisComment, next: DiagnosisState, by: Marker['retracted']): void {
  comment.marker = { ...comment.marker, diagnosis: { ...next, round: comment.marker.diagnosis.round } };
  withdraw(comment, by);
}

/** The entries stay in the marker, so that a backtest can count what people withdrew. */
function withdraw(comment: OwnComment, by: Marker['retracted']): void {
  comment.marker = { ...comment.marker, retracted: by };
  comment.text = WITHDRAWN;
}
