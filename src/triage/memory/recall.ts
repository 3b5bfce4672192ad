// Adds to a diagnosis what the repository's other issues know: a remembered answer, how the issue that tracks a
// finding stands, and the earlier reports.

import type { Finding, WeighedFinding } from '../../advise/types.js';
import { MAX_FINDINGS } from '../../decide/select.js';
import { type Fingerprint, fingerprintOf } from '../../memory/fingerprint.js';
import { canStandAlone, isSameError } from '../../memory/likeness.js';
import { messageWords, searchWords } from '../../memory/query.js';
import { signatureOf } from '../../read/failures/signature.js';
import { readReport, type Report } from '../../read/report.js';
import type { Post } from '../../read/text/types.js';
import { joinSections } from '../../support/safe-markdown.js';
import type { PlanState } from '../plan-state.js';
import type { SteeredDiagnosis } from '../steered-diagnosis.js';
import { fixOf, sourceOf, versionWithFix } from './fix.js';
import { commentUrl, type EarlierIssue, findEarlier } from './related.js';
import { idOfAnswerOn, issueOfAnswer, type RememberedAnswer, rememberedOn } from './remembered.js';
import type { Memory, OtherThread } from './types.js';
import { quotedAnswer, SEARCH_KEY, standing } from './wording.js';

/** Each thread costs requests. */
const MAX_SEARCHED = 8;
const MAX_DISCUSSED = 3;
/** An issue with a remembered answer has the command and our reply. */
const MIN_COMMENTS = 2;

export interface RecalledDiagnosis extends SteeredDiagnosis {
  /** The earlier reports to link. It may cost a search, so it is asked for only when something is about to be said. */
  earlier(asked: boolean): EarlierIssue[];
  /** The issues that its findings call fixed. */
  fixed: number[];
  /** Of the posts' main failure. */
  fingerprint?: Fingerprint;
  /** The address of the remembered answer, if it has one. */
  answerUrl?: string;
}

interface Source {
  thread: OtherThread;
  answer: RememberedAnswer;
}

export function recall(
  state: PlanState,
  posts: Post[],
  diagnosis: SteeredDiagnosis,
  withdrawn: readonly string[],
): RecalledDiagnosis {
  const { memory } = state;
  if (!memory) return { ...diagnosis, earlier: () => [], fixed: [] };
  const fingerprint = fingerprintOf(diagnosis.report, state.repository);
  const source = fingerprint && findSource(state, memory, fingerprint);
  const isWithdrawn = source !== undefined && withdrawn.includes(idOfAnswerOn(source.thread.listed.number));
  const given = isWithdrawn ? undefined : source;

  // A maintainer's answer is the explanation that a symptom was waiting for.
  const found = given
    ? [findingOf(given, diagnosis.report), ...diagnosis.findings.filter(({ symptom }) => !symptom)]
    : diagnosis.findings;
  const tracked = found.slice(0, MAX_FINDINGS).map((finding) => withStanding(finding, diagnosis.report, state, memory));
  return {
    ...diagnosis,
    findings: tracked.map(({ finding }) => finding),
    fingerprint,
    withheld: diagnosis.withheld || isWithdrawn,
    fixed: tracked.flatMap(({ fixed }) => fixed ?? []),
    answerUrl: given && commentUrl(given.thread, given.answer.comment),
    earlier(asked) {
      const { related } = state.settings.config;
      // Beside a maintainer's own answer, more links would be noise.
      if (!fingerprint || source || related === 'off' || (related === 'on-request' && !asked)) return [];
      const linked = state.ownComments.diagnosisComment?.marker.related;
      return findEarlier(
        { ...state, memory },
        { fingerprint, posts, asked, linked, createdAt: state.thread.issue.createdAt },
      );
    },
  };
}

/** The answer that is remembered on this issue, or else on another for this error. */
export function answerFor(state: PlanState): RememberedAnswer | undefined {
  const { memory, thread, ownComments, authorPosts, settings } = state;
  const fingerprint = fingerprintOf(readReport(authorPosts.posts, settings.catalogue.vocabulary));
  return (
    rememberedOn(thread, state, ownComments) ??
    (memory && fingerprint && findSource(state, memory, fingerprint)?.answer)
  );
}

/** Searches only if neither the task's news nor our own comment says where the answer is. */
function findSource(state: PlanState, { number, news, tracker }: Memory, error: Fingerprint): Source | undefined {
  if (!canStandAlone(error)) return undefined;
  const newestAmong = (numbers: number[]): Source | undefined =>
    [...new Set(numbers)]
      .flatMap((each) => {
        const thread = each === number ? undefined : tracker.thread(each);
        const answer = thread && rememberedOn(thread, state);
        return thread && answer && isSameError(error, answer.error) ? { thread, answer } : [];
      })
      .sort((a, b) => b.answer.comment.id - a.answer.comment.id)[0];

  const marked = state.ownComments.diagnosisComment?.marker.entries.flatMap(({ id }) => issueOfAnswer(id) ?? []) ?? [];
  const known = newestAmong([...news.flatMap(({ kind, from }) => (kind === 'answer' ? from : [])), ...marked]);
  if (known) return known;

  const searched = tracker.searchComments([SEARCH_KEY, ...messageWords(error)]).issues;
  const reports = state.settings.config.related === 'auto' ? tracker.searchPosts(searchWords(error)).issues : [];
  // Search lags, so an answer that was given a minute ago is looked for on the reports that people have discussed.
  const discussed = [...tracker.newest(), ...reports]
    .filter(
      ({ fingerprint, commentCount }) => commentCount >= MIN_COMMENTS && fingerprint && isSameError(error, fingerprint),
    )
    .sort((a, b) => b.commentCount - a.commentCount);
  return newestAmong(
    [...searched.slice(0, MAX_SEARCHED), ...discussed.slice(0, MAX_DISCUSSED)].map((issue) => issue.number),
  );
}

function findingOf({ thread, answer }: Source, { failures: { main } }: Report): WeighedFinding {
  const { number } = thread.listed;
  const url = commentUrl(thread, answer.comment);
  return {
    id: idOfAnswerOn(number),
    cause: idOfAnswerOn(number),
    confidence: 1,
    heading: 'Known issue',
    title: `this error has an answer in #${number}`,
    explanation: quotedAnswer(answer, url),
    details: [],
    workarounds: [],
    tried: 0,
    evidence: main ? [{ post: main.line.post, line: main.line.line, text: signatureOf(main.text).text }] : [],
    versions: [],
    sources: [url],
    missing: [],
    symptom: false,
    regression: false,
  };
}

/**
 * Says whether the issue behind a finding is open or fixed. Mentioning it as `#123` also puts this report on its
 * timeline, which is how we find whom to tell of a fix.
 */
function withStanding<T extends Finding>(
  finding: T,
  report: Report,
  state: PlanState,
  { number, tracker }: Memory,
): { finding: T; fixed?: number } {
  const source = sourceOf(finding.id, state.settings.catalogue);
  const thread = source === undefined || source === number ? undefined : tracker.thread(source);
  if (!thread) return { finding };
  const fix = fixOf(thread, state, tracker);
  // An entry that names the release with its fix has made this check itself.
  const isChecked = state.settings.catalogue.entry(finding.id)?.fixedIn !== undefined;
  const installed = fix?.release && !isChecked ? versionWithFix(report, fix.release, state) : undefined;
  const explanation = joinSections([finding.explanation, standing(thread.listed, fix, installed)]);
  return {
    finding: { ...finding, explanation, ...(installed && { regression: true, heading: 'Possible regression' }) },
    fixed: fix && source,
  };
}
