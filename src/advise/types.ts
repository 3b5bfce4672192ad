import type { Question } from '../catalogue/types.js';
import type { Verdict } from '../decide/select.js';
import type { Evidence } from '../match/evidence.js';
import type { Sources } from '../read/attachments/sources.js';
import type { VersionFact } from '../read/environment/types.js';
import type { Report } from '../read/report.js';
import type { ProjectRequest } from './project/policy.js';

/** A workaround that fits the reporter, with its placeholders filled. */
export interface FilledWorkaround {
  /** Markdown. */
  text: string;
  run?: string;
}

/** An entry as it applies to one report. Its texts are Markdown in which the reporter's words are already inert. */
export interface Finding {
  /** The entry's id. General advice for a cause has the id `cause/<cause>`. */
  id: string;
  cause: string;
  heading: string;
  title: string;
  explanation: string;
  details: string[];
  workarounds: FilledWorkaround[];
  /** How many more would fit, had the post not shown them as done. */
  tried: number;
  evidence: Evidence[];
  /** The versions that the entry consulted. */
  versions: VersionFact[];
  sources: string[];
  /** Names of the questions whose answers would settle it. */
  missing: string[];
  /** Says only that something is wrong, not why. */
  symptom: boolean;
  /** The error of a fixed bug, on a release that has the fix. */
  regression: boolean;
}

export interface WeighedFinding extends Finding {
  /** From 0 to 1: how likely it is that an unasked comment would be welcome. A maintainer's choice has 1. */
  confidence: number;
}

export interface Diagnosis {
  report: Report;
  /** The posts and the attached files that the report was read from. */
  sources: Sources;
  /** What the project's own policy asks of the reporter. It is posted unasked, and is no finding. */
  request?: ProjectRequest;
  /** What to post unasked, best first. At most three, each of another cause. */
  findings: WeighedFinding[];
  /** Weaker; shown only on request. */
  hints: WeighedFinding[];
  /** What the findings ask for, by name. With no finding, what would help most. */
  questions: Record<string, Question>;
  verdicts: () => Verdict[];
}

/** What a repository requires of the advice given in it. */
export interface InstallPolicy {
  /** Version ranges by package. A workaround that would leave one is hidden. */
  pins?: Record<string, string>;
  /** Takes the place of our commands that install a pinned package, or of all our installs if nothing is pinned. */
  install?: string;
}
