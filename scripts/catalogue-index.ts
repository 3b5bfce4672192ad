import { relative, sep } from 'node:path';
import { BUILT_IN_FOLDER } from '../src/catalogue/built-in.js';
import { type Catalogue, emptyCatalogue, packOf, summaryOf } from '../src/catalogue/catalogue.js';
import { extendCatalogue } from '../src/catalogue/load/extend.js';
import { readCatalogueFiles } from '../src/catalogue/load/files.js';
import type { Entry } from '../src/catalogue/types.js';

const EXAMPLE = `\`\`\`sh
dejabug catalogue list memory              # the entries with this word in their id, cause or title
dejabug catalogue show jax/out-of-memory   # one entry's file
\`\`\``;

const LEGEND = `| Found by | Meaning |
|---|---|
| error | A message that this problem prints |
| clue | A [message that proves less](entries.md#clues), because healthy runs or other problems print it too |
| versions | A [conflict of versions](entries.md#a-conflict-of-versions), with a symptom of it in the post |

An entry that is found [speaks](entries.md#when-an-entry-speaks) only if an answer is likely to be welcome. One that is
marked "on request" never speaks unasked.`;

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
        const link = `[${entry.id}](../catalogue/${paths.get(entry.id)})`;
        return `| ${link} | ${summaryOf(entry).replaceAll('|', '\\|')} | ${foundBy(entry)} |`;
      });
    return [
      `## ${cause}`,
      `Meaning: ${meaning}.`,
      ['| Entry | Problem | Found by |', '|---|---|---|', ...rows].join('\n'),
    ].join('\n\n');
  });
  return `${[
    '# The built-in catalogue',
    '<!-- Written by `npm run generate`. -->',
    EXAMPLE,
    `There are ${entries.length} entries. By pack: ${packs.join(', ')}.`,
    LEGEND,
    ...sections,
  ].join('\n\n')}\n`;
}

function foundBy({ errors, clues = [], hint }: Entry): string {
  // `errors` holds the clues too.
  const ways = [errors.length > clues.length && 'error', clues.length > 0 && 'clue', errors.length === 0 && 'versions'];
  return ways.filter(Boolean).join(' or ') + (hint ? ', on request' : '');
}

/** Each entry's file within catalogue/, by id. */
function pathsOfEntries(): Map<string, string> {
  const { origins } = extendCatalogue(emptyCatalogue(), readCatalogueFiles([BUILT_IN_FOLDER]));
  return new Map([...origins].map(([id, { path }]) => [id, relative(BUILT_IN_FOLDER, path).replaceAll(sep, '/')]));
}
