// The playground's two answers: a diagnosis, and a drafted entry.
import { renderAnswer } from '../../advise/comment/render.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { extendCatalogue } from '../../catalogue/load/extend.js';
import type { Tracker } from '../../decide/tracker.js';
import { checkCatalogue } from '../../diagnosis/check-examples.js';
import { diagnosePosts } from '../../diagnosis/diagnose.js';
import { draftFromPosts } from '../../diagnosis/draft.js';
import { toJson } from '../../diagnosis/json.js';
import type { VersionFact } from '../../read/environment/types.js';
import { LimitError } from '../../support/limit-error.js';
import { commentCard } from '../comment-card.js';
import { type Content, type Html, html } from '../html.js';
import { postLines } from '../post-lines.js';
import type { EntryProblem, Reply, Trial } from './api.js';
import { verdictList } from './verdicts.js';

/** A `pip list` can have hundreds. */
const MAX_VERSIONS = 60;

export function diagnoseTrial(trial: Trial, base: Catalogue): Reply {
  const { title, body, entry } = trial;
  const files = [{ path: 'entry.yml', text: entry }];
  const hasEntry = entry.trim() !== '';
  const check = hasEntry ? entryCheck(checkCatalogue(base, files)) : undefined;
  if (`${title}${body}`.trim() === '') return { status: '', check };

  try {
    return { ...diagnosisOf(trial, hasEntry ? extendCatalogue(base, files).catalogue : base), check };
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return { status: `There is no diagnosis, because ${error.message}.`, check };
  }
}

function diagnosisOf(trial: Trial, catalogue: Catalogue): Reply {
  const { title, body } = trial;
  const diagnosis = diagnosePosts([{ title, body }], catalogue, { tracker: trackerOf(trial) });
  const { comment, labels } = toJson(diagnosis);
  const shown = comment === null ? diagnosis.hints : diagnosis.findings;
  const result = [
    comment === null
      ? commentCard(
          { text: renderAnswer(diagnosis), labels: [] },
          catalogue,
          'would answer only if asked, with /diagnose',
        )
      : commentCard({ text: comment, labels }, catalogue),
    section('Entries considered', verdictList(diagnosis.verdicts(), catalogue)),
    section('Versions read', versionList(diagnosis.report.environment.versions)),
    section('Lines matched', shown.length > 0 && postLines({ title, body }, shown)),
  ];
  const status = comment === null ? 'A new issue would get no comment.' : 'A new issue would get this comment.';
  return { status, html: html`${result}`.markup };
}

export function draftTrial({ title, body }: Trial, catalogue: Catalogue): Reply {
  const draft = draftFromPosts([{ title, body }], catalogue);
  if (draft) return { status: 'Drafted. Fill in the cause and the workaround.', yaml: draft.yaml };
  return {
    status: 'Nothing to draft: the report shows no error that the catalogue lacks. Start a blank entry instead.',
  };
}

/** People paste a link to the repository, or to the issue, as readily as they type its name. */
function trackerOf(trial: Trial): Tracker {
  const path = trial.repository.trim().replace(/^(?:https?:\/\/[^/]+|(?:www\.)?github\.com)\//i, '');
  const repository = path.split('/').filter(Boolean).slice(0, 2).join('/');
  return { repository: repository.replace(/\.git$/, '') || undefined, package: trial.package.trim() || undefined };
}

function section(heading: string, content: Content): Content {
  return (
    content &&
    html`<section>
      <h2>${heading}</h2>
      ${content}
    </section>`
  );
}

function entryCheck(problems: EntryProblem[]): Reply['check'] {
  const items = problems.toSorted((a, b) => a.line - b.line).map(problemItem);
  const summary =
    problems.length === 0
      ? html`<p class="check passed">Your entry passes the check.</p>`
      : html`<div class="check">
          Your entry does not pass the check yet.
          <ul>
            ${items}
          </ul>
        </div>`;
  return { html: summary.markup, problems };
}

/** A long message, such as the one that lists the causes, is easier to read with each sentence on its own line. */
function problemItem({ line, message }: EntryProblem): Html {
  const [first, ...rest] = message.split(/(?<=\.) (?=[A-Z])/);
  return html`<li>
    <button type="button" class="link" data-go-to-line="${line}">Line ${line}</button>: ${first}
    ${rest.map((sentence) => html`<p>${sentence}</p>`)}
  </li>`;
}

function versionList(versions: readonly VersionFact[]): Html | undefined {
  const distinct = [...new Map(versions.map((fact) => [`${fact.name} ${fact.version} ${fact.role}`, fact])).values()];
  if (distinct.length === 0) return undefined;
  const items = distinct
    .slice(0, MAX_VERSIONS)
    .map(
      ({ name, version, role, line }) =>
        html`<li title="Line ${line}">
          ${name} <b>${version}</b> ${role !== 'installed' && html`<small>${role}</small>`}
        </li>`,
    );
  return html`<ul class="versions">
    ${items} ${distinct.length > MAX_VERSIONS && html`<li>and ${distinct.length - MAX_VERSIONS} more</li>`}
  </ul>`;
}
