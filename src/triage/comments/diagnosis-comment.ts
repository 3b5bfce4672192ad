// The diagnosis comment: one comment, revised in place, until there is a reason to write a new one.

import { THANKS } from '../../advise/comment/project.js';
import { type CommentOptions, renderAnswer, renderUnasked } from '../../advise/comment/render.js';
import type { ProjectRequest } from '../../advise/project/policy.js';
import type { Finding } from '../../advise/types.js';
import type { Labelling } from '../labels/labelling.js';
import { sourceOf } from '../memory/fix.js';
import { recall, type RecalledDiagnosis } from '../memory/recall.js';
import { earlierReports } from '../memory/wording.js';
import type { PlanState } from '../plan-state.js';
import { diagnoseSteered } from '../steered-diagnosis.js';
import { type Steering, steeringOf } from '../steering.js';
import type { DiagnosisState, Marker } from './marker.js';
import { type DiagnosisComment, hasOnlyLinks, isChanged } from './own-comments.js';
import { NO_LONGER_MATCHES, paragraphs, WITHHELD } from './wording.js';

/** What the diagnosis comment should say now. */
export interface Revision {
  diagnosis: RecalledDiagnosis;
  steering: Steering;
  /** Someone asked, so finding nothing is worth saying too. */
  asked: boolean;
  /** The id of the last label event that this revision answers. */
  heard?: number;
  /** The comment had a request of the project's, which is now met. */
  thanks?: boolean;
}

/** Read afresh each time, because an earlier step may have changed the diagnosis comment. */
export function currentSteering({ ownComments, labelling, settings }: PlanState): Steering {
  return steeringOf(ownComments.diagnosisComment, labelling, settings.catalogue);
}

/** We ask for more output only once. When the reply shows a cause, the symptom and further questions are dropped. */
export function diagnoseAuthor(state: PlanState, steering: Steering): RecalledDiagnosis {
  const { authorPosts, ownComments } = state;
  const matched = diagnoseSteered(authorPosts.posts, steering, state);
  const diagnosis = recall(state, authorPosts.posts, matched, steering.withdrawn);
  const asked = hasAsked(ownComments.diagnosisComment?.marker.diagnosis);
  if (!asked || !namesCause(diagnosis.findings)) return diagnosis;
  const causes = diagnosis.findings.filter((finding) => !finding.symptom);
  return { ...diagnosis, findings: causes.map((finding) => ({ ...finding, missing: [] })) };
}

/** The comment, unless a person has edited or withdrawn it, or has deleted a later one. */
export function ifLive(comment: DiagnosisComment | undefined, labelling: Labelling): DiagnosisComment | undefined {
  if (!comment || comment.editedByPerson || comment.marker.retracted) return undefined;
  return labelling.lastOrphan(comment.marker.diagnosis) ? undefined : comment;
}

/** The comment to revise, unless these findings call for a new one. */
export function commentToRevise(
  { ownComments, labelling, thread }: PlanState,
  findings: Finding[],
): DiagnosisComment | undefined {
  const live = ifLive(ownComments.diagnosisComment, labelling);
  // Edits notify nobody, and the person who answered our question, or got only links, is waiting.
  const answered =
    live?.posted &&
    (live.marker.diagnosis.question === 'open' || hasOnlyLinks(live) || hasOnlyRequest(live)) &&
    namesCause(findings);
  // On a discussion, nothing would show that a person had deleted the second comment.
  return answered && thread.issue.open && !thread.issue.discussion ? undefined : live;
}

export function reviseComment(state: PlanState, comment: DiagnosisComment, change: Revision): void {
  const { entries, former = [], diagnosis: before } = comment.marker;
  const empty = entries.length === 0;
  // A comment that said "nothing matches" to a request keeps that form, with what has been posted since.
  const asked = change.asked || (empty && before.question === 'open');
  const { request } = change.diagnosis;
  const thanks = request ? before.request === 'version' && request.kind === 'upgrade' : before.request !== undefined;
  const revision = { ...change, asked, thanks };
  const mayLackProof = (empty && !state.labelling.hasProof) || change.heard !== undefined;
  if (mayLackProof && needsReaction(state, revision)) state.reactions.add('issue');

  const after = { ...stateFor(state, revision), round: before.round };
  // Only an answer that was given before the fix is followed up.
  const given = entries.map(({ id }) => sourceOf(id, state.settings.catalogue));
  after.told = withTold(
    after,
    revision.diagnosis.fixed.filter((source) => !given.includes(source)),
  );
  const withdrawn = [...former, ...entries].filter(({ cause }) => after.withdrawn.includes(cause));
  comment.text = textOf(revision, state.settings.config.footer);
  comment.marker = {
    ...comment.marker,
    entries: revision.diagnosis.findings.map((finding) => state.names.mark(finding)),
    former: withdrawn.length > 0 ? withdrawn : undefined,
    related: linkedBy(revision),
    diagnosis: { ...after, dropped: before.dropped, seen: before.seen },
  };
  // `dropped` and `seen` alone are not worth an edit, so they are updated only along with something else.
  if (isChanged(comment)) comment.marker.diagnosis = after;
}

