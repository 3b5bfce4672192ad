/** Puts a system's translated messages back into English, so that an entry needs each message only once. */
import type { Wording } from '../wording.js';

/** A message starts a line, or follows a name or an error's number: `libz.so: …`, `[WinError 126] …`. */
const BEFORE_MESSAGE = /[:\]] *(?![\d ])/g;
const LETTER = /\p{L}/u;

export function inEnglish(text: string, { translated, english }: Wording): string {
  let result = '';
  let copied = 0;
  BEFORE_MESSAGE.lastIndex = 0;
  do {
    const start = BEFORE_MESSAGE.lastIndex;
    const message = start >= copied ? translated.at(text, start) : undefined;
    if (message === undefined || LETTER.test(text.charAt(start + message.length))) continue;
    // Chinese and Japanese put no space after a colon, and have a full stop of their own.
    const hasStop = text.startsWith('。', start + message.length);
    const space = start > 0 && text.charAt(start - 1) !== ' ' ? ' ' : '';
    result += `${text.slice(copied, start)}${space}${english.get(message)}${hasStop ? '.' : ''}`;
    copied = start + message.length + Number(hasStop);
  } while (BEFORE_MESSAGE.test(text));
  return copied === 0 ? text : result + text.slice(copied);
}
