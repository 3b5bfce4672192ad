// Diagnoses posts as one repository wants it done.

import type { Diagnosis, Finding } from '../advise/types.js';
import { diagnosePosts } from '../diagnosis/diagnose.js';
import type { PostWithFiles } from '../read/attachments/types.js';
import { hash } from './comments/marker.js';
import { causeOf, diagnosisOptions } from './settings/settings.js';
import type { Steering } from './steering.js';
import type { Settings, Situation } from './types.js';

export interface SteeredDiagnosis extends Diagnosis {
  /** Something matched that a person has withdrawn. */
  withheld: boolean;
}

export function diagnoseSteered(
  posts: PostWithFiles[],
  { chosen, withdrawn }: Steering,
  { settings, repository, lookups }: Pick<Situation, 'settings' | 'repository' | 'lookups'>,
): SteeredDiagnosis {
  const name = `diagnosis ${hash(JSON.stringify([posts, chosen]))}`;
  const diagnosis = lookups.once(name, () => diagnoseAsSet(posts, chosen, settings, repository));
  // Filtered afterwards: if a withdrawn cause were left out beforehand, its symptoms would be posted in its place.
  const stands = ({ cause }: Finding): boolean => !withdrawn.includes(cause);
  const withheld = !diagnosis.findings.every(stands);
  return {
    ...diagnosis,
    findings: diagnosis.findings.filter(stands),
    hints: diagnosis.hints.filter(stands),
    // A maintainer who has ruled on the report can ask for what they need.
    request: withheld ? undefined : diagnosis.request,
    withheld,
  };
}

function diagnoseAsSet(posts: PostWithFiles[], chosen: string[], settings: Settings, repository: string): Diagnosis {
  const { catalogue } = settings;
  const stillKnown = chosen.filter((choice) => causeOf(choice, catalogue));
  const options = diagnosisOptions(settings);
  const tracker = { ...options.tracker, repository };
  return diagnosePosts(posts, catalogue, { ...options, tracker, chosen: stillKnown });
}
