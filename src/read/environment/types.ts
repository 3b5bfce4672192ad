import type { Origin } from '../text/types.js';

/** What a version is to the reporter. Only `installed` describes their machine. */
export type Role =
  'installed' | 'built-against' | 'required' | 'requested' | 'previously-working' | 'available' | 'uninstalled';

/** How a fact was learnt. A tool's output outranks a path, and a path outranks prose. */
export type Source = 'tool' | 'path' | 'prose';

export interface VersionFact extends Origin {
  /** A normalised package name, or `python`, `nvidia-driver`, `driver-cuda`, `nvcc`, `cuda`, `cudnn`, `rocm`, `glibc`. */
  name: string;
  /** Without its local suffix. */
  version: string;
  role: Role;
  source: Source;
  /** The local suffix or conda build string: `cu121`, `cuda12.cudnn89`, `py3.7_cpu_0`. */
  build?: string;
}

/** A fact about the machine that is not a version. `docs/entries.md` lists the names and their values. */
export interface Trait extends Origin {
  name: string;
  value: string;
  source: Source;
}

/** All that one person's posts say about their machine, in reading order, conflicts included. */
export interface Environment {
  readonly versions: VersionFact[];
  readonly traits: Trait[];
  /** Quicker than `traits`, since it reads only what this name needs. */
  traitsNamed(name: string): Trait[];
}
