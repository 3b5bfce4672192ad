// Turns a repository's files into the config and catalogue that a plan uses.

import { type Catalogue, packOf } from '../../catalogue/catalogue.js';
import { extendCatalogue, extendCatalogueInTurns, type Extension, locate } from '../../catalogue/load/extend.js';
import { parseYaml } from '../../catalogue/load/yaml.js';
import type { CatalogueFile, Problem } from '../../catalogue/types.js';
import type { DiagnosisOptions } from '../../diagnosis/diagnose.js';
import { own } from '../../support/own.js';
import type { Settings } from '../types.js';
import { type Config, configSchema } from './config.js';
import { ALL_LABELS_OFF, configAsTyped } from './spelling.js';

/** A file, or why it could not be read. */
export type RepositoryFile = CatalogueFile | Problem;

export interface RepositoryFiles {
  config?: RepositoryFile;
  /** Folders of entries. Each may override the ones before it. */
  folders: RepositoryFile[][];
}

export function settingsFrom(files: RepositoryFiles, base: Catalogue): Settings {
  const extensions: Extension[] = [];
  for (const folder of readableFolders(files)) {
    extensions.push(extendCatalogue(extensions.at(-1)?.catalogue ?? base, folder));
  }
  return assemble(files, base, extensions);
}

/** The same for a server, which must go on answering while a repository's files load. */
export async function settingsInTurns(files: RepositoryFiles, base: Catalogue): Promise<Settings> {
  const extensions: Extension[] = [];
  for (const folder of readableFolders(files)) {
    extensions.push(await extendCatalogueInTurns(extensions.at(-1)?.catalogue ?? base, folder));
  }
  return assemble(files, base, extensions);
}

export function diagnosisOptions({ config }: Settings): DiagnosisOptions {
  const { confidence, packs, entries, pins, install, project } = config;
  const ranges = Object.entries(pins).map(([name, range]) => [name, String(range)] as const);
  return {
    enabled: (entry) => own(entries, entry.id) ?? own(packs, packOf(entry)) ?? true,
    policy: { pins: Object.fromEntries(ranges), install },
    threshold: confidence,
    tracker: { package: project.package },
    project: hasPolicy(config) ? { ask: project.ask, supported: project.supported?.toString() } : undefined,
  };
}

/** Naming the package alone asks nothing of reporters. */
export function hasPolicy({ project }: Config): boolean {
  return project.ask !== undefined || project.supported !== undefined;
}

export function withoutLabels(settings: Settings): Settings {
  return { ...settings, config: { ...settings.config, labels: ALL_LABELS_OFF, 'label-advice': {} } };
}

/** The cause that an entry id or a cause stands for, if the catalogue has it. */
export function causeOf(choice: string, catalogue: Catalogue): string | undefined {
  return catalogue.entry(choice)?.cause ?? (own(catalogue.data.causes, choice) ? choice : undefined);
}

function readableFolders({ folders }: RepositoryFiles): CatalogueFile[][] {
  return folders.map((folder) => folder.filter((file) => 'text' in file)).filter((folder) => folder.length > 0);
}

function assemble(files: RepositoryFiles, base: Catalogue, extensions: Extension[]): Settings {
  const catalogue = extensions.at(-1)?.catalogue ?? base;
  const read = readConfig(files.config, catalogue);
  const unreadable = files.folders.flat().filter((file) => 'message' in file);
  const problems = [...read.problems, ...unreadable, ...extensions.flatMap((extension) => extension.problems)];
  return { config: read.config ?? configSchema.parse({}), broken: !read.config, catalogue, problems };
}

function readConfig(file: RepositoryFile | undefined, catalogue: Catalogue): { config?: Config; problems: Problem[] } {
  if (!file) return { config: configSchema.parse({}), problems: [] };
  if ('message' in file) return { problems: [file] };
  const { value: config, problems } = parseYaml(file, configAsTyped);
  return config ? { config, problems: unknownNames(config, file, catalogue) } : { problems };
}

/** These are reported but break nothing: an upgrade that drops an entry must not silence a repository. */
function unknownNames(config: Config, file: CatalogueFile, catalogue: Catalogue): Problem[] {
  const packs = new Set(catalogue.entries.map(packOf));
  const report = (kind: string, names: string[]): Problem[] =>
    locate(
      file,
      names.map((name) => ({ at: name, message: `unknown ${kind} "${name}"` })),
    );
  const unknownPacks = Object.keys(config.packs).filter((pack) => !packs.has(pack));
  const unknownEntries = Object.keys(config.entries).filter((id) => !catalogue.entry(id));
  const unknownAdvice = Object.values(config['label-advice']).filter((choice) => !causeOf(choice, catalogue));
  return [
    ...report('pack', unknownPacks),
    ...report('entry', unknownEntries),
    ...report('entry or cause', unknownAdvice),
  ];
}
