// Writes an unknown error as a catalogue entry that lacks only its cause and workaround.
import { stringify } from 'yaml';
import type { Catalogue } from '../catalogue/catalogue.js';
import { escapePattern } from '../catalogue/patterns/parse.js';
import { readReport } from '../read/report.js';
import type { Post } from '../read/text/types.js';
import { code } from '../support/safe-markdown.js';
import type { SignaturePart, SignedError } from '../read/failures/signature.js';
import { unknownErrors } from './unknown-errors.js';

export interface Draft {
  /** Where the entry belongs in a repository. */
  path: string;
  yaml: string;
}

/** One error, as different reporters had it. */
export type Samples = readonly [SignedError, ...SignedError[]];

const HEADER = `# Replace the placeholders below, then run: dejabug catalogue check .github/dejabug
# The cause is a built-in one, or one that you declare under "causes".
`;
const MAX_NAME_WORDS = 6;

// The narrowest kind that fits every value seen in a place is the least likely to match another error.
const KINDS = [
  { kind: 'number', fits: /^\d+$/ },
  { kind: 'version', fits: /^\d+(?:\.\d+)*$/ },
  { kind: 'word', fits: /^[\w.+-]+$/ },
  // A Windows user's name, now redacted, may have had a space.
  { kind: 'path', fits: /^(?!.*\\\[user\])\S+$/ },
];

/** A draft for the posts' main failure or, if the catalogue knows that, for the next. */
export function draftFromPosts(
  posts: readonly Post[],
  catalogue: Catalogue,
  source?: string,
  workaround?: string,
): Draft | undefined {
  const [error] = unknownErrors(readReport(posts, catalogue.vocabulary), catalogue);
  return error && draftEntry([error], source ? [source] : [], catalogue, workaround);
}

/** The samples become the entry's examples. `workaround` is Markdown. */
export function draftEntry(
  samples: Samples,
  sources: readonly string[],
  catalogue: Catalogue,
  workaround = 'TODO',
): Draft {
  const [first] = samples;
  const name = freeName(first.parts, catalogue);
  const entry = {
    id: `local/${name}`,
    cause: 'TODO',
    title: titleFor(first.parts),
    errors: [patternFor(samples)],
    workarounds: [{ text: workaround.replace(/[{}]/g, '$&$&') }],
    sources: sources.length > 0 ? sources : undefined,
    examples: { match: samples.map((sample) => sample.text), 'near-miss': [nearMissFor(first)] },
  };
  return { path: `.github/dejabug/${name}.yml`, yaml: HEADER + stringify(entry, { lineWidth: 0 }) };
}

/** An id that is taken would replace that entry. */
function freeName(parts: readonly SignaturePart[], catalogue: Catalogue): string {
  const fixed = parts.filter((part) => !part.mask).map((part) => part.text.toLowerCase());
  const words = fixed.join(' ').match(/[a-z\d]{1,20}/g) ?? ['error'];
  const base = words.slice(0, MAX_NAME_WORDS).join('-');
  let name = base;
  for (let suffix = 2; catalogue.entry(`local/${name}`); suffix++) name = `${base}-${suffix}`;
  return name;
}

/** Shown as code, because a reporter wrote it and the bot will post it. */
function titleFor(parts: readonly SignaturePart[]): string {
  const message = parts.map((part) => (part.mask ? '…' : part.text.replace(/[`{}]/g, ''))).join('');
  // In capitals, the check would take the word for something that is left to write.
  return `the known problem behind ${code(message.replaceAll('TODO', 'todo'))}`;
}

export function patternFor(samples: Samples): string {
  const pieces = samples[0].parts.map((part, index) => {
    if (!part.mask) return escapePattern(part.text);
    return `{:${kindFor(samples.map((sample) => sample.parts[index]?.text ?? ''))}}`;
  });
  return pieces.join('');
}

function kindFor(values: readonly string[]): string {
  return KINDS.find(({ fits }) => values.every((value) => fits.test(value)))?.kind ?? 'text';
}

/** The same kind of error with another message: what a pattern would match if it were shortened too far. */
function nearMissFor({ text }: SignedError): string {
  return `${text.split(' ', 1).join('')} something else went wrong`;
}
