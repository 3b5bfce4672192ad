import type { Line } from '../text/types.js';
import { baseName, MACHINE_VERSIONS, normaliseName } from './names.js';

/** What a catalogue declares of a package, or of one of the machine's versions. */
export interface PackageDeclaration {
  spellings: string[];
  /** The versions that it can have: `7-19` for a whole number, `3.0-29` for a first and a second number. */
  numbers: string[];
  /** How its version is written, where that is not simply after its name. */
  patterns: string[];
}

/** A version that one of a package's patterns found, with the index of its line. */
export interface FoundVersion {
  name: string;
  written: string;
  index: number;
}

export type FindVersions = (lines: readonly Line[]) => FoundVersion[];

/**
 * Without declared numbers. A measurement has more decimals than a package has minor releases. A whole number under 4
 * mostly counts things or names a generation: "node 0", "Keras 3".
 */
const USUAL_VERSION = /^\d+\.(?:\d{1,3}\.|\d{1,2}(?!\d))|^(?:[4-9]|[1-9]\d\d?)$/;
const FIRST_NUMBERS = /^(\d+)(?:\.(\d+))?/;

/** The packages whose versions are looked for in prose. */
export class Packages {
  readonly #declarations: Readonly<Record<string, PackageDeclaration>>;
  readonly #names = new Map(MACHINE_VERSIONS.map((name) => [name, name]));
  readonly #numbers = new Map<string, Bounds[][]>();
  readonly #lastWords: ReadonlySet<string>;

  constructor(
    declarations: Readonly<Record<string, PackageDeclaration>>,
    readonly findVersions: FindVersions = () => [],
    /** The package whose tracker this is, which reporters often don't name. */
    readonly own?: string,
  ) {
    this.#declarations = declarations;
    for (const [declared, { spellings, numbers }] of Object.entries(declarations)) {
      const name = normaliseName(declared);
      for (const spelling of [declared, ...spellings]) this.#names.set(spelling.toLowerCase(), name);
      if (numbers.length > 0) this.#numbers.set(name, numbers.map(parseBounds));
    }
    this.#lastWords = new Set([...this.#names.keys()].map((spelling) => spelling.split(/[\s._/-]/).at(-1) ?? ''));
  }

  /** The same packages, on the tracker of this one, which need not be declared. */
  withOwn(spelling: string): Packages {
    const declared = this.nameOf(spelling);
    const added = declared ? {} : { [spelling]: { spellings: [], numbers: [], patterns: [] } };
    return new Packages({ ...this.#declarations, ...added }, this.findVersions, declared ?? normaliseName(spelling));
  }

  /** Whether a word is all or the end of some spelling. Quicker than `nameOf`, for a word that is mostly neither. */
  mayEndName(word: string): boolean {
    return this.#lastWords.has(word.toLowerCase());
  }

  /** The normalised name (`torch`) that a spelling (`PyTorch`) stands for. */
  nameOf(spelling: string): string | undefined {
    const exact = this.#names.get(spelling.toLowerCase());
    if (exact !== undefined) return exact;
    const name = normaliseName(spelling);
    return this.#names.get(name) ?? this.#names.get(this.baseOf(name) ?? '');
  }

  /** The declared package of which this one is a build: `tensorflow` for `tensorflow-gpu`. */
  baseOf(name: string): string | undefined {
    const base = baseName(name);
    const declared = base === name ? undefined : this.#names.get(base);
    return declared === undefined || MACHINE_VERSIONS.includes(declared) ? undefined : base;
  }

  /** Whether a number that stands beside a name can be its version: "driver 12.2" and "python 0.53" can't. */
  isPlausible(name: string, version: string): boolean {
    const alternatives = this.#numbers.get(name);
    if (!alternatives) return USUAL_VERSION.test(version);
    const numbers = FIRST_NUMBERS.exec(version)?.slice(1).filter(Boolean) ?? [];
    return alternatives.some(
      (bounds) =>
        bounds.length === numbers.length && bounds.every((each, index) => isWithin(numbers[index] ?? '', each)),
    );
  }
}

type Bounds = readonly [low: number, high: number];

function parseBounds(numbers: string): Bounds[] {
  return numbers.split('.').map((range) => {
    const [low = 0, high = low] = range.split('-').map(Number);
    return [low, high];
  });
}

/** Leading zeros can't make a number longer than its bound: 12.04 is no version of something that ends at 12.9. */
function isWithin(digits: string, [low, high]: Bounds): boolean {
  return Number(digits) >= low && Number(digits) <= high && digits.length <= String(high).length;
}
