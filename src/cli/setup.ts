// What `--catalogue`, `--config` and `--repo-config` make of a diagnosis.
import type { Diagnosis } from '../advise/types.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { diagnosePosts, type DiagnosisOptions } from '../diagnosis/diagnose.js';
import { type DiagnosisJson, toJson } from '../diagnosis/json.js';
import type { RepositoryKey } from '../github/api.js';
import type { PostWithFiles } from '../read/attachments/types.js';
import type { Settings } from '../triage/types.js';
import { openCatalogue } from './catalogue-option.js';

export interface SetupOptions {
  catalogue: string[];
  config?: string;
  repoConfig?: boolean;
}

export interface Setup {
  catalogue: Catalogue;
  options: DiagnosisOptions;
  /** With the labels and the footer that the settings give. */
  toJson: (diagnosis: Diagnosis) => DiagnosisJson;
  settings?: Settings;
}

export interface TrackedPost extends PostWithFiles {
  /** `owner/name` of the tracker that it is on. */
  repository?: string;
}

/** `source` is the repository that the command reads from, if any. The code for settings is loaded only if needed. */
export async function openSetup(options: SetupOptions, source?: RepositoryKey): Promise<Setup> {
  if (options.config !== undefined || options.repoConfig) {
    return (await import('./settings.js')).setupFromSettings(options, source);
  }
  return { catalogue: await openCatalogue(options.catalogue), options: {}, toJson };
}

export function diagnoseWith(setup: Setup, { title, body, files, repository }: TrackedPost): Diagnosis {
  const tracker = { ...setup.options.tracker, ...(repository !== undefined && { repository }) };
  return diagnosePosts([{ title, body, files }], setup.catalogue, { ...setup.options, tracker });
}
