// The environment, indexed by the names that conditions use.

import type { Environment, Source, Trait, VersionFact } from '../read/environment/types.js';

type MachineFact = VersionFact | Trait;

export type Sources = 'best' | 'all';

const RANK: Record<Source, number> = { tool: 0, path: 1, prose: 2 };

/** More disagreeing values than this say nothing new. */
const MAX_VALUES = 8;

export class Facts {
  readonly #byName = new Map<string, MachineFact[]>();

  constructor({ versions, traits }: Environment) {
    for (const fact of versions) this.#add(fact.role === 'installed' ? fact.name : `${fact.name}.${fact.role}`, fact);
    for (const trait of traits) this.#add(trait.name, trait);
  }

  /** The distinct values from the best source, or from all of them. "3.10" beside "3.10.12" is no conflict. */
  of(name: string, sources: Sources): MachineFact[] {
    const facts = this.#byName.get(name) ?? [];
    if (facts.length < 2) return facts;
    const best = Math.min(...facts.map((fact) => RANK[fact.source]));
    const kept = sources === 'all' ? facts : facts.filter((fact) => RANK[fact.source] === best);
    const refined = kept.map((fact) => facts.find((other) => refines(other, fact)) ?? fact);
    return [...new Map(refined.map((fact) => [textOf(fact), fact])).values()];
  }

  #add(name: string, fact: MachineFact): void {
    const facts = this.#byName.get(name);
    if (!facts) {
      this.#byName.set(name, [fact]);
      return;
    }
    const peers = facts.filter((other) => other.source === fact.source);
    if (peers.length < MAX_VALUES && !peers.some((other) => textOf(other) === textOf(fact))) facts.push(fact);
  }
}

export function textOf(fact: MachineFact): string {
  return 'version' in fact ? fact.version : fact.value;
}

function refines(fine: MachineFact, coarse: MachineFact): boolean {
  return 'version' in fine && textOf(fine).startsWith(`${textOf(coarse)}.`);
}
