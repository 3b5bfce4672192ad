// What a name stands for. Each value knows how far it can be trusted, so a reporter's text stays text wherever it goes.

import type { Packing } from '../catalogue/types.js';
import type { Capture } from '../match/scan.js';
import { redact } from '../read/text/redact.js';
import { own } from '../support/own.js';
import { code } from '../support/safe-markdown.js';

export interface Value {
  text: string;
  /** For use in a sentence. */
  markdown: string;
  /** May be put in a command. */
  safe: boolean;
}

const MAX_LENGTH = 120;

/** Text from the catalogue. */
export function trusted(text: string): Value {
  return { text, markdown: text, safe: true };
}

/** Free text from a report. */
export function quoted(text: string): Value {
  const shown = redact(text);
  return { text, markdown: code(shown.length > MAX_LENGTH ? `${shown.slice(0, MAX_LENGTH)}…` : shown), safe: false };
}

/** A version or a trait from a report. The plain ones can do no harm. */
export function reported(text: string): Value {
  if (/^(?:\d{1,12}(?:\.\d{1,12}){0,5}(?:[.-]?(?:a|b|rc|dev|post)\d{0,14}){0,2}|[a-z][a-z0-9_]{0,20})$/.test(text)) {
    return trusted(text);
  }
  return /^[A-Za-z0-9]{1,20}(?: [A-Za-z0-9]{1,20}){0,6}$/.test(text)
    ? { text, markdown: text, safe: false }
    : quoted(text);
}

export function valuesOfCaptures(
  captures: readonly Capture[],
  encodings: Record<string, Packing[]>,
): Map<string, Value> {
  const values = new Map<string, Value>();
  const library = captures.find(({ slot }) => slot.name === 'library')?.text;
  for (const { slot, text } of captures) {
    if (slot.kind === 'choice') {
      // The catalogue's spelling, not the reporter's.
      const bare = (option: string): string => option.replace(/\s/g, '').toLowerCase();
      values.set(slot.name, trusted(slot.options.find((option) => bare(option) === bare(text))?.trim() ?? ''));
    } else if (slot.type === 'packed') {
      values.set(slot.name, reported(unpack(text, packingsOf(slot.library ?? library ?? '', encodings))));
    } else {
      values.set(slot.name, slot.type === 'version' || slot.type === 'number' ? reported(text) : quoted(text.trim()));
    }
  }
  return values;
}

function packingsOf(library: string, encodings: Record<string, Packing[]>): Packing[] {
  const name = Object.keys(encodings).find((known) => known.toLowerCase() === library.toLowerCase());
  return own(encodings, name ?? '') ?? [];
}

/** With a major of 10000 and a minor of 100, 120205 is 12.2.5. A number that no packing covers stays as it is. */
function unpack(digits: string, packings: readonly Packing[]): string {
  const number = Number(digits);
  const [packing] = packings.filter(({ from }) => from <= number).sort((a, b) => b.from - a.from);
  if (!packing) return digits;
  const { major, minor } = packing;
  const release = `${Math.floor(number / major)}.${Math.floor((number % major) / minor)}`;
  // With one digit left over, as in 12020 for 12.2, there is no patch number.
  return minor > 10 ? `${release}.${number % minor}` : release;
}
