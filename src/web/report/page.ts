import type { Finding } from '../../advise/types.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import type { DiagnosisJson } from '../../diagnosis/json.js';
import type { Feedback } from '../../history/feedback.js';
import { isoDate, timelineOf } from '../../history/periods.js';
import type { Tally } from '../../history/tally.js';
import type { PastIssue } from '../../history/types.js';
import { formatCount, formatShare, plural } from '../../support/numbers.js';
import { commentCard } from '../comment-card.js';
import { filteredList } from '../filtered-list.js';
import { type Content, type Html, html } from '../html.js';
import { renderPage } from '../page.js';
import { postLines } from '../post-lines.js';
import { chart, seriesClass } from './chart.js';

/** Of answered issues, and again of the others. A browser is slow with more, and memory would grow without bound. */
const MAX_LISTED = 2000;

/** One self-contained page: the totals, and each issue beside the comment that it would have got. */
export class BacktestPage {
  private readonly cards: Html[] = [];
  private readonly listed = { answered: 0, silent: 0 };

  constructor(
    private readonly source: string,
    private readonly catalogue: Catalogue,
  ) {}

  add(issue: PastIssue, findings: readonly Finding[], { comment, labels }: DiagnosisJson): void {
    const outcome = comment === null ? 'silent' : 'answered';
    if (this.listed[outcome] === MAX_LISTED) return;
    this.listed[outcome]++;
    const kinds = [outcome, ...findings.map(({ cause }) => `cause:${cause}`)];
    const answer = comment === null ? SILENCE : commentCard(comment, labels, this.catalogue);
    const card = html`<article class="issue" data-kinds="${kinds.join(' ')}">
      ${issueHeading(issue, findings)} ${postLines(issue, findings)} ${answer}
    </article>`;
    this.cards.push(card);
  }

  render(tally: Tally, feedback: Feedback): string {
    const causes = tally.causes.ranked().map(([cause]) => cause);
    const timeline = timelineOf(tally);
    const choices = [
      { kind: '', name: 'All issues' },
      { kind: 'answered', name: 'Answered' },
      { kind: 'silent', name: 'Not answered' },
      ...causes.map((cause) => ({ kind: `cause:${cause}`, name: cause })),
    ];
    const main = html`<h1>What it would have said in <em>${this.source}</em></h1>
      <p class="lead">A replay of past issues. Nothing was posted.</p>
      ${figures(tally, feedback)}
      ${
        tally.answered > 0 &&
        html`<div class="overview">
          ${timeline && panel('Causes over time', chart(timeline, causes))}
          ${panel('By cause', ranking(tally.causes.ranked(), causes))}
          ${panel('By entry', ranking(tally.entries.ranked()))}
        </div>`
      }
      <h2>Issues</h2>
      ${
        this.cards.length < tally.issues &&
        html`<p class="lead">
          At most ${formatCount(MAX_LISTED)} answered and as many other issues are listed. The totals count all of them.
        </p>`
      }
      ${filteredList('issues', choices, this.cards)}`;
    return renderPage({ name: 'backtest', title: `${this.source} · dejabug backtest`, main }).text;
  }
}

const SILENCE = html`<p class="silence">No comment</p>`;

function issueHeading({ number, title, url, createdAt }: PastIssue, findings: readonly Finding[]): Html {
  const name = title || 'Untitled';
  const details = [
    number !== undefined && `#${number}`,
    createdAt !== undefined && isoDate(new Date(createdAt)),
    ...findings.map(({ id }) => id),
  ];
  return html`<header>
    <h3>${url ? html`<a href="${url}">${name}</a>` : name}</h3>
    <p>${details.filter(Boolean).join(' · ')}</p>
  </header>`;
}

function figures({ issues, answered, causes }: Tally, feedback: Feedback): Html {
  const really = `of ${plural(feedback.answered, 'real answer')}`;
  return html`<dl class="figures">
    ${figure('Issues read', formatCount(issues))} ${figure('Would be answered', formatCount(answered))}
    ${figure('Share of issues', formatShare(answered, issues))} ${figure('Causes', formatCount(causes.size))}
    ${
      feedback.answered > 0 && [
        figure(`Label removed, ${really}`, formatCount(feedback.unlabelled)),
        figure(`Called wrong, ${really}`, formatCount(feedback.calledWrong)),
      ]
    }
  </dl>`;
}

function figure(name: string, value: string): Html {
  return html`<div>
    <dt>${name}</dt>
    <dd>${value}</dd>
  </div>`;
}

function panel(heading: string, content: Content): Html {
  return html`<section class="panel">
    <h2>${heading}</h2>
    ${content}
  </section>`;
}

/** With `causes`, the bars take the chart's colours and serve as its legend. */
function ranking(counts: readonly [string, number][], causes?: readonly string[]): Html {
  const most = counts[0]?.[1];
  const rows = counts.map(
    ([name, count]) =>
      html`<li class="${causes && seriesClass(name, causes)}">
        <span>${name}</span>
        <svg viewBox="0 0 ${most} 1" preserveAspectRatio="none" aria-hidden="true">
          <rect width="${count}" height="1" />
        </svg>
        <b>${formatCount(count)}</b>
      </li>`,
  );
  return html`<ol class="ranking" tabindex="0">
    ${rows}
  </ol>`;
}
