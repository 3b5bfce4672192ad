// Our comments on an issue. A plan edits this list until it is what should be there, and then takes the difference.

import type { Comment, Self, Write } from '../types.js';
import { type DiagnosisState, hasLaterMarker, type Marker, readMarked, readMarker, writeMarked } from './marker.js';

export const ACTION_LOGIN = 'github-actions[bot]';

export interface Statement {
  marker: Marker;
  text: string;
  /** How it stands on GitHub. Absent until it is posted. */
  posted?: { id: number; marker: Marker; text: string; updatedAt: number };
  /** A person edited it, so it is theirs: changes to it are never sent. */
  theirs?: boolean;
}

export interface DiagnosisComment extends Statement {
  marker: Marker & { diagnosis: DiagnosisState };
}

export class Statements {
  readonly all: Statement[] = [];
  /** The thread belongs to the other of the App and the Action, or to a later release. */
  readonly spokenFor: boolean;
  readonly #duplicates: number[] = [];

  constructor(comments: readonly Comment[], self: Self) {
    const voices = comments.filter((comment) => isVoice(comment, self));
    const subjects = new Set<string>();
    for (const { id, author, body, updatedAt } of voices) {
      const read = readMarked(body);
      if (!read) continue;
      const { marker, text, edited } = read;
      const repeats = subjects.has(subjectOf(marker));
      subjects.add(subjectOf(marker));
      if (author.login !== self.login) continue;
      if (repeats && !edited) this.#duplicates.push(id);
      else this.all.push({ marker, text, theirs: edited, posted: { id, marker, text, updatedAt } });
    }
    const first = voices.find(({ body }) => readMarker(body));
    this.spokenFor =
      (first !== undefined && first.author.login !== self.login) || voices.some(({ body }) => hasLaterMarker(body));
  }

  /** The one comment that is kept up to date, and that owns the labels. */
  get diagnosis(): DiagnosisComment | undefined {
    return this.all.findLast((statement): statement is DiagnosisComment => statement.marker.diagnosis !== undefined);
  }

  answer(commandId: number): boolean {
    return this.all.some(({ marker }) => marker.answers === commandId || marker.retracted === commandId);
  }

  /** Edits come before new comments: a reply shows that its command is done, so it must be the last of its effects. */
  writes(): Write[] {
    const writes: Write[] = this.#duplicates.map((id) => ({ kind: 'delete-comment', id }));
    for (const statement of this.all.filter(isChanged)) {
      const body = writeMarked(statement.marker, statement.text);
      const id = statement.posted?.id;
      writes.push(id === undefined ? { kind: 'create-comment', body } : { kind: 'update-comment', id, body });
    }
    return writes;
  }
}

export function isChanged({ marker, text, posted, theirs }: Statement): boolean {
  return !theirs && (!posted || writeMarked(marker, text) !== writeMarked(posted.marker, posted.text));
}

/** The App knows the Action's login. The Action can't know the App's, so it heeds any bot's marker. */
function isVoice({ author }: Comment, self: Self): boolean {
  return author.login === self.login || (self.kind === 'app' ? author.login === ACTION_LOGIN : author.bot);
}

function subjectOf({ answers, diagnosis }: Marker): string {
  return answers === 'issue' ? `round ${diagnosis?.round}` : `command ${answers}`;
}
