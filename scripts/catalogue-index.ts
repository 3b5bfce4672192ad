import { type Catalogue, packOf, summaryOf } from '../src/catalogue/catalogue.js';

/** docs/catalogue.md: every entry, under its cause. */
export function catalogueIndex({ entries, data }: Catalogue): string {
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
        return `| [${entry.id}](../catalogue/${entry.id}.yml) | ${summaryOf(entry).replaceAll('|', '\\|')} | ${speaks} |`;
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
