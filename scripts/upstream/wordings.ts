// Lists the catalogue's wordings that upstream no longer prints, and JAX's set-up messages that no entry knows.
// It fails if wordings/reviewed.yml doesn't account for one.
// Usage: npm run upstream:wordings -- CLONES

import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import { clonesOf } from './clones.js';
import { droppedPhrases } from './wordings/dropped.js';
import { isKnown, messagesIn, printings } from './wordings/messages.js';
import { phrasesOf } from './wordings/phrases.js';

/** `setUp` has the files that run when the program is imported, or looks for its devices. */
const PROGRAMS = [
  {
    repository: 'jax-ml/jax',
    setUp: [
      'jax/__init__.py',
      'jax/_src/lib/__init__.py',
      'jax/_src/xla_bridge.py',
      'jax/_src/cloud_tpu_init.py',
      'jaxlib/plugin_support.py',
      'jax_plugins/cuda/__init__.py',
      'jax_plugins/rocm/__init__.py',
      'jax_plugins/oneapi/__init__.py',
    ],
  },
  { repository: 'bitsandbytes-foundation/bitsandbytes' },
  { repository: 'NVIDIA/nccl' },
  { repository: 'openxla/xla' },
  { repository: 'pytorch/pytorch' },
];

const reviewed = z
  .strictObject({
    samples: z.record(z.string(), z.array(z.string())),
    dropped: z.array(z.string()),
    unanswered: z.record(z.string(), z.array(z.string())),
  })
  .parse(parse(readFileSync(new URL('wordings/reviewed.yml', import.meta.url), 'utf8')));
const catalogue = builtInCatalogue();
const programs = clonesOf(PROGRAMS);

function list(summary: string, items: string[]): void {
  console.log([summary, ...items.map((item) => `- ${item}`)].join('\n'));
  if (items.length > 0) process.exitCode = 1;
}

const phrases = phrasesOf(catalogue.data);
const checkouts = programs.map(({ checkout }) => checkout);
const dropped = [...droppedPhrases([...phrases.keys()], checkouts)];
const unreviewed = dropped.filter(([phrase]) => !reviewed.dropped.includes(phrase));
list(
  `Upstream no longer prints ${dropped.length} of our wordings. ${unreviewed.length} of them are not reviewed.`,
  unreviewed.map(([phrase, date]) => `${phrase} (${phrases.get(phrase)?.join(', ')}; last seen ${date})`),
);

const excused = Object.values(reviewed.unanswered).flat();
for (const { repository, setUp, checkout } of programs) {
  if (!setUp) continue;
  const messages = messagesIn(setUp.map((path) => checkout.read('HEAD', path)).join('\n'));
  const others = messages.filter(
    (message) => !printings(message, reviewed.samples).some((text) => isKnown(text, catalogue)),
  );
  const unknown = others.filter((message) => !excused.some((start) => message.startsWith(start)));
  const counts = `${messages.length - others.length} known, ${others.length - unknown.length} left unanswered`;
  list(`${repository} has ${messages.length} set-up messages: ${counts}, ${unknown.length} unknown.`, unknown);
}
