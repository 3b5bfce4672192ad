// What a project asks of every bug report, whether or not its problem is known: the version, and a supported one.

import { satisfies } from '../../read/environment/compare.js';
import type { Sources } from '../../read/attachments/sources.js';
import type { Report } from '../../read/report.js';
import { possibleVersions, tellsBuild, versionsInUse } from './given-version.js';

export interface ProjectPolicy {
  /** The range of versions that the project takes reports on. */
  supported?: string;
  /** The command that prints the environment. */
  ask?: string;
}

export type ProjectRequest =
  | { kind: 'version'; name: string; ask: string }
  | { kind: 'upgrade'; name: string; version: string; supported: string };

const QUESTION =
  /^(?:\W*(?:question|usage|help|q&a)\W*[\]:]|(?:\[[^\]]*\]:? ?)?(?:how|what|which|where|is there)\b)|\?$/i;

/** `name` is the project's package, as the report's versions name it. */
export function projectRequest(
  { report, sources }: { report: Report; sources: Sources },
  name: string,
  { supported, ask }: ProjectPolicy,
): ProjectRequest | undefined {
  if (!isBugReport(report)) return undefined;
  const [version, ...others] = versionsInUse(report, name);
  const possible = possibleVersions(report, name);
  if (version === undefined) {
    const lacks = report.failures.main !== undefined && possible.length === 0 && !tellsBuild(report, name);
    // A file that we could not read may well have it.
    return lacks && ask !== undefined && sources.skipped.length === 0 ? { kind: 'version', name, ask } : undefined;
  }
  if (supported === undefined) return undefined;
  // Someone who names a supported version too has most likely tried it.
  const isOutside = [version, ...others, ...possible].every((each) => satisfies(each, supported) === false);
  return isOutside ? { kind: 'upgrade', name, version, supported } : undefined;
}

/** A wrong result or a hang is a bug too, though it shows no failure. */
function isBugReport({ statements, failures, lines }: Report): boolean {
  if (statements.some(({ kind }) => kind === 'filed-as-request')) return false;
  if (failures.main) return true;
  const isQuestion = lines.some(({ kind, text }) => kind === 'title' && QUESTION.test(text));
  return !isQuestion && !statements.some(({ kind }) => kind === 'requested');
}
