import { readCatalogueFiles } from '../catalogue/load/files.js';
import type { CatalogueFile } from '../catalogue/types.js';
import { cannotRead, UsageError } from './usage-error.js';

export function catalogueFilesAt(paths: readonly string[]): CatalogueFile[] {
  return paths.flatMap((path) => {
    let files: CatalogueFile[];
    try {
      files = readCatalogueFiles([path]);
    } catch (error) {
      throw cannotRead(path, error);
    }
    if (files.length === 0) throw new UsageError(`${path} has no .yml or .yaml files`);
    return files;
  });
}
