// When many people report one new error, its first report gets a label and one comment for the maintainers.

import { type Fingerprint, fingerprintOf } from '../../memory/fingerprint.js';
import { canStandAlone, isSameError } from '../../memory/likeness.js';
import { messageWords, searchWords } from '../../memory/query.js';
import { readReport } from '../../read/report.js';
import { Counter } from '../../support/counter.js';
import { hasLabel, sameLabel } from '../labels/names.js';
import type { PlanState } from '../plan-state.js';
import { isPerson } from '../posts.js';
import type { Write } from '../types.js';
import { rememberedOn } from './remembered.js';
import type { ListedIssue, Memory, Nudge } from './types.js';
import { surgeNotice } from './wording.js';

const MIN_PEOPLE = 5;
const WITHIN_MS = 48 * 3_600_000;
const MAX_VERSIONS = 8;
const NOTICE = 'surge';

/** On a report that no known problem explains: the first report of its error, if the two are part of a surge. */
export function surgeNudges(state: PlanState, error: Fingerprint | undefined): Nudge[] {
  const { memory } = state;
  if (!memory || !error || !canStandAlone(error) || !watchesSurges(state)) return [];
  // It has been answered or fixed. The issue that sent that news would send it again, and so on for ever.
  if (memory.news.some(({ kind }) => kind !== 'report')) return [];
  const { issues, complete } = memory.tracker.searchPosts(searchWords(error));
  const reports = reportsOf(error, [...memory.tracker.newest(), ...issues]);
  const [first] = reports;
  // The error is new only if the search reaches back beyond its first report.
  const isNew = first && (complete || (issues.at(-1)?.createdAt ?? Infinity) < first.createdAt - WITHIN_MS);
  // The first report asks for a task of its own only once, or that task would ask for the next.
  if (!isNew || !isSurge(reports) || (first.number === memory.number && hasReportNews(memory))) return [];
  return [{ number: first.number, news: { kind: 'report', from: memory.number } }];
}

/** For a task that is run again because it died after writing its links. A search is spent only on a likely surge. */
export function surgeNudgesAgain(state: PlanState): Nudge[] {
  const { memory, authorPosts, settings, repository } = state;
  if (!memory || !watchesSurges(state)) return [];
  const error = fingerprintOf(readReport(authorPosts.posts, settings.catalogue.vocabulary), repository);
  const isLikely = error && countPeople(reportsOf(error, memory.tracker.newest())) >= MIN_PEOPLE;
  return isLikely ? surgeNudges(state, error) : [];
}

/** On the first report. Returns the writes that must follow the comment. */
export function keepUpSurge(state: PlanState): Write[] {
  const { memory, thread, ownComments, settings } = state;
  if (!memory || !hasReportNews(memory) || !watchesSurges(state)) return [];
  const { issue } = thread;
  const notice = ownComments.all.find(({ marker }) => marker.notice === NOTICE);
  if (!notice && (!issue.open || rememberedOn(thread, state, ownComments) || wasDeleted(state))) return [];

  const error = fingerprintOf(readReport([issue], settings.catalogue.vocabulary));
  if (!error) return [];
  const reports = reportsOf(error, memory.tracker.openedSince(issue.createdAt, messageWords(error)));
  if (reports[0]?.number !== memory.number || !isSurge(reports)) return [];

  const others = reports.slice(1).map(({ number }) => number);
  const text = surgeNotice(error, countPeople(reports), others, sharedVersions(reports));
  if (notice) notice.text = text;
  else ownComments.all.push({ marker: { answers: 'issue', entries: [], notice: NOTICE }, text });
  return proofWrites(state);
}

function hasReportNews({ news }: Memory): boolean {
  return news.some(({ kind }) => kind === 'report');
}

function watchesSurges({ settings: { config } }: PlanState): boolean {
  return config.mode !== 'on-request' && config.related === 'auto';
}

/** The reports of this error, each once, the oldest first. */
function reportsOf(error: Fingerprint, issues: readonly ListedIssue[]): ListedIssue[] {
  const same = issues.filter(({ fingerprint }) => fingerprint && isSameError(error, fingerprint));
  return [...new Map(same.map((issue) => [issue.number, issue])).values()].sort((a, b) => a.number - b.number);
}

function isSurge(reports: readonly ListedIssue[]): boolean {
  const end = (reports[0]?.createdAt ?? 0) + WITHIN_MS;
  return countPeople(reports.filter(({ createdAt }) => createdAt <= end)) >= MIN_PEOPLE;
}

function countPeople(reports: readonly ListedIssue[]): number {
  return new Set(reports.filter(({ author }) => isPerson(author)).map(({ author }) => author.login)).size;
}

/** Those that at least half of the reports show, where none shows another version of the same thing. */
function sharedVersions(reports: readonly ListedIssue[]): string[] {
  const counts = new Counter<string>();
  for (const version of reports.flatMap(({ fingerprint }) => fingerprint?.versions ?? [])) counts.add(version);
  const names = new Counter<string | undefined>();
  for (const version of counts.keys()) names.add(version.split(' ')[0]);
  const shared = counts
    .ranked()
    .filter(([version, count]) => 2 * count >= reports.length && names.get(version.split(' ')[0]) === 1);
  return shared.slice(0, MAX_VERSIONS).map(([version]) => version);
}

/** The label, or a reaction where we add none, remains to show that a person deleted the comment. */
function proofWrites(state: PlanState): Write[] {
  const { names, thread } = state;
  if (hasOurLabel(state)) return [];
  const label = names.surge;
  const isFree =
    label !== undefined &&
    !hasLabel(thread.issue.labels, label) &&
    !thread.labelEvents.some((event) => sameLabel(event.label, label));
  if (isFree) return [{ kind: 'add-labels', labels: [names.describe(label)] }];
  return state.lookups.hasOurReaction(NOTICE) ? [] : [{ kind: 'react', target: NOTICE }];
}

function wasDeleted(state: PlanState): boolean {
  return hasOurLabel(state) || state.lookups.hasOurReaction(NOTICE);
}

function hasOurLabel({ thread, names, self }: PlanState): boolean {
  return thread.labelEvents.some(
    ({ label, added, actor }) => added && actor.login === self.login && names.isSurge(label),
  );
}
