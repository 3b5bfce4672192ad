import { type FindingWriter, findingOf, findingWriter, generalAdvice } from '../advise/finding.js';
import { type ProjectPolicy, projectRequest } from '../advise/project/policy.js';
import { helpfulQuestions, questionsNamed } from '../advise/questions.js';
import type { Diagnosis, Finding, InstallPolicy, WeighedFinding } from '../advise/types.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import type { Entry } from '../catalogue/types.js';
import { withPackage } from '../catalogue/vocabulary.js';
import { judge, type Judged, placeCandidates, type WorkaroundCount } from '../decide/judge.js';
import { WEIGHTS } from '../decide/model.js';
import type { Tracker } from '../decide/tracker.js';
import { MAX_FINDINGS, select, type Selection, type Verdict } from '../decide/select.js';
import { Sources } from '../read/attachments/sources.js';
import type { PostWithFiles } from '../read/attachments/types.js';
import { readReport } from '../read/report.js';
import { type Candidate, findCandidates } from '../rules/candidates.js';
import { Scope } from '../rules/scope.js';
import { distinctBy } from '../support/distinct.js';

export interface DiagnosisOptions {
  /** Entries for which this is false are neither findings nor hints, and explain nothing. */
  enabled?: (entry: Entry) => boolean;
  /** Entry ids and causes that a maintainer chose. Each gives a finding, first, whether or not anything matched. */
  chosen?: readonly string[];
  policy?: InstallPolicy;
  /** The confidence from which a candidate is a finding. */
  threshold?: number;
  /** Whose tracker the posts are on. */
  tracker?: Tracker;
  /** What that project asks of bug reports. Its package is the tracker's, or else is named like the repository. */
  project?: ProjectPolicy;
  /** Nobody will ask for an answer, so a post without findings needs no `questions`. */
  unasked?: boolean;
}

/** Diagnoses one person's posts, which together describe one machine. */
export function diagnosePosts(
  posts: readonly PostWithFiles[],
  catalogue: Catalogue,
  options: DiagnosisOptions = {},
): Diagnosis {
  const { enabled = () => true, chosen = [], policy, threshold = WEIGHTS.threshold, tracker = {}, project } = options;
  const ownName = tracker.package ?? (project && tracker.repository?.split('/').at(-1));
  const vocabulary = ownName ? withPackage(catalogue.vocabulary, ownName) : catalogue.vocabulary;
  const sources = new Sources(posts);
  const report = readReport(sources.texts, vocabulary);
  const scope = Scope.of(report, catalogue);
  const candidates = findCandidates(report, scope, enabled);
  const findingFor = findingWriter(scope, policy);
  const placed = placeCandidates(candidates, scope, tracker, workaroundCount(findingFor));
  const { findings, hints, verdicts } =
    placed.length + chosen.length === 0
      ? { findings: [], hints: [], verdicts: () => [] }
      : answerTo(select(judge(placed), threshold, catalogue), findingFor, chosen, scope, policy);

  const wanted = findings.length === 0 && !options.unasked ? helpfulQuestions(scope, enabled) : [];
  const asked = [...wanted, ...findings.flatMap((finding) => finding.missing)];
  const { own } = vocabulary.packages;
  return {
    report,
    sources,
    request: project && own ? projectRequest({ report, sources }, own, project) : undefined,
    findings,
    hints,
    questions: questionsNamed(asked, scope),
    verdicts: () => [...verdicts(), ...objectionsTo(candidates)],
  };
}

function answerTo(
  selection: Selection,
  findingFor: FindingWriter,
  chosen: readonly string[],
  scope: Scope,
  policy?: InstallPolicy,
): Pick<Diagnosis, 'findings' | 'hints' | 'verdicts'> {
  const write = (judged: Judged): WeighedFinding => ({
    ...findingFor(judged),
    confidence: judged.confidence,
  });
  const picked = chosen
    .flatMap((name) => chosenFinding(name, selection, scope, policy) ?? [])
    .map((finding) => ({ ...finding, confidence: 1 }));
  // A maintainer's choice is the explanation that a symptom was waiting for.
  const found = selection.findings.map(write).filter((finding) => picked.length === 0 || !finding.symptom);
  const findings = onePerCause([...picked, ...found]).slice(0, MAX_FINDINGS);
  const hints = onePerCause([...findings, ...selection.hints.map(write)]).slice(findings.length);
  return { findings, hints, verdicts: selection.verdicts };
}

export function workaroundCount(findingFor: FindingWriter): WorkaroundCount {
  return (candidate) => {
    const { workarounds, tried } = findingFor(candidate);
    return { tried, left: workarounds.length };
  };
}

function chosenFinding(name: string, selection: Selection, scope: Scope, policy?: InstallPolicy): Finding | undefined {
  const { findings, hints, viable } = selection;
  const candidate = [...findings, ...hints, ...viable].find(({ entry }) => entry.id === name || entry.cause === name);
  if (candidate) return findingOf(candidate, scope, policy);
  const entry = scope.catalogue.entry(name);
  return entry ? findingOf({ entry, occurrences: [], matches: [] }, scope, policy) : generalAdvice(name, scope, policy);
}

function objectionsTo(candidates: readonly Candidate[]): Verdict[] {
  return candidates.flatMap(({ entry, objection }) =>
    objection ? { id: entry.id, outcome: 'dropped', reason: objection() } : [],
  );
}

function onePerCause(findings: WeighedFinding[]): WeighedFinding[] {
  return distinctBy(findings, ({ cause }) => cause);
}
