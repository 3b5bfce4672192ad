// How people took the answers that were really posted, read from our markers and the comments around them.
import { cached } from '../support/caching.js';
import { plural } from '../support/numbers.js';
import { type MarkedEntry, type Marker, readMarker } from '../triage/comments/marker.js';
import { hasLabel } from '../triage/labels/names.js';
import { isByMaintainer } from './sources/issue.js';
import type { Aftermath, PastComment } from './types.js';

/** Reactions are added up. The other counts are of issues, however many of our comments an issue has. */
export interface EntryFeedback {
  /** As our markers name it, so it may be a remembered answer, or an entry that no longer exists. */
  id: string;
  answers: number;
  thumbsUp: number;
  thumbsDown: number;
  hidden: number;
  withdrawn: number;
  /** With no reply from a maintainer. */
  closedByReporter: number;
  /** Answers that were withdrawn, hidden other than as resolved, or given more 👎 than 👍. */
  unwelcome: number;
  /** It is unwelcome often enough to turn off, and is not off yet. */
  misfires: boolean;
}

export const FEEDBACK_COLUMNS = [
  { key: 'answers', heading: 'Answers' },
  { key: 'thumbsUp', heading: '👍' },
  { key: 'thumbsDown', heading: '👎' },
  { key: 'hidden', heading: 'Hidden' },
  { key: 'withdrawn', heading: 'Withdrawn' },
  { key: 'closedByReporter', heading: 'Closed by reporter' },
] as const;

/** One bad answer may be chance. The share is low because an unwelcome comment costs more than a missed one. */
const MISFIRE = { answers: 2, share: 1 / 3 };

const NO_COUNTS = {
  answers: 0,
  thumbsUp: 0,
  thumbsDown: 0,
  hidden: 0,
  withdrawn: 0,
  closedByReporter: 0,
  unwelcome: 0,
};

type Answer = PastComment & { marker: Marker };

export class Feedback {
  /** Counts of issues. */
  answered = 0;
  unlabelled = 0;
  calledWrong = 0;
  /** Answered and closed, but the source doesn't say by whom. */
  closerUnknown = 0;
  private readonly entries = new Map<string, typeof NO_COUNTS>();

  constructor(private readonly isOff: (id: string) => boolean = () => false) {}

  add(issue: Aftermath): void {
    const answers = answersOn(issue);
    const entries = new Map(answers.flatMap(entriesOf).map((entry) => [entry.id, entry]));
    if (entries.size === 0) return;
    this.answered++;
    if (answers.some((answer) => !isWithdrawnByHiding(answer) && lostLabel(answer.marker, issue))) this.unlabelled++;
    // The marker records only a `/diagnose wrong` that was obeyed.
    if (answers.some(({ marker }) => typeof marker.retracted === 'number')) this.calledWrong++;
    if (issue.state === 'closed' && issue.closedBy === undefined) this.closerUnknown++;
    for (const entry of entries.values()) this.count(entry, answers, issue);
  }

  /** Most answers first. */
  rows(): EntryFeedback[] {
    return [...this.entries]
      .map(([id, counts]) => {
        const isUnwelcome = counts.unwelcome >= Math.max(MISFIRE.answers, counts.answers * MISFIRE.share);
        return { id, ...counts, misfires: isUnwelcome && !this.isOff(id) };
      })
      .sort((a, b) => b.answers - a.answers || a.id.localeCompare(b.id, 'en'));
  }

  private count(entry: MarkedEntry, all: Answer[], issue: Aftermath): void {
    const answers = all.filter((answer) => entriesOf(answer).some(({ id }) => id === entry.id));
    const thumbsUp = answers.reduce((sum, { reactions }) => sum + (reactions?.thumbsUp ?? 0), 0);
    const thumbsDown = answers.reduce((sum, { reactions }) => sum + (reactions?.thumbsDown ?? 0), 0);
    const hidden = answers.filter(({ minimized }) => minimized);
    const withdrawn = !answers.every(isWithdrawnByHiding) && all.some((answer) => withdraws(answer, entry, issue));

    const counts = cached(this.entries, entry.id, () => ({ ...NO_COUNTS }));
    counts.answers++;
    counts.thumbsUp += thumbsUp;
    counts.thumbsDown += thumbsDown;
    if (hidden.length > 0) counts.hidden++;
    if (withdrawn) counts.withdrawn++;
    if (closedByReporterAfter(answers, issue)) counts.closedByReporter++;
    if (withdrawn || thumbsDown > thumbsUp || hidden.some((each) => each.minimizedReason !== 'resolved')) {
      counts.unwelcome++;
    }
  }
}

