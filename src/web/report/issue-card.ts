// One issue of the report, beside the comment that it would have got.
import type { Diagnosis, Finding } from '../../advise/types.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import type { DiagnosisJson } from '../../diagnosis/json.js';
import { type EntryFeedback, FEEDBACK_COLUMNS } from '../../history/feedback.js';
import { isoDate } from '../../history/periods.js';
import type { PastIssue } from '../../history/types.js';
import { commentCard } from '../comment-card.js';
import { type Content, type Html, html } from '../html.js';
import { postLines, shownText } from '../post-lines.js';
import { positionOf } from './threshold.js';

/** What a replay makes of an issue at one threshold. */
export interface Replay {
  diagnosis: Diagnosis;
  json: DiagnosisJson;
}

export interface ListedIssue {
  issue: PastIssue;
  replay: Replay;
  /** The highest threshold at which it gets a comment. */
  confidence?: number;
  /** If it gets no comment, the replay at that threshold. */
  lowered?: Replay;
  /** How people took the answers that it really got. */
  realAnswers: readonly EntryFeedback[];
}

export function issueCard(listed: ListedIssue, catalogue: Catalogue): Html {
  const { issue, replay, confidence, lowered, realAnswers } = listed;
  const { findings } = (lowered ?? replay).diagnosis;
  const kinds = [...kindsOf(replay.diagnosis.findings), ...realAnswers.map(({ id }) => `entry:${id}`)];
  // What stands beside the post, from top to bottom.
  const beside = [answer(listed, catalogue), realAnswers.map(realAnswer)];
  return html`<article
    class="issue"
    data-outcome="${replay.json.comment === null ? 'silent' : 'answered'}"
    data-kinds="${kinds.join(' ')}"
    ${confidence !== undefined && html`data-confidence="${positionOf(confidence)}"`}
    ${lowered && html`data-kinds-if-lowered="${kindsOf(findings).join(' ')}"`}
  >
    ${heading(issue, (lowered ?? replay).diagnosis)} ${postLines(issue, findings)}
    <div class="answer">${beside}</div>
  </article>`;
}

function kindsOf(findings: readonly Finding[]): string[] {
  return findings.flatMap(({ cause, id }) => [`cause:${cause}`, `entry:${id}`]);
}

function heading({ number, title, url, createdAt }: PastIssue, { findings }: Diagnosis): Html {
  const name = shownText(title) || 'Untitled';
  const details = [
    number !== undefined && `#${number}`,
    createdAt !== undefined && isoDate(new Date(createdAt)),
    ...findings.map(({ id, confidence }) => `${id} (confidence ${confidence.toFixed(2)})`),
  ];
  return html`<header>
    <h3>${url ? html`<a href="${url}" target="_blank">${name}</a>` : name}</h3>
    <p>${details.filter(Boolean).join(' · ')}</p>
  </header>`;
}

/** A comment that needs a lower threshold is in the page too. The style sheet shows it once the slider gets there. */
function answer({ replay, lowered, confidence }: ListedIssue, catalogue: Catalogue): Content {
  const card = ({ json: { comment, labels } }: Replay): Content =>
    comment !== null && commentCard({ text: comment, labels }, catalogue);
  if (replay.json.comment !== null) return card(replay);
  if (!lowered) return html`<p class="silence">No comment</p>`;
  return html`<p class="silence">No comment. It would get one at a threshold of ${confidence?.toFixed(2)}.</p>
    <div class="if-lowered">${card(lowered)}</div>`;
}

function realAnswer(row: EntryFeedback): Html {
  const signs = FEEDBACK_COLUMNS.filter(({ key }) => key !== 'answers' && row[key] > 0).map(
    ({ key, heading: name }) => html`<span class="tag">${name} ${key.startsWith('thumbs') && row[key]}</span> `,
  );
  return html`<p class="aside">Really answered with ${row.id}. ${signs}</p>`;
}
