// The time for a diagnosis. See docs/performance.md.
//
//   npm run bench                                         generated reports, awkward bodies and the command's start
//   npm run bench -- --against ../older issues.jsonl …    real issues, beside another built checkout

import { parseArgs } from 'node:util';
import { compareOnIssues } from './diagnose-issues.js';

const { values, positionals: exports } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: 'string' },
    issues: { type: 'string', default: '2000' },
    seed: { type: 'string', default: '1' },
  },
});
const [issues, seed] = [Number(values.issues), Number(values.seed)];

if (exports.length === 0 && values.against === undefined) {
  await import('./diagnose-generated.js');
} else if (exports.length > 0 && values.against !== undefined && issues >= 1 && Number.isInteger(seed)) {
  await compareOnIssues(exports, values.against, { issues, seed });
} else {
  console.error('Usage: npm run bench [-- --against BUILT_CHECKOUT [--issues COUNT] [--seed INTEGER] EXPORT...]');
  process.exitCode = 2;
}
