import type { Catalogue } from '../../catalogue/catalogue.js';
import { own } from '../../support/own.js';
import type { ProjectRequest } from '../project/policy.js';
import type { Finding } from '../types.js';

export const LABELS = {
  knownIssue: 'known-issue',
  needsInfo: 'needs-info',
  possibleRegression: 'possible-regression',
  surge: 'surge',
  trigger: 'diagnose',
} as const;

export interface LabelStyle {
  color: string;
  description: string;
}

const CAUSE_PREFIX = 'cause: ';
const CAUSE_COLOR = 'c5def5';

const STYLES: Record<string, LabelStyle> = {
  [LABELS.knownIssue]: { color: '5319e7', description: 'Matches a known problem' },
  [LABELS.needsInfo]: { color: 'fbca04', description: 'Waiting for output from the reporter' },
  [LABELS.possibleRegression]: { color: 'd93f0b', description: "A fixed bug's error, on a release that has the fix" },
  [LABELS.surge]: { color: 'b60205', description: 'The first of many reports of a new error' },
  [LABELS.trigger]: { color: '0e8a16', description: 'Apply this to have the issue diagnosed now' },
};

export function causeLabel(cause: string): string {
  return CAUSE_PREFIX + cause;
}

/** A symptom has no cause to label, and a possible regression is not a known issue until someone has looked. */
export function labelsFor(findings: readonly Finding[], request?: ProjectRequest): string[] {
  const causes = findings.filter((finding) => !finding.symptom);
  const asks = request?.kind === 'version' || findings.some(({ symptom, missing }) => symptom || missing.length > 0);
  return [
    ...(causes.some((finding) => !finding.regression) ? [LABELS.knownIssue] : []),
    ...causes.map((finding) => causeLabel(finding.cause)),
    ...(findings.some((finding) => finding.regression) ? [LABELS.possibleRegression] : []),
    ...(asks ? [LABELS.needsInfo] : []),
  ];
}

/** Takes a label's default name. */
export function describeLabel(name: string, catalogue: Catalogue): LabelStyle {
  const meaning = own(catalogue.data.causes, name.slice(CAUSE_PREFIX.length))?.meaning ?? 'A known cause';
  return own(STYLES, name) ?? { color: CAUSE_COLOR, description: meaning };
}
