// The environment, indexed by the names that conditions use.

import type { Environment, Source, Trait, VersionFact } from '../read/environment/types.js';
import { cached } from '../support/caching.js';

type MachineFact = VersionFact | Trait;

export type WhichSources = 'best' | 'all';

const RANK: Record<Source, number> = { tool: 0, path: 1, prose: 2 };

/** More disagreeing values than this say nothing new. */
const MAX_VALUES = 8;

export class Facts {
  readonly #environment: Environment;
  readonly #versions = new Map<string, VersionFact[]>();
  readonly #byName = new Map<string, MachineFact[]>();

  constructor(environment: Environment) {
    this.#environment = environment;
    for (const fact of environment.versions) {
      cached(this.#versions, fact.role === 'installed' ? fact.name : `${fact.name}.${fact.role}`, () => []).push(fact);
    }
  }

  has(name: string): boolean {
    return this.#versions.has(name) || this.#environment.traitsNamed(name).length > 0;
  }

  /** The distinct values from the best source, or from all of them. "3.10" beside "3.10.12" is no conflict. */
  of(name: string, sources: WhichSources): MachineFact[] {
    const facts = cached(this.#byName, name, () =>
      distinct([...(this.#versions.get(name) ?? []), ...this.#environment.traitsNamed(name)]),
    );
    if (facts.length < 2) return facts;
    const best = Math.min(...facts.map((fact) => RANK[fact.source]));
    const kept = sources === 'all' ? facts : facts.filter((fact) => RANK[fact.source] === best);
    const refined = kept.map((fact) => facts.find((other) => refines(other, fact)) ?? fact);
    return [...new Map(refined.map((fact) => [textOf(fact), fact])).values()];
  }
}

function distinct(facts: readonly MachineFact[]): MachineFact[] {
  const kept: MachineFact[] = [];
  for (const fact of facts) {
    const peers = kept.filter((other) => other.source === fact.source);
    if (peers.length < MAX_VALUES && !peers.some((other) => textOf(other) === textOf(fact))) kept.push(fact);
  }
  return kept;
}

export function textOf(fact: MachineFact): string {
  return 'version' in fact ? fact.version : fact.value;
}

function refines(fine: MachineFact, coarse: MachineFact): boolean {
  return 'version' in fine && textOf(fine).startsWith(`${textOf(coarse)}.`);
}
