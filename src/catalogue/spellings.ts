// The ways in which people type a condition's words.

import type { Test } from './types.js';

function spellingsOf(words: Record<string, string[]>): ReadonlyMap<string, string> {
  return new Map(Object.entries(words).flatMap(([word, others]) => [word, ...others].map((other) => [other, word])));
}

const FOR_ANY_NAME = spellingsOf({ true: ['yes', 'on'], false: ['no', 'off'] });

const BY_NAME = new Map(
  Object.entries({
    os: spellingsOf({
      macos: ['mac', 'osx', 'macosx', 'darwin'],
      windows: ['win', 'win32', 'win64'],
      linux: ['gnu/linux'],
    }),
    arch: spellingsOf({ x86_64: ['x8664', 'amd64', 'x64'], arm64: ['aarch64'] }),
    installer: spellingsOf({
      pip: ['pip3'],
      conda: ['anaconda', 'miniconda', 'miniforge', 'mamba', 'micromamba'],
    }),
  }),
);

/** The word that a report would give for this one: `arm64` for `aarch64`. */
export function usualSpelling(name: string, word: string): string {
  const bare = word.toLowerCase().replace(/[\s_-]/g, '');
  return BY_NAME.get(name)?.get(bare) ?? FOR_ANY_NAME.get(bare) ?? word;
}

/** The words stay as they were written too, since an entry's own capture may be called `arch`, or be "yes". */
export function withUsualSpellings(name: string, test: Test): Test {
  return [...new Set(test.flatMap((word) => [word, usualSpelling(name, word)]))];
}
