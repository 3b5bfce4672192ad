// One issue of the report, beside the comment that it would have got.
import type { Diagnosis, Finding } from '../../advise/types.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import type { DiagnosisJson } from '../../diagnosis/json.js';
import { type EntryFeedback, FEEDBACK_COLUMNS } from '../../history/feedback.js';
import { isoDate } from '../../history/periods.js';
import type { PastIssue } from '../../history/types.js';
import type { RelatedIssue } from '../../memory/types.js';
import { pack, unpack } from '../../support/packing.js';
import { commentCard } from '../comment-card.js';
import { type Content, Html, html } from '../html.js';
import { postLines, shownText } from '../post-lines.js';
import { linksOf } from './related.js';
import { positionOf } from './threshold.js';

/** What a replay makes of an issue at one threshold. */
export interface Diagnosed {
  diagnosis: Diagnosis;
  json: DiagnosisJson;
}

export interface CardContent {
  issue: PastIssue;
  replay: Diagnosed;
  /** The highest threshold at which it gets a comment. */
  confidence?: number;
  /** If it gets no comment, the replay at that threshold. */
  lowered?: Diagnosed;
  /** How people took the answers that it really got. */
  realAnswers: readonly EntryFeedback[];
}

/** An issue's links are known only once all issues have been read, so its card is finished then. */
export type Card = (related: readonly RelatedIssue[]) => Html;

/** All that is kept of an issue until then. */
interface Parts {
  outcome: 'answered' | 'silent';
  kinds: string[];
  thresholdAttributes: Html;
  /** Markup holds hundreds of small strings and the post that they were cut from. Thousands of cards wait, so it is packed. */
  post: Uint8Array;
  comment: Uint8Array | false;
  confidence?: number;
  realAnswers: Html[];
}

export function issueCard(
  { issue, replay, confidence, lowered, realAnswers }: CardContent,
  catalogue: Catalogue,
): Card {
  const { diagnosis, json } = lowered ?? replay;
  return cardOf({
    outcome: replay.json.comment === null ? 'silent' : 'answered',
    kinds: [...kindsOf(replay.diagnosis.findings), ...realAnswers.map(({ id }) => `entry:${id}`)],
    thresholdAttributes: html`${confidence !== undefined && html`data-confidence="${positionOf(confidence)}"`}
    ${lowered && html`data-kinds-if-lowered="${kindsOf(diagnosis.findings).join(' ')}"`}`,
    post: pack(html`${heading(issue, diagnosis)} ${postLines(issue, diagnosis.findings)}`.markup),
    comment: json.comment !== null && pack(commentCard({ text: json.comment, labels: json.labels }, catalogue).markup),
    confidence,
    realAnswers: realAnswers.map(realAnswer),
  });
}

function cardOf(parts: Parts): Card {
  return (related) => {
    const { outcome, kinds, thresholdAttributes, post, realAnswers } = parts;
    const isLinked = related.length > 0;
    return html`<article
      class="issue"
      data-outcome="${outcome}"
      data-kinds="${[...kinds, ...(isLinked ? ['linked'] : [])].join(' ')}"
      ${thresholdAttributes}
    >
      ${new Html(unpack(post))}
      <div class="answer">${[answer(parts, isLinked), isLinked && linksOf(related), realAnswers]}</div>
    </article>`;
  };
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
function answer({ outcome, comment, confidence }: Parts, isLinked: boolean): Content {
  if (outcome === 'answered') return comment && new Html(unpack(comment));
  const silence = isLinked ? 'No answer' : 'No comment';
  if (!comment) return html`<p class="silence">${silence}</p>`;
  return html`<p class="silence">${silence}. It would get one at a threshold of ${confidence?.toFixed(2)}.</p>
    <div class="if-lowered">${new Html(unpack(comment))}</div>`;
}

function realAnswer(row: EntryFeedback): Html {
  const signs = FEEDBACK_COLUMNS.filter(({ key }) => key !== 'answers' && row[key] > 0).map(
    ({ key, heading: name }) => html`<span class="tag">${name} ${key.startsWith('thumbs') && row[key]}</span> `,
  );
  return html`<p class="aside">Really answered with ${row.id}. ${signs}</p>`;
}
