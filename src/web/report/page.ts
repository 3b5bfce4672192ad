import type { Catalogue } from '../../catalogue/catalogue.js';
import { WEIGHTS } from '../../decide/model.js';
import { Feedback } from '../../history/feedback.js';
import { timelineOf } from '../../history/periods.js';
import { keyOf } from '../../history/related.js';
import type { Tally } from '../../history/tally.js';
import type { PastIssue } from '../../history/types.js';
import type { Counter } from '../../support/counter.js';
import { formatCount, formatShare, plural } from '../../support/numbers.js';
import { type Choice, filteredList } from '../filtered-list.js';
import { type Content, Html, html } from '../html.js';
import { renderPage } from '../page.js';
import { chart } from './chart.js';
import { type Card, issueCard, type Diagnosed } from './issue-card.js';
import { feedbackTable, ranking } from './rankings.js';
import { relatedPanel } from './related.js';
import { highestConfidence, ThresholdControl } from './threshold.js';

/** The most issues listed from each group. A browser is slow with more, and memory would grow without bound. */
const MAX_LISTED = 2000;
const PLACE_OF_CARDS = '<!-- cards -->';

/** `borderline` issues are those that a lower threshold would answer, or that were really answered. */
type Group = 'answered' | 'borderline' | 'silent';

const OUTCOMES: Choice[] = [
  { kind: '', name: 'All issues' },
  { kind: 'answered', name: 'Answered' },
  { kind: 'silent', name: 'Not answered' },
  { kind: 'changed', name: 'Changed by the threshold' },
];
const LINKED: Choice = { kind: 'linked', name: 'Linked to earlier reports' };

/** One self-contained page: the totals, and each issue beside the comment that it would have got. */
export class BacktestPage {
  private readonly cards: { key?: string; card: Card }[] = [];
  private readonly listed: Record<Group, number> = { answered: 0, borderline: 0, silent: 0 };
  /** The entries and causes of the listed issues, which the list can be filtered by. */
  private readonly entries = new Set<string>();
  private readonly causes = new Set<string>();
  private readonly control: ThresholdControl;

  constructor(
    private readonly source: string,
    private readonly catalogue: Catalogue,
    threshold = WEIGHTS.threshold,
  ) {
    this.control = new ThresholdControl(threshold);
  }

  /** `replayAt` diagnoses the same issue with another threshold. */
  add(issue: PastIssue, replay: Diagnosed, replayAt: (threshold: number) => Diagnosed): void {
    const confidence = highestConfidence(replay.diagnosis);
    if (confidence !== undefined) this.control.add(confidence);
    const feedback = new Feedback();
    feedback.add(issue);
    const realAnswers = feedback.rows();

    const isAnswered = replay.json.comment !== null;
    const isBorderline = confidence !== undefined || realAnswers.length > 0;
    const group = isAnswered ? 'answered' : isBorderline ? 'borderline' : 'silent';
    if (this.listed[group] === MAX_LISTED) return;
    this.listed[group]++;

    const lowered = isAnswered || confidence === undefined ? undefined : replayAt(confidence);
    const { findings } = (lowered ?? replay).diagnosis;
    for (const { id } of [...findings, ...realAnswers]) this.entries.add(id);
    for (const { cause } of findings) this.causes.add(cause);
    const card = issueCard({ issue, replay, confidence, lowered, realAnswers }, this.catalogue);
    this.cards.push({ key: keyOf(issue), card });
  }

  /** In pieces, since the whole text would be the largest thing in memory. */
  *render(tally: Tally, feedback: Feedback): Generator<string> {
    const [before = '', after = ''] = this.frame(tally, feedback).split(PLACE_OF_CARDS);
    yield before;
    for (const { key, card } of this.cards) yield card(tally.linked.get(key)?.related ?? []).markup;
    yield after;
  }

  private frame(tally: Tally, feedback: Feedback): string {
    const main = html`<h1>What it would have said in <em>${this.source}</em></h1>
      <p class="lead">A replay of past issues. Nothing was posted.</p>
      ${figures(tally, feedback)}
      <div class="overview">
        ${tally.answered > 0 && overview(tally)}
        ${tally.linked.size > 0 && panel('Related issues', relatedPanel([...tally.linked.values()]))}
        ${feedback.answered > 0 && panel('Did it help?', feedbackTable(feedback, this.entries))}
      </div>
      <h2>Issues</h2>
      ${
        this.cards.length < tally.issues &&
        html`<p class="lead">
          ${formatCount(this.cards.length)} of the ${plural(tally.issues, 'issue')} are listed. The totals count all of
          them.
        </p>`
      }
      ${this.control.render()} ${this.list(tally)}`;
    return renderPage({ name: 'backtest', title: `${this.source} · dejabug backtest`, main }).text;
  }

  private list(tally: Tally): Html {
    // A ranking's row needs its choice even if none of its issues is listed.
    const choices = (kind: string, listed: Set<string>, ranked: Counter<string>): Choice[] =>
      [...new Set([...listed, ...ranked.ranked().map(([name]) => name)])]
        .sort()
        .map((name) => ({ kind: `${kind}:${name}`, name }));
    return filteredList({
      noun: 'issues',
      placeholder: 'Search issues',
      choices: {
        '': tally.linked.size > 0 ? [...OUTCOMES, LINKED] : OUTCOMES,
        Causes: choices('cause', this.causes, tally.causes),
        Entries: choices('entry', this.entries, tally.entries),
      },
      items: [new Html(PLACE_OF_CARDS)],
      whenEmpty: 'No listed issue fits this filter.',
    });
  }
}

function overview(tally: Tally): Content {
  const causes = tally.causes.ranked();
  const timeline = timelineOf(tally);
  const names = causes.map(([cause]) => cause);
  return [
    timeline && panel('Causes over time', chart(timeline, names)),
    panel('By cause', ranking('cause', causes)),
    panel('By entry', ranking('entry', tally.entries.ranked())),
  ];
}

function figures({ issues, answered, causes, linked }: Tally, feedback: Feedback): Html {
  const really = `of ${plural(feedback.answered, 'real answer')}`;
  return html`<dl class="figures">
    ${figure('Issues read', formatCount(issues))} ${figure('Would be answered', formatCount(answered))}
    ${figure('Share of issues', formatShare(answered, issues))} ${figure('Causes', formatCount(causes.size))}
    ${linked.size > 0 && figure('Would get links', formatCount(linked.size))}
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
