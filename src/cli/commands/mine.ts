import type { Catalogue } from '../../catalogue/catalogue.js';
import { draftEntry } from '../../diagnosis/draft.js';
import type { ErrorGroup } from '../../history/mine/error-group.js';
import { mineErrors } from '../../history/mine/mine.js';
import { Progress } from '../../history/progress.js';
import { describeGroups } from '../../history/summary.js';
import { plural } from '../../support/numbers.js';
import { type BacklogOptions, openBacklog, parseCount } from '../backlog.js';
import { openCatalogue } from '../catalogue-option.js';
import { printLine } from '../terminal.js';
import { UsageError } from '../usage-error.js';

export interface MineOptions extends BacklogOptions {
  catalogue: string[];
  json?: boolean;
  draft?: string;
}

const MAX_SOURCES = 3;

export async function mine(source: string, options: MineOptions): Promise<void> {
  const rank = options.draft === undefined ? undefined : parseCount('--draft', options.draft);
  if (rank && options.json) throw new UsageError('--draft prints YAML, so it cannot be used with --json');
  const backlog = openBacklog(source, options, new Progress());
  const catalogue = await openCatalogue(options.catalogue);
  const groups = await mineErrors(backlog.issues(), catalogue);

  if (rank) return printDraft(groups, rank, catalogue);
  if (!options.json) return printLine(describeGroups(groups));
  for (const group of groups) {
    const { signature, issues } = group;
    await printLine(JSON.stringify({ signature, count: issues.length, issues, versions: group.sharedVersions() }));
  }
}

async function printDraft(groups: readonly ErrorGroup[], rank: number, catalogue: Catalogue): Promise<void> {
  const group = groups[rank - 1];
  if (!group) throw new UsageError(`there is no error ${rank} to draft: found ${plural(groups.length, 'error')}`);
  const sources = group.issues.flatMap(({ url }) => url ?? []).slice(0, MAX_SOURCES);
  const { path, yaml } = draftEntry(group.samples, sources, catalogue);
  await printLine(yaml.trimEnd());
  console.error(`Save this as ${path}`);
}
