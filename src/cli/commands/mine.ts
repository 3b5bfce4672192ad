import { Catalogue } from '../../catalogue/catalogue.js';
import { draftEntry } from '../../diagnosis/draft.js';
import type { ErrorGroup } from '../../history/mine/error-group.js';
import { mineErrors } from '../../history/mine/mine.js';
import { Progress } from '../../history/progress.js';
import { describeGroups } from '../../history/summary.js';
import { plural } from '../../support/numbers.js';
import { type BacklogOptions, openBacklog, parseCount } from '../backlog.js';
import { openSetup, type Setup, type SetupOptions } from '../setup.js';
import { printLine } from '../terminal.js';
import { UsageError } from '../usage-error.js';

export interface MineOptions extends BacklogOptions, SetupOptions {
  json?: boolean;
  draft?: string;
}

const MAX_SOURCES = 3;

export async function mine(source: string, options: MineOptions): Promise<void> {
  const rank = options.draft === undefined ? undefined : parseCount('--draft', options.draft);
  if (rank && options.json) throw new UsageError('--draft prints YAML, so it cannot be used with --json');
  const backlog = openBacklog(source, options, new Progress());
  const catalogue = enabledCatalogue(await openSetup(options, backlog.repository));
  const groups = await backlog.read((issues) => mineErrors(issues, catalogue));

  if (rank) return printDraft(groups, rank, catalogue);
  if (!options.json) return printLine(describeGroups(groups));
  for (const group of groups) {
    const { signature, issues, rising } = group;
    await printLine(
      JSON.stringify({ signature, count: issues.length, rising, issues, versions: group.sharedVersions() }),
    );
  }
}

/** An entry that is turned off answers nobody, so its error counts as unknown. */
function enabledCatalogue({ catalogue, options: { enabled = () => true } }: Setup): Catalogue {
  const entries = catalogue.entries.filter(enabled);
  return entries.length === catalogue.entries.length ? catalogue : new Catalogue({ ...catalogue.data, entries });
}

async function printDraft(groups: readonly ErrorGroup[], rank: number, catalogue: Catalogue): Promise<void> {
  const group = groups[rank - 1];
  if (!group) throw new UsageError(`there is no error ${rank} to draft: found ${plural(groups.length, 'error')}`);
  const sources = group.issues.flatMap(({ url }) => url ?? []).slice(0, MAX_SOURCES);
  const { path, yaml } = draftEntry(group.samples, sources, catalogue);
  await printLine(yaml.trimEnd());
  console.error(`Save this as ${path}`);
}
