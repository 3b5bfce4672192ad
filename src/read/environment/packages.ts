import { baseName, MACHINE_VERSIONS, normaliseName } from './names.js';

/** What a catalogue declares of a package, or of one of the machine's versions. */
export interface PackageDeclaration {
  spellings: string[];
  /** The versions that it can have: `7-19` for a whole number, `3.0-29` for a first and a second number. */
  numbers: string[];
}

/** Without declared numbers: a measurement has more decimals than a package has minor releases. */
const USUAL_VERSION = /^\d+\.(?:\d{1,3}\.|\d{1,2}(?!\d))/;
const FIRST_NUMBERS = /^(\d+)(?:\.(\d+))?/;

/** The packages whose versions are looked for in prose. */
export class Packages {
  readonly #names = new Map(MACHINE_VERSIONS.map((name) => [name, name]));
  readonly #numbers = new Map<string, Bounds[][]>();

  constructor(declarations: Readonly<Record<string, PackageDeclaration>>) {
    for (const [declared, { spellings, numbers }] of Object.entries(declarations)) {
      const name = normaliseName(declared);
      for (const spelling of [declared, ...spellings]) this.#names.set(spelling.toLowerCase(), name);
      if (numbers.length > 0) this.#numbers.set(name, numbers.map(parseBounds));
    }
  }

  /** The normalised name (`torch`) that a spelling (`PyTorch`) stands for. */
  nameOf(spelling: string): string | undefined {
    const lower = spelling.toLowerCase();
    const name = normaliseName(lower);
    return this.#names.get(lower) ?? this.#names.get(name) ?? (this.baseOf(name) && this.#names.get(baseName(name)));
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
