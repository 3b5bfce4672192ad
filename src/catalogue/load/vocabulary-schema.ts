// The parts of a catalogue file that say how reports are read. `docs/reading.md` explains them.

import { z } from 'zod';
import type { PackageDeclaration } from '../../read/environment/packages.js';
import { MAX_PHRASE_LENGTH, MIN_PHRASE_LENGTH } from '../../read/text/wording.js';
import { abridged } from '../limits.js';
import { PatternError } from '../patterns/parse.js';
import { compileVersionPattern } from '../patterns/version-patterns.js';

/** Far above real use. */
const MAX_ITEMS = 100;

function listOf<Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).max(MAX_ITEMS, `has more than ${MAX_ITEMS} items`).default([]);
}

const word = z.string().trim().min(1, 'is empty');
const phrase = z
  .string()
  .min(MIN_PHRASE_LENGTH, `needs ${MIN_PHRASE_LENGTH} characters or more`)
  .max(MAX_PHRASE_LENGTH, `ends at ${MAX_PHRASE_LENGTH} characters`);
const spellings = z.union([z.array(word), word.transform((one) => [one])]);
const numbers = z
  .union([z.string(), z.number()])
  .transform(String)
  .pipe(z.string().regex(/^\d+(?:-\d+)?(?:\.\d+(?:-\d+)?)?$/, 'write it like 8-30, or like 3.0-29'));
const versionPattern = word.superRefine((pattern, context) => {
  try {
    compileVersionPattern(pattern);
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    context.addIssue({ code: 'custom', message: `bad pattern "${abridged(pattern)}": ${error.message}` });
  }
});

export const packageSchema: z.ZodType<PackageDeclaration> = z.union([
  spellings.transform((list) => ({ spellings: list, numbers: [], patterns: [] })),
  z.strictObject({
    spellings: spellings.describe('Its other names.').default([]),
    numbers: listOf(numbers).describe('The versions that it can have, by their first one or two numbers.'),
    patterns: listOf(versionPattern).describe('How its version is written, with {:version} in its place.'),
  }),
]);

export const wordingSchema = z
  .strictObject({
    'output-starts': listOf(phrase).describe('How your program starts messages that read like sentences.'),
    'template-starts': listOf(phrase).describe('How your issue template starts questions that have no heading.'),
    words: listOf(word).describe('A line break in the middle of one of these is a wrap.'),
    translations: z
      .record(phrase, listOf(phrase))
      .describe('English messages, each with its translations.')
      .default({}),
  })
  .prefault({})
  .transform(({ 'output-starts': outputStarts, 'template-starts': templateStarts, words, translations }) => ({
    words,
    translations: Object.entries(translations),
    outputStarts,
    templateStarts,
  }));
