import { relative, sep } from 'node:path';
import { BUILT_IN_FOLDER } from '../src/catalogue/built-in.js';
import { type Catalogue, emptyCatalogue, packOf, summaryOf } from '../src/catalogue/catalogue.js';
import { extendCatalogue } from '../src/catalogue/load/extend.js';
import { readCatalogueFiles } from '../src/catalogue/load/files.js';

/** docs/catalogue.md: every entry, under its cause. */
export function catalogueIndex({ data }: Catalogue): string {
  const entries = [...data.entries].sort((a, b) => (a.id < b.id ? -1 : 1));
  const paths = pathsOfEntries();
  const packs = [...new Set(entries.map(packOf))].map(
    (pack) => `\`${pack}\` ${entries.filter((entry) => packOf(entry) === pack).length}`,
  );
  const sections = Object.entries(data.causes).map(([cause, { meaning }]) => {
    const rows = entries
      .filter((entry) => entry.cause === cause)
      .map((entry) => {
        const speaks = entry.hint
          ? 'on request'
          : entry.noise
            ? 'if the post is about it'
            : entry.errors.length === 0
              ? 'from versions'
              : '';
        return `| [${entry.id}](../catalogue/${paths.get(entry.id)}) | ${summaryOf(entry).replaceAll('|', '\\|')} | ${speaks} |`;
      });
    return [
      `## ${cause}`,
      `Meaning: ${meaning}.`,
      ['| Entry | Problem | Speaks |', '|---|---|---|', ...rows].join('\n'),
    ].join('\n\n');
  });
  return `${[
    '# The built-in catalogue',
    '<!-- Written by `npm run generate`. -->',
    `${entries.length} entries, by pack: ${packs.join(', ')}. An entry speaks when its error is in the report, unless its row says otherwise.`,
    ...sections,
  ].join('\n\n')}\n`;
}

/** Each entry's file within catalogue/, by id. */
function pathsOfEntries(): Map<string, string> {
  const { origins } = extendCatalogue(emptyCatalogue(), readCatalogueFiles([BUILT_IN_FOLDER]));
  return new Map([...origins].map(([id, { path }]) => [id, relative(BUILT_IN_FOLDER, path).replaceAll(sep, '/')]));
}