export function startComment(
  state: PlanState,
  revision: Revision,
  address: Pick<Marker, 'answers' | 'asker'>,
): DiagnosisComment {
  const entries = revision.diagnosis.findings.map((finding) => state.names.mark(finding));
  const earlier = ifLive(state.ownComments.diagnosisComment, state.labelling);
  if (earlier && hasOnlyRequest(earlier)) earlier.text = THANKS;
  const diagnosis = stateFor(state, revision);
  // A new comment notifies, so one that says an issue is fixed needs no follow-up.
  diagnosis.told = withTold(diagnosis, revision.diagnosis.fixed);
  const comment = {
    text: textOf(revision, state.settings.config.footer),
    marker: { ...address, entries, related: linkedBy(revision), diagnosis },
  };
  if (needsReaction(state, revision)) state.reactions.add('issue');
  state.ownComments.all.push(comment);
  return comment;
}

/**
 * If a person deletes our comment, something must remain to show that we wrote it, or we would post it again.
 * Usually that is a label. Where we add none, it is a reaction on the issue.
 */
export function needsReaction(state: PlanState, revision: Revision): boolean {
  const { labelling } = state;
  const proven = labelling.toAdd(stateFor(state, revision)).some((label) => labelling.provesComment(label));
  return hasSomethingToSay(revision) && !proven;
}

/** A task can die between the comment and its reaction. This leaves the reaction if it is still missing. */
export function keepProof({ ownComments, labelling, lookups, reactions, windowStart }: PlanState): void {
  const comment = ownComments.diagnosisComment;
  if (!comment?.posted || comment.posted.updatedAt < windowStart) return;
  const { entries, related, diagnosis, retracted } = comment.posted.marker;
  const saysSomething = entries.length > 0 || related !== undefined || diagnosis?.request !== undefined;
  const isProven = labelling.hasProof || diagnosis?.labels.some((label) => labelling.provesComment(label));
  if (saysSomething && !retracted && !isProven && !lookups.hasOurReaction('issue')) reactions.add('issue');
}

export function hasSomethingToSay(revision: Revision): boolean {
  const { findings, request } = revision.diagnosis;
  return findings.length > 0 || request !== undefined || linkedBy(revision) !== undefined;
}

/** What the marker of the next diagnosis comment would record. */
export function nextState(
  { ownComments, labelling, names, authorPosts }: PlanState,
  findings: Finding[],
  steering: Steering,
  request?: ProjectRequest,
): DiagnosisState {
  const previous = ownComments.diagnosisComment?.marker.diagnosis;
  return {
    ...steering,
    ...labelling.intend(names.forFindings(findings, request), previous),
    round: (previous?.round ?? 0) + 1,
    input: authorPosts.hash,
    question: hasAsked(previous) ? 'past' : 'none',
    heard: lastHeard(previous, labelling),
    told: previous?.told,
  };
}

/** The id of the last label event that we have answered, even if a person has deleted that answer. */
export function lastHeard(recorded: DiagnosisState | undefined, labelling: Labelling): number {
  return Math.max(recorded?.heard ?? 0, labelling.lastOrphan(recorded)?.id ?? 0);
}

export function answerText(diagnosis: RecalledDiagnosis, footer: string | undefined): string {
  if (diagnosis.withheld && diagnosis.findings.length === 0) return WITHHELD;
  return renderAnswer(diagnosis, commentOptions(diagnosis, true, footer));
}

function commentOptions(diagnosis: RecalledDiagnosis, asked: boolean, footer: string | undefined): CommentOptions {
  return { footer, earlier: earlierReports(diagnosis.earlier(asked)), answerUrl: diagnosis.answerUrl };
}

function withTold({ told }: DiagnosisState, sources: readonly number[]): number[] | undefined {
  return sources.length > 0 ? [...new Set([...(told ?? []), ...sources])] : told;
}

function linkedBy({ diagnosis, asked }: Revision): number[] | undefined {
  const numbers = diagnosis.earlier(asked).map(({ issue }) => issue.number);
  return numbers.length > 0 ? numbers : undefined;
}

function stateFor(state: PlanState, { diagnosis, steering, asked, heard, thanks }: Revision): DiagnosisState {
  const { findings, request } = diagnosis;
  const next = nextState(state, findings, steering, request);
  const asks = !namesCause(findings) && (asked || findings.length > 0);
  return {
    ...next,
    question: asks ? 'open' : next.question,
    request: request?.kind ?? (thanks ? 'met' : undefined),
    heard: heard ?? next.heard,
  };
}

function textOf({ diagnosis, asked, thanks }: Revision, footer: string | undefined): string {
  const text = asked
    ? answerText(diagnosis, footer)
    : renderUnasked(diagnosis, commentOptions(diagnosis, false, footer));
  return thanks ? paragraphs(THANKS, text) : (text ?? NO_LONGER_MATCHES);
}

function hasOnlyRequest({ marker: { entries, related, diagnosis } }: DiagnosisComment): boolean {
  return diagnosis.request !== undefined && diagnosis.question !== 'open' && entries.length === 0 && !related;
}

function hasAsked(recorded: DiagnosisState | undefined): boolean {
  return recorded !== undefined && recorded.question !== 'none';
}

function namesCause(findings: Finding[]): boolean {
  return findings.some((finding) => !finding.symptom);
}
