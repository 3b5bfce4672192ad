// The pattern language of `docs/entries.md`: parsing only. `compile.ts` turns the parts into something that runs.

const CAPTURE_TYPES = ['version', 'number', 'packed', 'word', 'path', 'text'] as const;
export type CaptureType = (typeof CAPTURE_TYPES)[number];

export type Part =
  | { kind: 'literal'; text: string }
  | { kind: 'choice'; name?: string; options: string[] }
  | { kind: 'capture'; name?: string; type: CaptureType; library?: string }
  | { kind: 'gap' };

export class PatternError extends Error {}

const NOT_ASCII = /[\u0080-\uffff]/;
const TOKEN = /\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+/g;
const PLACEHOLDER = /^\{([a-z][\w-]*)?:(.*)\}$/is;

/** Drops what never matters to a match: quote marks, and the amount of space. Reports go through it too. */
export function loosen(text: string): string {
  // An apostrophe is part of its word, but another mark between two words parts them.
  const parted = text.replace(/["`](?<=\w.)(?=\w)/g, ' ');
  return parted.replace(/['"`‘’“”]|\\['"`‘’“”]/g, '').replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ');
}

/** Lowers ASCII letters only, so that positions in the text stay as they are. */
export function lowerAscii(text: string): string {
  return NOT_ASCII.test(text) ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text.toLowerCase();
}

/** The form in which a parsed literal is searched for. */
export function keyOf(literal: string): string {
  return lowerAscii(literal.replace(/\s+/g, ''));
}

/** Makes a pattern that matches exactly this text. */
export function escapePattern(text: string): string {
  return text.replace(/[{}]/g, '$&$&');
}

export function parsePattern(pattern: string): Part[] {
  const parts: Part[] = [];
  for (const token of loosen(pattern).trim().match(TOKEN) ?? []) {
    const part = parseToken(token);
    const last = parts.at(-1);
    if (part.kind === 'literal' && last?.kind === 'literal') last.text += part.text;
    else parts.push(part);
  }
  return parts;
}

function parseToken(token: string): Part {
  if (token === '{{' || token === '}}') return { kind: 'literal', text: token.charAt(0) };
  if (token === '{' || token === '}') throw new PatternError(`a lone "${token}": write "${token}${token}" for a brace`);
  if (!token.startsWith('{')) return { kind: 'literal', text: token };
  if (token === '{...}') return { kind: 'gap' };

  const [, name, spec] = PLACEHOLDER.exec(token) ?? [];
  if (spec === undefined) throw new PatternError(`${token} has no type: write it as {name:word}, for example`);

  const [, word, library] = /^(\w+)(?:(?<=packed) (\S+))?$/.exec(spec.trim()) ?? [];
  const type = CAPTURE_TYPES.find((known) => known === word);
  return type ? { kind: 'capture', name, type, library } : { kind: 'choice', name, options: spec.split('|') };
}
