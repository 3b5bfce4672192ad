// Diagnoses posts as one repository wants it done.

import { LRUCache } from 'lru-cache';
import type { Diagnosis, Finding } from '../advise/types.js';
import { packOf } from '../catalogue/catalogue.js';
import { diagnosePosts, type DiagnosisOptions } from '../diagnosis/diagnose.js';
import { own } from '../support/own.js';
import { hash } from './comments/marker.js';
import type { Posts } from './posts.js';
import type { Config } from './settings/config.js';
import { causeOf } from './settings/settings.js';
import type { Steering } from './steering.js';
import type { Settings } from './types.js';

export interface Examination extends Diagnosis {
  /** Something matched that a person has withdrawn. */
  withheld: boolean;
}

/** A job plans again after each lookup, and matching is the dear part of planning. */
const recent = new LRUCache<string, { settings: Settings; analysis: Diagnosis }>({ max: 16 });

export function examine(posts: Posts, { chosen, withdrawn }: Steering, settings: Settings): Examination {
  const analysis = analyseOnce(posts, chosen, settings);
  // Filtered after the analysis, so that a withdrawn cause doesn't give way to its own symptoms.
  const stands = ({ cause }: Finding): boolean => !withdrawn.includes(cause);
  return {
    ...analysis,
    findings: analysis.findings.filter(stands),
    hints: analysis.hints.filter(stands),
    withheld: !analysis.findings.every(stands),
  };
}

function analyseOnce({ posts }: Posts, chosen: string[], settings: Settings): Diagnosis {
  const key = hash(JSON.stringify([posts, chosen]));
  const known = recent.get(key);
  if (known?.settings === settings) return known.analysis;
  const { config, catalogue } = settings;
  const stillKnown = chosen.filter((choice) => causeOf(choice, catalogue));
  const analysis = diagnosePosts(posts, catalogue, { ...optionsFrom(config), chosen: stillKnown });
  recent.set(key, { settings, analysis });
  return analysis;
}

function optionsFrom({ packs, entries, pins, install }: Config): DiagnosisOptions {
  const ranges = Object.entries(pins).map(([name, range]) => [name, String(range)] as const);
  return {
    enabled: (entry) => own(entries, entry.id) ?? own(packs, packOf(entry)) ?? true,
    policy: { pins: Object.fromEntries(ranges), install },
  };
}
