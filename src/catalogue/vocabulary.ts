// What a catalogue tells the readers in src/read.

import { type PackageDeclaration, Packages } from '../read/environment/packages.js';
import type { Vocabulary } from '../read/report.js';
import { wordingOf } from '../read/text/wording.js';
import { own } from '../support/own.js';
import type { CatalogueData } from './types.js';

export function vocabularyOf({ packages, wording }: CatalogueData): Vocabulary {
  return { packages: new Packages(packages), wording: wordingOf(wording) };
}

/** These definitions add up, where the others replace earlier ones of the same name. */
export function mergeVocabulary(parts: readonly CatalogueData[]): Pick<CatalogueData, 'packages' | 'wording'> {
  const packages: Record<string, PackageDeclaration> = {};
  for (const [name, { spellings, numbers }] of parts.flatMap((part) => Object.entries(part.packages))) {
    const earlier = own(packages, name);
    packages[name] = {
      spellings: [...(earlier?.spellings ?? []), ...spellings],
      numbers: [...(earlier?.numbers ?? []), ...numbers],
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
