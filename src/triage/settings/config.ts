// `.github/dejabug.yml`. `docs/configuration.md` explains each key.

import { z } from 'zod';
import { LABELS } from '../../advise/comment/labels.js';
import { isRange } from '../../read/environment/compare.js';

export const CONFIG_FILE = '.github/dejabug.yml';
export const ENTRIES_FOLDER = '.github/dejabug';
export const MAX_LABEL_LENGTH = 50;

/** How old an issue, command or label may be and still be acted on: as long as GitHub keeps a delivery. */
export const DEFAULT_WINDOW_HOURS = 72;

const CONFIDENCE_RANGE = 'must be from 0 to 1, such as 0.7';

const labelName = z.string().trim().min(1).max(MAX_LABEL_LENGTH);
const labelOrOff = z.union([labelName, z.literal(false)]).optional();
const switches = z.record(z.string(), z.boolean()).default({});

export const configSchema = z.strictObject({
  format: z.literal(1).optional().describe("The file format's version."),
  mode: z
    .enum(['auto', 'on-request', 'dry-run'])
    .default('auto')
    .describe('Answer new issues unasked, answer only commands and labels, or only log the plan.'),
  confidence: z
    .number()
    .min(0, CONFIDENCE_RANGE)
    .max(1, CONFIDENCE_RANGE)
    .optional()
    .describe('How sure the bot must be to answer unasked, from 0 to 1.'),
  related: z
    .enum(['auto', 'on-request', 'off'])
    .default('auto')
    .describe('Link earlier reports of the same error unasked, only in answer to a command or label, or never.'),
  discussions: z
    .array(z.string().trim().min(1), 'must be a list of categories, such as [Q&A]')
    .default([])
    .describe('The discussion categories to answer in, by name or by slug.'),
  packs: switches.describe('Packs to turn on or off. All are on by default.'),
  entries: switches.describe('Entries to turn on or off, whatever their pack.'),
  labels: z
    .strictObject({
      'known-issue': labelOrOff,
      'needs-info': labelOrOff,
      'possible-regression': labelOrOff,
      surge: labelOrOff,
      diagnose: labelOrOff,
      cause: z.union([labelName.includes('{cause}', 'needs {cause} in it'), z.literal(false)]).optional(),
    })
    .refine(areDistinct, 'two labels have the same name')
    .default({})
    .describe('Other names for our labels, or false to do without one.'),
  'label-advice': z
    .record(labelName, z.string())
    .default({})
    .describe('Your own labels, each with the entry id or cause to post when a person applies it.'),
  footer: z.string().trim().max(500).optional().describe('Markdown to add to the end of each diagnosis.'),
  'answer-maintainers': z
    .boolean()
    .default(false)
    .describe('Also diagnose, unasked, the issues of people with triage rights.'),
  pins: z
    .record(z.string(), z.union([z.string(), z.number()]).refine(isVersionRange, 'is not a version range'))
    .default({})
    .describe('Version ranges by package. Workarounds that would leave one are hidden.'),
  project: z
    .strictObject({
      package: z.string().trim().min(1).max(100).optional(),
      supported: z
        .union([z.string().max(200), z.number()])
        .refine(isVersionRange, 'is not a version range')
        .optional(),
      ask: z
        .string()
        .trim()
        .min(1)
        .max(500)
        .refine(isCommand, 'must be a command, such as "widget --version"')
        .optional(),
    })
    .default({})
    .describe("The project's own package, the range that it supports, and the command that prints the environment."),
  install: z
    .string()
    .trim()
    .min(1)
    .max(500)
    .optional()
    .describe("The project's install command, which takes the place of ours."),
});

export type Config = z.infer<typeof configSchema>;

function isVersionRange(range: string | number): boolean {
  return isRange(String(range));
}

/** `ask: yes` would have reporters run a program that never ends. */
function isCommand(text: string): boolean {
  return !/^(?:yes|on|true)$/i.test(text);
}

function areDistinct(labels: Record<string, string | false | undefined>): boolean {
  // Settings from before `surge` existed may have given that name to another label, which then keeps it.
  const keys = Object.values(LABELS).filter((key) => key !== LABELS.surge || labels[key] !== undefined);
  const names = keys.flatMap((key) => (labels[key] === false ? [] : [(labels[key] ?? key).toLowerCase()]));
  return new Set(names).size === names.length;
}
