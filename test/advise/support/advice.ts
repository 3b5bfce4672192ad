import { chooseWorkarounds } from '../../../src/advise/workarounds.js';
import { builtInCatalogue } from '../../../src/catalogue/built-in.js';
import { diagnosePosts } from '../../../src/diagnosis/diagnose.js';
import { readReport } from '../../../src/read/report.js';
import { Scope } from '../../../src/rules/scope.js';

export const catalogue = builtInCatalogue();

/** What one workaround comes to for a post, with the built-in tables. */
export function adviceOf(workaround, body, policy?) {
  const scope = Scope.of(readReport([{ body }], catalogue.vocabulary), catalogue);
  const { workarounds, tried } = chooseWorkarounds([{ text: 'Do it.', ...workaround }], scope, policy);
  return { ...workarounds[0], tried };
}

/** A built-in entry's finding, whether or not it would be posted unasked. */
export function findingFor(id, post, policy?) {
  return diagnosePosts([typeof post === 'string' ? { body: post } : post], catalogue, { chosen: [id], policy })
    .findings[0];
}

export function nvidiaSmi(gpu, driver, cuda) {
  return [
    '```',
    `| NVIDIA-SMI ${driver}   Driver Version: ${driver}   CUDA Version: ${cuda}     |`,
    `|   0  ${gpu}   Off | 00000000:01:00.0 Off |`,
    '```',
  ].join('\n');
}
