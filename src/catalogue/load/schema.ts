// The shape of a catalogue file, and its translation into the shapes of types.ts. The descriptions reach editors
// through schemas/entry.json. What the names in a file refer to is checked in validate.ts.

import { z } from 'zod';
import { DEVICES, TOOLKIT } from '../../read/environment/devices.js';
import type { CatalogueData, Condition, Entry } from '../types.js';
import { packageSchema, wordingSchema } from './vocabulary-schema.js';

const prose = z.string().trim().min(1, 'is empty');
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const name = z.string().regex(/^[a-z][a-z0-9-]*$/, 'a name has only lower-case letters, digits and hyphens');

/** Takes one item for a list of one. */
function oneOrMore<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.union([z.array(item), item.transform((one) => [one])]);
}

const patterns = oneOrMore(
  z.union([
    prose,
    z.strictObject({ signal: name }),
    z.strictObject({ regex: z.string().min(1, 'is empty'), near: prose }),
  ]),
).meta({ id: 'patterns' });

const condition: z.ZodType<Condition> = z
  .lazy(() =>
    z
      .object({
        any: z.array(condition).describe('At least one of these must hold.').optional(),
        all: z.array(condition).describe('All of these must hold.').optional(),
        mentions: patterns.optional().describe('Any of these patterns, anywhere in the post.'),
        says: patterns.optional().describe("Any of these patterns, in the title or the reporter's own words."),
        title: patterns.optional().describe('Any of these patterns, in the title.'),
      })
      .catchall(oneOrMore(scalar))
      .transform(({ any, all, mentions, says, title, ...tests }) => ({ tests, any, all, mentions, says, title })),
  )
  .meta({ id: 'condition' });

const guard = {
  when: condition.optional().describe('The report must show this to be true.'),
  unless: oneOrMore(condition).optional().describe('The report must not show any of these to be true.'),
};

const cases = oneOrMore(
  z.union([scalar.transform((text) => ({ text: text.trim() })), z.strictObject({ ...guard, text: scalar })]),
).meta({ id: 'text' });

const goal = z
  .union([
    oneOrMore(prose).transform((packages) => ({ packages })),
    z
      .strictObject({
        packages: oneOrMore(prose).describe('Requirements, as pip writes them.'),
        for: z.enum(DEVICES).describe("What a framework's build must run on.").optional(),
        [TOOLKIT]: scalar.describe('A range for the version of this toolkit in that build.').optional(),
        release: z.enum(['installed', 'newest']).describe('By default, the nearest that will do.').optional(),
        replaces: oneOrMore(prose).describe('Packages that have to go.').optional(),
        reinstall: z.boolean().describe('Replace the files, whatever their versions.').optional(),
        alone: z.boolean().describe('Leave their dependencies as they are.').optional(),
        compiles: z.boolean().describe('They are built against what is installed.').optional(),
        'new-environment': z.boolean().describe('Install them in a new environment.').optional(),
      })
      .transform(({ 'new-environment': newEnvironment, ...rest }) => ({ ...rest, newEnvironment })),
  ])
  .meta({ id: 'goal' });

const workaround = z
  .strictObject({
    ...guard,
    text: prose.describe('What to do, in a sentence.'),
    install: goal.describe("What to install. It becomes commands for the reporter's installer.").optional(),
    run: prose.describe('Commands for pip and a POSIX shell, one to a line.').optional(),
    tried: patterns.describe('Words that show the reporter to have tried this.').optional(),
    root: z
      .union([z.boolean(), z.literal('in-place')], 'expected true, false or in-place')
      .describe('It needs administrator rights, which puts it last. With `in-place` it stays where it is written.')
      .optional(),
  })
  .meta({ id: 'workaround' });

const example = z.union([
  z.string().transform((body) => ({ body })),
  z.strictObject({
    title: z.string().optional(),
    body: z.string().default(''),
    says: oneOrMore(scalar).describe('Text that the comment must contain.').optional(),
    never: oneOrMore(scalar).describe('Text that the comment must not contain.').optional(),
  }),
]);

const cause = z
  .strictObject({
    meaning: prose.max(100, "is a label's description, so it ends at 100 characters"),
    symptom: z.boolean().describe('It says only that something is wrong, not why.').optional(),
    heading: prose.describe('Takes the place of "Likely cause".').optional(),
    'yields-to': oneOrMore(name).describe('Causes that make this one redundant.').default([]),
    advice: z.array(workaround).describe("For a maintainer's label, when no entry matches.").optional(),
  })
  .transform(({ 'yields-to': yieldsTo, ...rest }) => ({ ...rest, yieldsTo }));

const table = z
  .strictObject({
    keys: z.enum(['exact', 'version', 'name']).default('exact'),
    'releases-of': oneOrMore(prose).default([]),
    rows: z.record(z.string(), z.record(z.string(), scalar)),
  })
  .transform(({ 'releases-of': releasesOf, ...rest }) => ({ ...rest, releasesOf }));

