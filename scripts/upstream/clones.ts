import { join } from 'node:path';
import { existsSync } from 'node:fs';
import { Checkout } from './checkout.js';

/** The sources that have a clone in the folder on the command line: that of `OWNER/NAME` is `FOLDER/NAME`. */
export function clonesOf<T extends { repository: string }>(sources: readonly T[]): (T & { checkout: Checkout })[] {
  const [folder] = process.argv.slice(2);
  const pathOf = ({ repository }: T): string => join(folder ?? '', repository.replace(/.*\//, ''));
  const cloned = sources.filter((source) => folder !== undefined && existsSync(pathOf(source)));
  if (cloned.length === 0) {
    console.error(`Name a folder with a clone of any of these: ${sources.map((one) => one.repository).join(', ')}.`);
    process.exit(2);
  }
  for (const source of sources) if (!cloned.includes(source)) console.log(`${source.repository}: skipped, no clone.`);
  return cloned.map((source) => ({ ...source, checkout: new Checkout(pathOf(source)) }));
}
