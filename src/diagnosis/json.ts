// The diagnosis as programs get it, from the library and from `--json`. Its fields are a promise: add, never remove.

import { labelsFor } from '../advise/comment/labels.js';
import { renderUnasked } from '../advise/comment/render.js';
import type { Diagnosis, WeighedFinding } from '../advise/types.js';
import { builtInCatalogue } from '../catalogue/built-in.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import type { RelatedIssue } from '../memory/types.js';
import type { Place, Sources } from '../read/attachments/sources.js';
import type { Role, Source } from '../read/environment/types.js';
import { MAX_REPORT_BYTES } from '../read/text/read.js';
import { diagnosePosts, type DiagnosisOptions } from './diagnose.js';

export interface DiagnosedVersion extends Place {
  /** A normalised package name, or `python`, `nvidia-driver`, `driver-cuda`, `nvcc` and the like. */
  name: string;
  /** Without its local suffix, which is in `build`. */
  version: string;
  role: Role;
  source: Source;
  build?: string;
}

export interface DiagnosedFinding {
  id: string;
  cause: string;
  /** From 0 to 1: how likely it is that an unasked comment would be welcome. */
  confidence: number;
  /** Markdown. */
  title: string;
  evidence: (Place & { text: string })[];
  workarounds: { text: string; run?: string }[];
  sources: string[];
}

export interface DiagnosisJson {
  versions: DiagnosedVersion[];
  /** What would be posted unasked, best first. */
  findings: DiagnosedFinding[];
  /** Weaker; posted only on request. */
  hints: DiagnosedFinding[];
  /** Up to three earlier issues that would be linked unasked, best first. Empty unless the issue is on a tracker. */
  related: RelatedIssue[];
  /** The facts that the comment asks for. */
  missing: string[];
  labels: string[];
  /** What would be posted unasked, as Markdown, or null if that is nothing. */
  comment: string | null;
}

/** An issue as GitHub gives it, or the text of a report. */
export type Issue = string | { title?: string | null; body?: string | null };

/** Throws a RangeError if the report is larger than 10 MB. */
export function diagnose(issue: Issue, options: { catalogue?: Catalogue } & DiagnosisOptions = {}): DiagnosisJson {
  const { title, body } = typeof issue === 'string' ? { title: '', body: issue } : issue;
  const post = { title: title ?? '', body: body ?? '' };
  if (typeof post.title !== 'string' || typeof post.body !== 'string')
    throw new TypeError('the title and the body must be text');
  if (Math.max(post.title.length, post.body.length) > MAX_REPORT_BYTES)
    throw new RangeError('the report is larger than 10 MB');
  return toJson(diagnosePosts([post], options.catalogue ?? builtInCatalogue(), { ...options, unasked: true }));
}

export function toJson(diagnosis: Diagnosis): DiagnosisJson {
  const { report, sources, findings, hints, request } = diagnosis;
  return {
    versions: report.environment.versions.map(({ name, version, role, post, line, source, build }) => ({
      name,
      version,
      role,
      ...sources.placeOf({ post, line }),
      source,
      ...(build && { build }),
    })),
    findings: findings.map((finding) => toPublic(finding, sources)),
    hints: hints.map((hint) => toPublic(hint, sources)),
    related: [],
    missing: [
      ...new Set([
        ...findings.flatMap((finding) => finding.missing),
        ...(request?.kind === 'version' ? [request.name] : []),
      ]),
    ],
    labels: labelsFor(findings, request),
    comment: renderUnasked(diagnosis) ?? null,
  };
}

function toPublic(finding: WeighedFinding, read: Sources): DiagnosedFinding {
  const { id, cause, confidence, title, evidence, workarounds, sources } = finding;
  return {
    id,
    cause,
    confidence,
    title,
    evidence: evidence.map((each) => ({ ...read.placeOf(each), text: each.text })),
    workarounds,
    sources: [...sources],
  };
}
