// The playground's two answers: a diagnosis, and a drafted entry.
import { renderAnswer } from '../../advise/comment/render.js';
import type { Verdict } from '../../decide/select.js';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { extendCatalogue } from '../../catalogue/load/extend.js';
import type { Problem } from '../../catalogue/types.js';
import { checkCatalogue } from '../../diagnosis/check-examples.js';
import { diagnosePosts } from '../../diagnosis/diagnose.js';
import { draftFromPosts } from '../../diagnosis/draft.js';
import { toJson } from '../../diagnosis/json.js';
import type { VersionFact } from '../../read/environment/types.js';
import { commentCard } from '../comment-card.js';
import { type Content, type Html, html } from '../html.js';
import { postLines } from '../post-lines.js';
import type { Reply, Trial } from './api.js';

/** A `pip list` can have hundreds. */
const MAX_VERSIONS = 60;

export function diagnoseTrial({ entry, ...post }: Trial, base: Catalogue): Reply {
  const files = [{ path: 'entry.yml', text: entry }];
  const hasEntry = entry.trim() !== '';
  const catalogue = hasEntry ? extendCatalogue(base, files).catalogue : base;
  const diagnosis = diagnosePosts([post], catalogue);
  const { comment, labels } = toJson(diagnosis);
  const shown = comment === null ? diagnosis.hints : diagnosis.findings;
  const result = [
    hasEntry && entryCheck(checkCatalogue(base, files)),
    commentCard(comment ?? renderAnswer(diagnosis), labels, catalogue),
    section('Versions read', versionList(diagnosis.report.environment.versions)),
    section('Lines matched', shown.length > 0 ? postLines(post, shown) : undefined),
    section('Entries considered', verdictList(diagnosis.verdicts())),
  ];
  const status =
    comment === null
      ? 'A new issue would get no comment. This is the answer to /diagnose.'
      : 'A new issue would get this comment.';
  return { status, html: html`${result}`.markup };
}

export function draftTrial({ title, body }: Trial, catalogue: Catalogue): Reply {
  const draft = draftFromPosts([{ title, body }], catalogue);
  if (!draft) return { status: 'Nothing to draft: the report shows no error that the catalogue lacks.' };
  return { status: 'Drafted. Fill in the cause and the workaround.', yaml: draft.yaml };
}

function section(heading: string, content: Html | undefined): Content {
  return (
    content &&
    html`<section>
      <h2>${heading}</h2>
      ${content}
    </section>`
  );
}

function entryCheck(problems: readonly Problem[]): Html {
  if (problems.length === 0) return html`<p class="check passed">Your entry passes the check.</p>`;
  return html`<div class="check">
    Your entry does not pass the check yet.
    <ul>
      ${problems.map(({ line, message }) => html`<li>Line ${line}: ${message}</li>`)}
    </ul>
  </div>`;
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

function verdictList(verdicts: readonly Verdict[]): Html | undefined {
  if (verdicts.length === 0) return undefined;
  const takenFirst = verdicts.toSorted((a, b) => Number(a.outcome === 'dropped') - Number(b.outcome === 'dropped'));
  const items = takenFirst.map(
    ({ id, outcome, reason }) => html`<li><span class="tag">${outcome}</span> <code>${id}</code> ${reason}</li>`,
  );
  return html`<ul class="verdicts">
    ${items}
  </ul>`;
}
