// Our comments on an issue. A plan edits this list until it is what should be there, and then takes the difference.

import type { Comment, Self, Write } from '../types.js';
import { type DiagnosisState, hasLaterMarker, type Marker, readMarked, readMarker, writeMarked } from './marker.js';

export const ACTION_LOGIN = 'github-actions[bot]';

export interface OwnComment {
  marker: Marker;
  text: string;
  /** How it stands on GitHub. Absent until it is posted. */
  posted?: { id: number; marker: Marker; text: string; updatedAt: number };
  /** A person edited it, so we leave it alone: changes to it are never sent. */
  editedByPerson?: boolean;
  hidden?: boolean;
}

export interface DiagnosisComment extends OwnComment {
  marker: Marker & { diagnosis: DiagnosisState };
}

export class OwnComments {
  readonly all: OwnComment[] = [];
  /** Another dejabug has this thread: the App if we are the Action, the Action if we are the App, or a later release. */
  readonly answeredByAnother: boolean;
  readonly #duplicates: number[] = [];

  constructor(comments: readonly Comment[], self: Self) {
    const candidates = comments.filter((comment) => mayBeDejabug(comment, self));
    const subjects = new Set<string>();
    for (const { id, author, body, updatedAt, hidden } of candidates) {
      const read = readMarked(body);
      if (!read) continue;
      const { marker, text, edited } = read;
      const repeats = subjects.has(subjectOf(marker));
      subjects.add(subjectOf(marker));
      if (author.login !== self.login) continue;
      if (repeats && !edited) this.#duplicates.push(id);
      else this.all.push({ marker, text, editedByPerson: edited, hidden, posted: { id, marker, text, updatedAt } });
    }
    const first = candidates.find(({ body }) => readMarker(body));
    this.answeredByAnother =
      (first !== undefined && first.author.login !== self.login) || candidates.some(({ body }) => hasLaterMarker(body));
  }

  /** The one comment that is kept up to date, and that owns the labels. */
  get diagnosisComment(): DiagnosisComment | undefined {
    return this.all.findLast((comment): comment is DiagnosisComment => comment.marker.diagnosis !== undefined);
  }

  /** Those that name a finding and have not been withdrawn. */
  get withFindings(): OwnComment[] {
    return this.all.filter(({ marker }) => marker.entries.length > 0 && !marker.retracted);
  }

  hasAnswered(commandId: number): boolean {
    return this.all.some(({ marker }) => marker.answers === commandId || marker.retracted === commandId);
  }

  /** Edits come before new comments: a reply shows that its command is done, so it must be the last of its effects. */
  writes(): Write[] {
    const writes: Write[] = this.#duplicates.map((id) => ({ kind: 'delete-comment', id }));
    for (const comment of this.all.filter(isChanged)) {
      const body = writeMarked(comment.marker, comment.text);
      const id = comment.posted?.id;
      writes.push(id === undefined ? { kind: 'create-comment', body } : { kind: 'update-comment', id, body });
    }
    return [...writes, ...this.#replaced().map((id): Write => ({ kind: 'delete-comment', id }))];
  }

  /** An answer comes as a new comment, because edits notify nobody. It takes the place of one that had only links. */
  #replaced(): number[] {
    if (!this.diagnosisComment?.marker.entries.length) return [];
    return this.all.flatMap((comment) =>
      hasOnlyLinks(comment) && !comment.editedByPerson && !comment.hidden ? (comment.posted?.id ?? []) : [],
    );
  }
}

/** An unasked comment with earlier reports, and no finding. */
export function hasOnlyLinks({ marker: { answers, entries, related, retracted } }: OwnComment): boolean {
  return answers === 'issue' && entries.length === 0 && related !== undefined && !retracted;
}

export function isChanged({ marker, text, posted, editedByPerson }: OwnComment): boolean {
  return !editedByPerson && (!posted || writeMarked(marker, text) !== writeMarked(posted.marker, posted.text));
}

/** The App knows the Action's login. The Action can't know the App's, so it heeds any bot's marker. */
function mayBeDejabug({ author }: Comment, self: Self): boolean {
  return author.login === self.login || (self.kind === 'app' ? author.login === ACTION_LOGIN : author.bot);
}

function subjectOf({ answers, diagnosis, notice }: Marker): string {
  if (notice !== undefined) return notice;
  return answers === 'issue' ? `round ${diagnosis?.round}` : `command ${answers}`;
}
