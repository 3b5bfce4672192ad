import { patternFor, type Samples } from '../../diagnosis/draft.js';
import type { SignedError } from '../../read/failures/signature.js';
import { cached } from '../../support/caching.js';
import { Counter } from '../../support/counter.js';
import type { IssueLink } from '../types.js';
import type { Background, Versions } from './background.js';

/** Enough examples to show what varies. More are kept only where the draft's pattern would miss them. */
const USUAL_SAMPLES = 3;

/** One issue that shows the error. */
export interface Sighting {
  error: SignedError;
  link: IssueLink;
  time: number | undefined;
  /** Of the packages that could have to do with the error. */
  versions: Versions;
  answered: boolean;
}

/** The issues that show one error. A sample is cloned, since a slice of a string keeps the issue's whole body in memory. */
export class ErrorGroup {
  readonly issues: IssueLink[] = [];
  samples: Samples;
  /** If all its issues get an answer already, the error follows from a known problem. */
  hasUnanswered = false;
  readonly #background: Background;
  readonly #times: number[] = [];
  readonly #versions = new Map<string, Counter<string>>();

  constructor(first: SignedError, background: Background) {
    this.samples = [structuredClone(first)];
    this.#background = background;
  }

  get signature(): string {
    return this.samples[0].signature;
  }

  get rising(): boolean {
    return this.#background.isRising(this.#times);
  }

  add({ error, link, time, versions, answered }: Sighting): void {
    this.issues.push(link);
    this.hasUnanswered ||= !answered;
    if (time !== undefined) this.#times.push(time);
    if (this.#wouldGainFrom(error)) this.samples = [...this.samples, structuredClone(error)];
    for (const [name, version] of versions) cached(this.#versions, name, () => new Counter()).add(version);
  }

  /** The versions that set these issues apart from the rest. */
  sharedVersions(): Record<string, string> {
    const shared = [...this.#versions].flatMap(([name, counts]): [string, string][] => {
      const version = this.#background.distinctiveVersion(name, counts);
      return version === undefined ? [] : [[name, version]];
    });
    return Object.fromEntries(shared);
  }

  #wouldGainFrom(error: SignedError): boolean {
    if (this.samples.some(({ text }) => text === error.text)) return false;
    return this.samples.length < USUAL_SAMPLES || patternFor([...this.samples, error]) !== patternFor(this.samples);
  }
}
