// When the issue behind an answer is closed as completed, each open report that got that answer is told, once.

import type { Catalogue } from '../../catalogue/catalogue.js';
import { withPackage } from '../../catalogue/vocabulary.js';
import { ownPackage } from '../../decide/tracker.js';
import { compareVersions } from '../../read/environment/compare.js';
import { readEnvironment } from '../../read/environment/read.js';
import type { Report } from '../../read/report.js';
import { OwnComments } from '../comments/own-comments.js';
import { Labelling } from '../labels/labelling.js';
import { LabelNames } from '../labels/names.js';
import type { PlanState } from '../plan-state.js';
import { diagnosisOptions } from '../settings/settings.js';
import { steeringOf } from '../steering.js';
import type { Situation, Thread } from '../types.js';
import { isCompleted } from './related.js';
import { issueOfAnswer, rememberedOn } from './remembered.js';
import type { Nudge, OtherThread, TrackerLookups } from './types.js';
import { fixAnnounced, nowFixed } from './wording.js';

/** How many issues one command or one closing may reach. */
export const MAX_REACHED = 50;
/** Each issue that mentions the fixed one costs requests, and people mention issues too. */
const MAX_READ = 150;

const FIXED_IN =
  /(?<!not |n't )\b(?:fixed|resolved|released|shipped) in (?:[a-z][\w-]* )?`?(v?\d+(?:\.\d+)+)\b(?![.-]?\w|`?\?)/i;
const VERSION_IN_TAG = /\d+(?:\.\d+)+/;

type Repository = Pick<Situation, 'repository' | 'settings' | 'self' | 'lookups' | 'windowStart' | 'memory'>;

export interface Fix {
  /** The first release that has it, if that is known. */
  release?: string;
  url?: string;
}

/** The issue that a finding's answer comes from, or that tracks its entry. */
export function sourceOf(id: string, catalogue: Catalogue): number | undefined {
  return issueOfAnswer(id) ?? catalogue.entry(id)?.tracks;
}

/** The release is the one that an entry names, or that has the closing commit, or that a triager says has the fix. */
export function fixOf(
  thread: OtherThread,
  { settings, lookups }: Repository,
  tracker: TrackerLookups,
): Fix | undefined {
  const { listed, comments } = thread;
  if (!isCompleted(listed)) return undefined;
  const { url = thread.closing.url, commit } = thread.closing.commit ? thread.closing : tracker.closing(listed.number);
  const declared = settings.catalogue.entries.find(
    ({ tracks, fixedIn }) => tracks === listed.number && fixedIn,
  )?.fixedIn;
  const said = (): string | undefined => {
    const comment = comments.findLast(
      ({ author, body }) => !author.bot && FIXED_IN.test(body) && lookups.isTriager(author.login),
    );
    return FIXED_IN.exec(comment?.body ?? '')?.[1];
  };
  const release = declared
    ? `${declared.package} ${declared.version}`
    : ((commit && tracker.releaseWith(commit)) ?? said());
  return { url, release };
}

/** The reporter's version of the project, if it is this release or a later one. */
export function versionWithFix(
  { lines }: Report,
  release: string,
  { settings, repository }: Repository,
): string | undefined {
  const { vocabulary } = settings.catalogue;
  const name = ownPackage({ ...diagnosisOptions(settings).tracker, repository }, vocabulary.packages);
  const fixed = VERSION_IN_TAG.exec(release)?.[0];
  if (!name || !fixed) return undefined;
  const { versions } = readEnvironment(lines, withPackage(vocabulary, name).packages);
  const installed = versions.filter((fact) => fact.name === name && fact.role === 'installed');
  // A development build bears the number of the release that it leads up to.
  const hasFix = ({ version }: { version: string }): boolean =>
    compareVersions(version, fixed) >= (/[a-z]/i.test(version) ? 1 : 0);
  return installed.length > 0 && installed.every(hasFix) ? `${name} ${installed[0]?.version}` : undefined;
}

/** On the fixed issue: the newest reports that got its answer. Those that were told count, so a repeat reaches no more. */
export function fixNudges(situation: Repository, isRemembered: boolean): Nudge[] {
  const { memory, settings, windowStart } = situation;
  if (!memory || settings.broken) return [];
  const { number: from, tracker } = memory;
  if (!isRemembered && !settings.catalogue.entries.some(({ tracks }) => tracks === from)) return [];
  const source = tracker.thread(from);
  if (!source || !isCompleted(source.listed) || (source.listed.closedAt ?? 0) < windowStart) return [];

  const nudges: Nudge[] = [];
  let reached = 0;
  for (const number of source.mentionedBy.toSorted((a, b) => b - a).slice(0, MAX_READ)) {
    if (reached === MAX_REACHED) break;
    const thread = tracker.thread(number);
    const status = thread && statusOf(thread, from, situation);
    // A thread that is still to be fetched counts too, so that no more are fetched than may be needed.
    if (!thread || status) reached++;
    if (status === 'owed' || status === 'told') nudges.push({ number, news: { kind: 'fix', from } });
  }
  return nudges;
}

/** For an issue that we may not write to, and so don't plan for. */
export function fixNudgesFromLocked(situation: Repository): Nudge[] {
  const source = situation.memory?.tracker.thread(situation.memory.number);
  return source ? fixNudges(situation, rememberedOn(source, situation) !== undefined) : [];
}

/** On a report: the follow-up for each fix that it has news of, and the note of that in the diagnosis comment. */
export function announceFixes(state: PlanState): void {
  const { memory, thread, ownComments } = state;
  const comment = ownComments.diagnosisComment;
  if (!memory || !comment) return;
  for (const { kind, from } of memory.news) {
    const status = kind === 'fix' && from !== memory.number ? statusOf(thread, from, state, ownComments) : undefined;
    if (status !== 'owed' && status !== 'told') continue;
    const source = memory.tracker.thread(from);
    const fix = source && fixOf(source, state, memory.tracker);
    if (fix) comment.text = nowFixed(comment.text, from, fix);
    if (status === 'owed') {
      if (!fix) continue;
      // The follow-up is sent first. If the task died after only recording it in `told`, it would look deleted.
      ownComments.all.unshift({
        marker: { answers: 'issue', entries: [], notice: noticeOf(from) },
        text: fixAnnounced(from, fix),
      });
    }
    const { diagnosis } = comment.marker;
    comment.marker = { ...comment.marker, diagnosis: { ...diagnosis, told: [...(diagnosis.told ?? []), from] } };
  }
}

/**
 * `owed`: the follow-up comment is still to be posted. `told`: it is posted. `done`: the diagnosis comment's marker
 * records it too, so it is not posted again if someone deletes it. Undefined if none is due.
 */
function statusOf(
  thread: Thread,
  source: number,
  { settings, self, lookups }: Repository,
  ownComments = new OwnComments(thread.comments, self),
): 'owed' | 'told' | 'done' | undefined {
  const { open, locked, labels } = thread.issue;
  const comment = ownComments.diagnosisComment;
  if (!comment || comment.marker.retracted || ownComments.answeredByAnother || !open || locked) return undefined;
  const labelling = new Labelling(labels, thread.labelEvents, self, new LabelNames(settings), lookups);
  const { withdrawn } = steeringOf(comment, labelling, settings.catalogue);
  const { entries, diagnosis } = comment.marker;
  if (!entries.some(({ id, cause }) => sourceOf(id, settings.catalogue) === source && !withdrawn.includes(cause)))
    return undefined;
  const hasFollowUp = ownComments.all.some(({ marker }) => marker.notice === noticeOf(source));
  // An answer that said "fixed" from the start has the note and no follow-up, and takes no place among the reached.
  if (diagnosis.told?.includes(source)) return hasFollowUp ? 'done' : undefined;
  return hasFollowUp ? 'told' : 'owed';
}

function noticeOf(source: number): string {
  return `fixed/${source}`;
}