const packing = z.strictObject({ from: z.int().min(0), major: z.int().positive(), minor: z.int().positive() });

const definitions = z.strictObject({
  format: z.literal(1, 'this release reads format 1').describe("The file format's version.").optional(),
  causes: z.record(name.max(43, 'is too long for a label'), cause).describe('Causes of your own.').default({}),
  packages: z.record(prose, packageSchema).describe('Packages to read versions for, with other spellings.').default({}),
  wording: wordingSchema.describe('Words that help to read your reports.'),
  signals: z.record(name, patterns).describe('Named lists of patterns.').default({}),
  flags: z
    .record(name, oneOrMore(z.strictObject(guard)))
    .describe('Named conditions, each true or false.')
    .default({}),
  values: z.record(name, cases).describe('Named texts for any entry.').default({}),
  goals: z.record(name, goal).describe('Named installs, for a line of "run".').default({}),
  tables: z.record(name, table).default({}),
  questions: z.record(prose, z.strictObject({ ...guard, what: prose, run: prose })).default({}),
  encodings: z.record(prose, z.array(packing)).describe('How libraries pack versions into integers.').default({}),
  silence: z.record(name, z.strictObject(guard)).describe('Kinds of post that get no unasked comment.').default({}),
});

const entry = z.strictObject({
  id: z
    .string()
    .max(100)
    .regex(/^[a-z0-9][a-z0-9-]*\/[a-z0-9][a-z0-9.-]*$/, 'write it as pack/name, in lower case with hyphens'),
  cause: prose.describe('A built-in cause, or one declared under "causes".'),
  title: cases.describe('Completes "Likely cause: …".'),
  explanation: cases.default([]).describe('One to three sentences.'),
  each: prose.describe('A bullet for each distinct match, when there are several.').optional(),
  errors: patterns.default([]).describe('All the wordings of the message. Any of them finds the entry.'),
  clues: patterns.default([]).describe('Wordings that healthy runs or other problems print too. They count for less.'),
  symptoms: patterns.optional().describe('For an entry without errors: what the post must show for it to speak.'),
  ...guard,
  noise: patterns.optional().describe('Marks a start-up message, with the words that show a post to be about it.'),
  hint: z.boolean().describe('Too weak to post unasked.').optional(),
  explains: oneOrMore(prose).describe('Entry ids or causes that this finding makes redundant.').default([]),
  'yields-to': oneOrMore(prose).describe('Entry ids or causes that make this finding redundant.').default([]),
  'fixed-in': z
    .strictObject({ package: prose, version: scalar, install: goal.optional(), run: prose.optional() })
    .optional(),
  tracks: z
    .int()
    .positive('is an issue number, such as 123')
    .describe('The issue that tracks this problem.')
    .optional(),
  ask: oneOrMore(prose).describe('Questions to ask while their facts are unknown.').default([]),
  let: z.record(name, cases).describe("Names for this entry's own texts.").default({}),
  workarounds: z.array(workaround).describe('Best first.').default([]),
  sources: oneOrMore(z.url({ protocol: /^https?$/ }))
    .describe('Links that back the advice.')
    .default([]),
  examples: z
    .strictObject({ match: z.array(example).default([]), 'near-miss': z.array(example).default([]) })
    .default({ match: [], 'near-miss': [] }),
});

const definitionsFile = definitions.transform((file) => dataOf(file, []));

const entryFile = entry
  .extend(definitions.shape)
  .transform((file) => dataOf(pick(file, definitions.shape), [entryOf(pick(file, entry.shape))]));

function dataOf(file: z.output<typeof definitions>, entries: Entry[]): CatalogueData {
  const { format: _, ...shared } = file;
  return { ...shared, entries };
}

function entryOf({ 'yields-to': yieldsTo, 'fixed-in': fixedIn, examples, ...rest }: z.output<typeof entry>): Entry {
  return {
    ...rest,
    errors: [...rest.errors, ...rest.clues],
    yieldsTo,
    fixedIn,
    examples: { match: examples.match, nearMiss: examples['near-miss'] },
  };
}

/** The part of a file that one of its two schemas describes. */
function pick<File extends object, Key extends keyof File>(file: File, shape: Record<Key, unknown>): Pick<File, Key> {
  return Object.fromEntries(Object.entries(file).filter(([key]) => key in shape)) as Pick<File, Key>;
}

/** Either kind of file, for editors. */
export const fileSchema = z.union([entryFile, definitionsFile]);

/** Picks the kind of file first, so that a mistake is reported against the right one. */
export function schemaFor(content: unknown): z.ZodType<CatalogueData> {
  const isEntry =
    typeof content === 'object' && content !== null && Object.keys(entry.shape).some((key) => key in content);
  return isEntry ? entryFile : definitionsFile;
}
