// Reads the errors and warnings out of Python source, and asks whether an entry knows each.

import type { Catalogue } from '../../../src/catalogue/catalogue.js';
import { diagnose } from '../../../src/diagnosis/json.js';

const STRING = String.raw`f?(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')`;
const OPENING = String.raw`raise \w+\(|warn\(|logger\.(?:warning|error|exception)\(|\w*(?:msg|message) =`;
const MESSAGE = new RegExp(String.raw`(?:${OPENING})[\s(]*((?:\s*${STRING})+)`, 'g');

/** Each on one line, with its `{name}` and `%s` still in it. */
export function messagesIn(source: string): string[] {
  const messages = [...source.replace(/^\s*#.*/gm, '').matchAll(MESSAGE)].map(([, strings = '']) =>
    (strings.match(new RegExp(STRING, 'g')) ?? [])
      .map((string) => string.replace(/^f?.|.$/g, ''))
      .join('')
      .replace(/\\n/g, ' ')
      .replace(/\\(.)/g, '$1')
      .replace(/\s+/g, ' ')
      .trim(),
  );
  return [...new Set(messages)].filter(Boolean);
}

/** The ways in which it might be printed. A part that has no samples becomes a number, which most captures take. */
export function printings(message: string, samples: Readonly<Record<string, string[]>>): string[] {
  return [...new Set(message.match(/\{[^{}]*\}|%[.\d]*[sdf]/g))].reduce(
    (texts, part) => texts.flatMap((text) => (samples[part] ?? ['1']).map((sample) => text.replaceAll(part, sample))),
    [message],
  );
}

/** Whether a post that shows only this gets a finding or a hint. */
export function isKnown(text: string, catalogue: Catalogue): boolean {
  const { findings, hints } = diagnose(`\`\`\`\n${text}\n\`\`\``, { catalogue });
  return findings.length + hints.length > 0;
}