/** The part of a comment that `Feedback` needs, if any, so that a repository's comments needn't all stay in memory. */
export function keptForFeedback(comment: PastComment): PastComment | undefined {
  if (comment.byBot) return readMarker(comment.body) && comment;
  return mayBeByMaintainer(comment) ? { ...comment, body: '' } : undefined;
}

/** The lines of `dejabug.yml` that turn off the entries that misfire. */
export function settingsToPaste(rows: readonly EntryFeedback[]): string | undefined {
  // An id comes from a comment, and must not be able to add settings of its own.
  const misfiring = rows.filter(({ id, misfires }) => misfires && /^\w[\w./-]*$/.test(id));
  const why = ({ unwelcome, answers }: EntryFeedback): string =>
    `unwelcome in ${unwelcome} of ${plural(answers, 'issue')}`;
  const remembered = misfiring.filter(({ id }) => id.startsWith('remembered/'));
  const entries = misfiring.filter((row) => !remembered.includes(row));
  const lines = [
    ...(entries.length > 0 ? ['entries:'] : []),
    ...entries.map((row) => `  ${row.id}: false # ${why(row)}`),
    ...remembered.map((row) => `# ${row.id} was ${why(row)}: comment /diagnose forget where it was remembered.`),
  ];
  return lines.length > 0 ? lines.join('\n') : undefined;
}

/** Anyone can paste a marker. Where the source doesn't tell bots from people, only the reporter is ruled out. */
function answersOn({ author, comments = [] }: Aftermath): Answer[] {
  return comments.flatMap((comment) => {
    const mayBeOurs = comment.byBot ?? (author === undefined || comment.author !== author);
    const marker = mayBeOurs ? readMarker(comment.body) : undefined;
    return marker ? [{ ...comment, marker }] : [];
  });
}

function entriesOf({ marker: { entries, former = [] } }: Answer): MarkedEntry[] {
  return [...entries, ...former];
}

/** The bot withdraws a diagnosis that someone hid, and marks it as it would after the removal of a label. */
function isWithdrawnByHiding({ minimized = false, marker }: Answer): boolean {
  return minimized && marker.retracted === 'label';
}

function withdraws({ marker }: Answer, { id, cause, labels }: MarkedEntry, issue: Aftermath): boolean {
  // A comment that a person edited is never changed, so a later one records its withdrawal.
  if (marker.diagnosis?.withdrawn.includes(cause)) return true;
  if (!marker.entries.some((entry) => entry.id === id)) return false;
  return marker.retracted !== undefined || missingLabels(marker, issue).some((label) => hasLabel(labels, label));
}

function lostLabel(marker: Marker, issue: Aftermath): boolean {
  // After `/diagnose wrong` we take the labels off ourselves.
  if (marker.retracted !== undefined) return marker.retracted === 'label';
  return (marker.diagnosis?.withdrawn.length ?? 0) > 0 || missingLabels(marker, issue).length > 0;
}

/** Our labels that the issue no longer has. This finds the removals that the bot missed, which no marker records. */
function missingLabels({ diagnosis }: Marker, { labels }: Aftermath): string[] {
  return labels && diagnosis ? diagnosis.labels.filter((label) => !hasLabel(labels, label)) : [];
}

function closedByReporterAfter(answers: Answer[], issue: Aftermath): boolean {
  const { author, state, closedBy, closedAt = Infinity, comments = [] } = issue;
  if (state === 'open' || closedBy === undefined || closedBy !== author) return false;
  const cameBefore = ({ createdAt = 0 }: PastComment): boolean => createdAt <= closedAt;
  const isReply = (comment: PastComment): boolean =>
    comment.author !== author && mayBeByMaintainer(comment) && !readMarker(comment.body);
  return answers.some(cameBefore) && !comments.filter(cameBefore).some(isReply);
}

function mayBeByMaintainer(comment: PastComment): boolean {
  return !comment.byBot && (comment.association === undefined || isByMaintainer(comment));
}
