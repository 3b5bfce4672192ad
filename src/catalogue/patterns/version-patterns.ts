// The patterns by which a package says how its version is written: "VS Code version: Code {:version}".

import type { FindVersions, FoundVersion, PackageDeclaration } from '../../read/environment/packages.js';
import { Passage } from '../../read/environment/passage.js';
import { Budget } from '../limits.js';
import { type CompiledPattern, compilePattern } from './compile.js';
import { type Hits, Literals } from './literals.js';
import { loosen, PatternError } from './parse.js';

const CAPTURES = [/\{[\w-]*:(version)\}/, /\{[\w-]*:(number)\}/];
const SLOT = 'declared-version';

/** A version is stated once or twice, so only a pattern's first few places are tried. */
const MAX_PLACES = 5;
/** How far from its first literal a match may reach, each way. */
const REACH = 300;

/** The first `{:version}`, or else the first `{:number}`, is the package's. Throws a PatternError if the pattern is malformed. */
export function compileVersionPattern(pattern: string): CompiledPattern {
  const capture = CAPTURES.find((each) => each.test(pattern));
  if (!capture) throw new PatternError('it needs {:version} or {:number}');
  return compilePattern(pattern.replace(capture, `{${SLOT}:$1}`));
}

export function versionFinder(packages: Readonly<Record<string, PackageDeclaration>>): FindVersions {
  const declared = Object.entries(packages).flatMap(([name, { patterns }]) =>
    patterns.map((source) => ({ name, source, pattern: compileVersionPattern(source) })),
  );
  if (declared.length === 0) return () => [];
  const keys = declared.flatMap(({ pattern }) => pattern.clauses.flatMap((clause) => clause.keys));
  const literals = new Literals([...new Set(keys)]);

  return (lines) => {
    const passage = new Passage(lines.map(({ post, line, kind, text }) => ({ post, line, kind, text: loosen(text) })));
    const budget = new Budget(passage.text.length);
    const hits = literals.search(passage.text, budget);
    return declared.flatMap(({ name, source, pattern }) =>
      placesOf(pattern, hits).flatMap((place, attempt): FoundVersion[] => {
        const start = Math.max(place - REACH, passage.startOf(passage.indexAt(place)));
        const text = passage.text.slice(start, place + REACH);
        budget.spend((attempt === 0 ? pattern.cost.toCompile : 0) + pattern.cost.forACharacter * text.length, source);
        const span = pattern.find(text)?.spans.find(({ slot }) => slot.name === SLOT);
        if (!span) return [];
        return [{ name, written: text.slice(span.start, span.end), index: passage.indexAt(start + span.start) }];
      }),
    );
  };
}

/** Where a pattern's first literal is, if the text has all of them. */
function placesOf({ clauses }: CompiledPattern, { starts, offsets }: Hits): number[] {
  if (!clauses.every(({ keys }) => keys.some((key) => starts.has(key)))) return [];
  const places = (clauses[0]?.keys ?? []).flatMap((key) => starts.get(key)?.slice(0, MAX_PLACES) ?? []);
  return places.map((place) => offsets[place] ?? 0);
}
