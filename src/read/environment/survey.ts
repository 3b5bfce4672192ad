import type { Line, Origin } from '../text/types.js';
import { normaliseName } from './names.js';
import type { Packages } from './packages.js';
import { Passage } from './passage.js';
import type { Role, Source, Trait, VersionFact } from './types.js';

export interface WrittenVersion {
  name: string;
  /** As it was written, with any local suffix. */
  written: string;
  role?: Role;
  source?: Source;
  build?: string | undefined;
}

const LOCAL_SUFFIX = /\+|%2B/;

/** One report as the readers see it, and the facts that they have found in it so far. */
export class Survey {
  readonly all: Passage;
  readonly versions: VersionFact[] = [];
  readonly traits: Trait[] = [];
  private readonly seen = new Set<string>();
  private readonly claimed: Uint8Array;

  constructor(
    lines: readonly Line[],
    readonly packages: Packages,
  ) {
    this.all = new Passage(lines);
    this.claimed = new Uint8Array(this.all.text.length);
  }

  /** The name that a spelling stands for, if it is a declared package or one of the machine's versions. */
  knownName(spelling: string): string | undefined {
    return this.packages.nameOf(spelling);
  }

  isPlausible(name: string, version: string): boolean {
    return this.packages.isPlausible(name, version);
  }

  /** The name of a package that a tool listed. */
  packageName(spelling: string): string {
    return this.knownName(spelling) ?? normaliseName(spelling);
  }

  /** Records a version from a match in `all`, and keeps later, looser readers off that text. */
  take(match: RegExpExecArray, reading: WrittenVersion): void {
    this.claim(match.index, match[0].length);
    const offset = match.index + Math.max(0, match[0].lastIndexOf(reading.written));
    this.addVersion(this.all.lineAt(offset), reading);
  }

  claim(offset: number, length: number): void {
    this.claimed.fill(1, offset, offset + length);
  }

  isClaimed(offset: number): boolean {
    return this.claimed[offset] === 1;
  }

  addVersion(
    { post, line }: Origin,
    { name, written, role = 'installed', source = 'tool', build }: WrittenVersion,
  ): void {
    if (!this.isNew(`${name} ${written} ${role} ${source} ${build}`)) return;
    const [version = '', ...local] = written.split(LOCAL_SUFFIX);
    const suffix = local.length > 0 ? local.join('.') : build;
    this.versions.push({ name, version, role, source, post, line, ...(suffix && { build: suffix }) });
    const base = this.packages.baseOf(name);
    if (base !== undefined) this.addVersion({ post, line }, { name: base, written, role, source, build });
  }

  addTrait({ post, line }: Origin, name: string, value: string, source: Source): void {
    if (this.isNew(`${name}=${value} ${source}`)) this.traits.push({ name, value, source, post, line });
  }

  hasTrait(name: string): boolean {
    return this.traits.some((trait) => trait.name === name);
  }

  /** A log may repeat a fact many times. Only the first line that shows it is kept. */
  private isNew(key: string): boolean {
    return this.seen.size < this.seen.add(key).size;
  }
}
