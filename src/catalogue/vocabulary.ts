// What a catalogue tells the readers in src/read.

import { type PackageDeclaration, Packages } from '../read/environment/packages.js';
import type { Vocabulary } from '../read/report.js';
import { wordingOf } from '../read/text/wording.js';
import { own } from '../support/own.js';
import { versionFinder } from './patterns/version-patterns.js';
import type { CatalogueData } from './types.js';

export function vocabularyOf({ packages, wording }: CatalogueData): Vocabulary {
  return { packages: new Packages(packages, versionFinder(packages)), wording: wordingOf(wording) };
}

/**
 * The vocabulary for the tracker of one package, declared or not. Its version is read like a declared package's, and
 * also where a reporter leaves its name out. `packages.own` is the name that those versions have.
 */
export function withPackage(vocabulary: Vocabulary, name: string): Vocabulary {
  return { ...vocabulary, packages: vocabulary.packages.withOwn(name) };
}

/** These definitions add up, where the others replace earlier ones of the same name. */
export function mergeVocabulary(parts: readonly CatalogueData[]): Pick<CatalogueData, 'packages' | 'wording'> {
  const packages: Record<string, PackageDeclaration> = {};
  for (const [name, { spellings, numbers, patterns }] of parts.flatMap((part) => Object.entries(part.packages))) {
    const earlier = own(packages, name);
    packages[name] = {
      spellings: [...(earlier?.spellings ?? []), ...spellings],
      numbers: [...(earlier?.numbers ?? []), ...numbers],
      patterns: [...(earlier?.patterns ?? []), ...patterns],
    };
  }
  const wordings = parts.map((part) => part.wording);
  return {
    packages,
    wording: {
      outputStarts: wordings.flatMap((wording) => wording.outputStarts),
      templateStarts: wordings.flatMap((wording) => wording.templateStarts),
      words: wordings.flatMap((wording) => wording.words),
      translations: wordings.flatMap((wording) => wording.translations),
    },
  };
}
