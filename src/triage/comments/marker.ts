// The hidden first line of each of our comments, and our only stored state. `docs/commands.md` describes the format.

import { createHash } from 'node:crypto';
import { z } from 'zod';

const FORMAT = 1;
const MARKER_LINE = /^<!-- dejabug v(\d+) ([^\r\n]*) -->[ \t]*(?:\r?\n|$)/;

const names = z.array(z.string());

const entrySchema = z.object({
  id: z.string(),
  cause: z.string(),
  /** Removing any of these withdraws the finding. */
  labels: names,
});

const diagnosisSchema = z.object({
  /** Counts the comments that have been this diagnosis comment. */
  round: z.number(),
  /** The hash of the author's posts. */
  input: z.string(),
  /** `open`: it names no cause and asks for output. `past`: it, or an earlier round, once did. */
  question: z.enum(['none', 'open', 'past']),
  /** What it asks for by the project's policy, or `met` once it need not. */
  request: z.enum(['version', 'upgrade', 'met']).optional(),
  /** Entry ids and causes that maintainers chose, and the id of the last label event that chose one. */
  chosen: names,
  heard: z.number(),
  /** Causes that people withdrew. */
  withdrawn: names,
  /** The labels that we own, and those that we are taking off, as of the label event `seen`. */
  labels: names,
  dropped: names,
  seen: z.number(),
  /** The issues of whose fix the reporter has been told. */
  told: z.array(z.number()).optional(),
});

const markerSchema = z.object({
  /** The issue, or the id of the comment with the command. */
  answers: z.union([z.literal('issue'), z.number()]),
  asker: z.string().optional(),
  entries: z.array(entrySchema),
  /** The entries that it named until people withdrew them, while others stayed. */
  former: z.array(entrySchema).optional(),
  /** It is about someone other than the author. */
  aside: z.boolean().optional(),
  /** The comment was withdrawn: by removing a label or hiding it, or by the command in the comment with this id. */
  retracted: z.union([z.literal('label'), z.number()]).optional(),
  /** The earlier issues that it links. */
  related: z.array(z.number()).optional(),
  /** On the reply to `/diagnose remember`: the error, and the id of the comment with the answer. */
  remembered: z.object({ text: z.string(), frames: names, comment: z.number() }).optional(),
  forgot: z.boolean().optional(),
  /** What a comment is that is neither a diagnosis nor a reply: `surge`, or `fixed/123`. */
  notice: z.string().optional(),
  /** On a comment that is, or once was, the diagnosis comment. */
  diagnosis: diagnosisSchema.optional(),
});

const storedSchema = markerSchema.extend({ text: z.string() });

export type MarkedEntry = z.infer<typeof entrySchema>;
export type DiagnosisState = z.infer<typeof diagnosisSchema>;
export type Marker = z.infer<typeof markerSchema>;

/** Anyone can paste a marker: believe one only after looking at the comment's author. */
export function readMarker(body: string): Marker | undefined {
  return readMarked(body)?.marker;
}

/** A comment's marker and text, and whether the text is other than what we wrote. */
export function readMarked(body: string): { marker: Marker; text: string; edited: boolean } | undefined {
  const [line, format, json] = MARKER_LINE.exec(body) ?? [];
  if (line === undefined || Number(format) !== FORMAT) return undefined;
  const stored = storedSchema.safeParse(parseJson(json ?? ''));
  if (!stored.success) return undefined;
  const { text: textHash, ...marker } = stored.data;
  const text = normalise(body.slice(line.length));
  return { marker, text, edited: hash(text) !== textHash };
}

/** Written by a later release, whose state we can't read and must not overwrite. */
export function hasLaterMarker(body: string): boolean {
  return Number(MARKER_LINE.exec(body)?.[1]) > FORMAT;
}

export function writeMarked(marker: Marker, text: string): string {
  const visible = normalise(text);
  // Parsing puts the keys in the schema's order, so equal markers are equal text.
  const json = JSON.stringify(storedSchema.parse({ ...marker, text: hash(visible) }));
  // A label's name is free text, and must not be able to end the HTML comment.
  const safe = json.replace(/[<>]|-(?=-)/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
  return `<!-- dejabug v${FORMAT} ${safe} -->\n${visible}`;
}

export function hash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** What GitHub or its editor may change without anyone meaning to. */
function normalise(text: string): string {
  return text
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .replace(/\r\n?/g, '\n')
    .trim();
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
