// Diagnoses posts as one repository wants it done.

import { LRUCache } from 'lru-cache';
import type { Diagnosis, Finding } from '../advise/types.js';
import { diagnosePosts } from '../diagnosis/diagnose.js';
import type { PostWithFiles } from '../read/attachments/types.js';
import { hash } from './comments/marker.js';
import { causeOf, diagnosisOptions } from './settings/settings.js';
import type { Steering } from './steering.js';
import type { Settings } from './types.js';

export interface SteeredDiagnosis extends Diagnosis {
  /** Something matched that a person has withdrawn. */
  withheld: boolean;
}

/** A task plans again after each lookup, and matching is the slow part of planning. */
const recent = new LRUCache<string, { settings: Settings; diagnosis: Diagnosis }>({ max: 16 });

export function diagnoseSteered(
  posts: PostWithFiles[],
  { chosen, withdrawn }: Steering,
  settings: Settings,
  repository: string,
): SteeredDiagnosis {
  const diagnosis = diagnoseOnce(posts, chosen, settings, repository);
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

function diagnoseOnce(posts: PostWithFiles[], chosen: string[], settings: Settings, repository: string): Diagnosis {
  const key = hash(JSON.stringify([posts, chosen, repository]));
  const known = recent.get(key);
  if (known?.settings === settings) return known.diagnosis;
  const { catalogue } = settings;
  const stillKnown = chosen.filter((choice) => causeOf(choice, catalogue));
  const options = diagnosisOptions(settings);
  const tracker = { ...options.tracker, repository };
  const diagnosis = diagnosePosts(posts, catalogue, { ...options, tracker, chosen: stillKnown });
  recent.set(key, { settings, diagnosis });
  return diagnosis;
}
