// Complaint over noise: a log is full of true things that the reporter didn't write about.

import type { Catalogue } from '../catalogue/catalogue.js';
import { failuresIn, isErrorLine } from '../read/failures/error-lines.js';
import type { Report } from '../read/report.js';
import { environmentSections } from '../read/text/sections.js';
import type { Line } from '../read/text/types.js';
import { type Candidate, inTitle } from '../rules/candidates.js';
import { isSymptom, makesRedundant } from '../rules/redundancy.js';
import type { Scope } from '../rules/scope.js';

/** In a title or an error: the failure may well come from the machine's set-up. */
const HARDWARE = /cuda|cudnn|cublas|nccl|nvcc|nvidia|gpu|tpu\b|rocm|\bhip\b|device|driver|backend/i;

/** Of the candidates whose conditions hold, those that should still not speak unasked, each with the reason. */
export function doubtsAbout(candidates: readonly Candidate[], report: Report, scope: Scope): Map<Candidate, string> {
  const silence = candidates.length > 0 ? silencedAs(scope) : undefined;
  const alone = new Map(candidates.map((candidate) => [candidate, silence ?? doubtAbout(candidate, report, scope)]));
  const certain = candidates.filter((candidate) => alone.get(candidate) === undefined);

  const doubts = new Map<Candidate, string>();
  for (const [candidate, doubt] of alone) {
    const { noise, hint } = candidate.entry;
    const reason = noise && !hint ? doubtBeside(certain, candidate, doubt, scope.catalogue) : doubt;
    if (reason !== undefined) doubts.set(candidate, reason);
  }
  return doubts;
}

/** A start-up warning counts only if it explains the error that the post is about. */
function doubtBeside(
  certain: Candidate[],
  noise: Candidate,
  doubt: string | undefined,
  catalogue: Catalogue,
): string | undefined {
  const isExplained = ({ entry }: Candidate): boolean => makesRedundant(noise.entry, entry, catalogue);
  const isOnlySymptom = ({ entry }: Candidate): boolean => isSymptom(entry, catalogue);

  // A title such as "GPU error" is about the error that stopped the program, not about the warnings above it.
  const complaint = certain.find(
    (other) => !other.entry.noise && other.entry.errors.length > 0 && !isOnlySymptom(other) && !isExplained(other),
  );
  if (complaint && !isInTitle(noise)) return `start-up noise beside the error of ${complaint.entry.id}`;

  // It stops being noise when it explains the very symptom that the reporter complains of.
  return !isOnlySymptom(noise) && certain.some((other) => isOnlySymptom(other) && isExplained(other))
    ? undefined
    : doubt;
}

function silencedAs(scope: Scope): string | undefined {
  const kind = Object.entries(scope.catalogue.data.silence).find(([, guard]) => scope.applies(guard));
  return kind && `the post is silenced as "${kind[0]}"`;
}

function isInTitle({ occurrences }: Candidate): boolean {
  return occurrences.some(({ match }) => match && inTitle(match));
}

function doubtAbout(candidate: Candidate, report: Report, { scan }: Scope): string | undefined {
  const { entry, matches, otherError } = candidate;
  if (entry.hint) return 'the entry is only a hint';

  if (entry.noise) {
    if (isInTitle(candidate) || scan.has(entry.noise, 'title')) return undefined;
    if (!scan.has(entry.noise, 'says')) return 'start-up noise that the post is not about';
    return otherError() ? 'start-up noise beside another error' : undefined;
  }

  if (entry.errors.length > 0) {
    return isOnlyInEnvironment(candidate, report)
      ? 'it is only in the section on the environment, and the post is about another error'
      : undefined;
  }
  if (matches.length === 0) return 'the versions conflict, but the post shows no symptom of it';
  const isComplaint = matches.some((match) => inTitle(match) || match.lines.some(isErrorLine)) || !otherError();
  return isComplaint ? undefined : 'the versions conflict, but the post is about another error';
}

/** A script such as `collect_env` prints complaints of its own, often on another machine than the one that failed. */
function isOnlyInEnvironment({ matches, covers }: Candidate, report: Report): boolean {
  const environmentLines = environmentSections(report.lines);
  const isInEnvironmentSection = (line: Line): boolean => environmentLines.has(line);
  const lines = matches.flatMap((match) => match.lines);
  if (!lines.every(isInEnvironmentSection)) return false;
  const title = report.lines.find(({ kind }) => kind === 'title');
  if (title && HARDWARE.test(title.text)) return false;
  const elsewhere = failuresIn(report.lines).filter((line) => !isInEnvironmentSection(line));
  if (elsewhere.length === 0 || elsewhere.some((line) => covers(line) || HARDWARE.test(line.text))) return false;
  // People also paste their real error under the first heading that they meet.
  return !lines.some(isErrorLine) || elsewhere[0] === title;
}
