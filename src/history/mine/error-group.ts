import type { Diagnosis } from '../../advise/types.js';
import { patternFor, type Samples } from '../../diagnosis/draft.js';
import type { SignedError } from '../../read/failures/signature.js';
import { linkTo } from '../sources/issue.js';
import type { IssueLink, PastIssue } from '../types.js';

/** Enough examples to show what varies. More are kept only where the draft's pattern would miss them. */
const USUAL_SAMPLES = 3;

/**
 * The issues that show one error. What it keeps of them is cloned, because a slice of a string would keep the
 * issue's whole body in memory.
 */
export class ErrorGroup {
  readonly issues: IssueLink[] = [];
  samples: Samples;
  /** If all its issues get an answer already, the error follows from a known problem. */
  hasUnanswered = false;
  /** For each name, the versions that the issues have installed. */
  private readonly installed = new Map<string, string[]>();

  constructor(first: SignedError) {
    this.samples = [structuredClone(first)];
  }

  get signature(): string {
    return this.samples[0].signature;
  }

  add(error: SignedError, issue: PastIssue, { findings, report }: Diagnosis): void {
    this.issues.push(linkTo(issue));
    this.hasUnanswered ||= findings.every((finding) => finding.symptom);
    if (this.wouldGainFrom(error)) this.samples = [...this.samples, structuredClone(error)];

    const facts = report.environment.versions.filter(({ role }) => role === 'installed');
    for (const [name, version] of structuredClone(new Map(facts.map((fact) => [fact.name, fact.version])))) {
      const versions = this.installed.get(name) ?? [];
      versions.push(version);
      this.installed.set(name, versions);
    }
  }

  /** The versions that two or more of the issues show, and from which none differs. */
  sharedVersions(): Record<string, string> {
    const shared = [...this.installed].flatMap(([name, [first, ...others]]): [string, string][] =>
      first && others.length > 0 && others.every((version) => version === first) ? [[name, first]] : [],
    );
    return Object.fromEntries(shared);
  }

  private wouldGainFrom(error: SignedError): boolean {
    if (this.samples.some(({ text }) => text === error.text)) return false;
    return this.samples.length < USUAL_SAMPLES || patternFor([...this.samples, error]) !== patternFor(this.samples);
  }
}
