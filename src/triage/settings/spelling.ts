// Turns the ways that people type a setting into the one that the schema takes. Anything else is left for the schema
// to refuse, with its line.

import { z } from 'zod';
import { configSchema } from './config.js';

type Tidy = (value: unknown) => unknown;

/** YAML 1.1 took `yes` and `off` for booleans, and so do people. Today's YAML reads them as text. */
const yesOrNo = z.stringbool({ truthy: ['true', 'yes', 'on'], falsy: ['false', 'no', 'off'] });

export const ALL_LABELS_OFF = Object.fromEntries(
  Object.keys(configSchema.shape.labels.unwrap().shape).map((label) => [label, false] as const),
);

const TIDY = new Map<string, Tidy>([
  ['format', (value) => (value === '1' ? 1 : value)],
  ['mode', toKeyword],
  ['confidence', toFraction],
  ['related', (value) => ({ true: 'auto', false: 'off' })[String(toBoolean(value))] ?? toKeyword(value)],
  ['packs', (value) => mapValues(value, toBoolean)],
  ['entries', (value) => mapValues(value, toBoolean)],
  ['labels', (value) => (toBoolean(value) === false ? ALL_LABELS_OFF : mapValues(labelName(value), labelName))],
  ['label-advice', (value) => mapValues(value, asTyped)],
  ['footer', optionalText],
  ['answer-maintainers', toBoolean],
  ['pins', (value) => mapValues(value, asTyped)],
  ['project', (value) => mapValues(optionalText(value), optionalText)],
  ['install', optionalText],
  ['discussions', toList],
]);

export const configAsTyped = z.preprocess(
  (content) => mapValues(content, (value, key) => (TIDY.get(key) ?? asTyped)(value)),
  configSchema,
);

function asTyped(value: unknown): unknown {
  return value;
}

function toKeyword(value: unknown): unknown {
  return typeof value === 'string' ? value.trim().toLowerCase().replace(/[ _]/, '-') : value;
}

function toBoolean(value: unknown): unknown {
  return yesOrNo.safeParse(value).data ?? value;
}

/** A number with a point arrives as text, since elsewhere it is a version. `0,7` and `70%` are 0.7 too. */
function toFraction(value: unknown): unknown {
  const [, digits, percent] = /^(\d*[.,]?\d+) ?(%)?$/.exec(typeof value === 'string' ? value : '') ?? [];
  return digits === undefined ? value : Number(digits.replace(',', '.')) / (percent ? 100 : 1);
}

/** `yes` keeps the default name, and `no` turns the label off. */
function labelName(value: unknown): unknown {
  const name = toBoolean(value);
  return name === true ? undefined : name;
}

/** Names need no brackets around them. */
function toList(value: unknown): unknown {
  const given = optionalText(toBoolean(value));
  return typeof given === 'string' ? given.split(',') : given;
}

function optionalText(value: unknown): unknown {
  return toBoolean(value) === false || value === '' ? undefined : value;
}

/** Leaves out each key with nothing under it, as when its lines are commented out. */
function mapValues(map: unknown, tidy: (value: unknown, key: string) => unknown): unknown {
  if (typeof map !== 'object' || map === null) return map;
  if (Array.isArray(map)) return map.length === 0 ? {} : map;
  const pairs = Object.entries(map).map(([key, value]: [string, unknown]) => [key, tidy(value, key)] as const);
  return Object.fromEntries(pairs.filter(([, value]) => value !== null && value !== undefined));
}
