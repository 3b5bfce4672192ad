import { builtInCatalogue } from '../catalogue/built-in.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { UsageError } from './usage-error.js';

/** The built-in catalogue, with what `--catalogue` adds. The YAML machinery is loaded only when it is needed. */
export async function openCatalogue(paths: readonly string[]): Promise<Catalogue> {
  if (paths.length === 0) return builtInCatalogue();
  const [{ extendCatalogue }, { formatProblem }, { catalogueFilesAt }] = await Promise.all([
    import('../catalogue/load/extend.js'),
    import('../catalogue/load/yaml.js'),
    import('./catalogue-files.js'),
  ]);
  const base = builtInCatalogue();
  const { catalogue, problems } = extendCatalogue(base, catalogueFilesAt(paths));
  const [first] = problems;
  if (first && catalogue === base) throw new UsageError(formatProblem(first));
  for (const problem of problems) console.error(`dejabug: ${formatProblem(problem)}`);
  return catalogue;
}
