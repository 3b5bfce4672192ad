import { cached } from '../../support/caching.js';

/** What a catalogue knows of the words that particular programs and templates use. */
export interface Wording {
  /** How programs start messages that read like a person's sentences. */
  outputStarts: Phrases;
  /** How issue templates start their questions. */
  templateStarts: Phrases;
  /** In lower case. A line break inside one of these words is a wrap. */
  words: ReadonlySet<string>;
}

/** A phrase is filed under this many of its first characters, so it must have as many. */
export const MIN_PHRASE_LENGTH = 4;

/** Fixed texts to look for at a given place. They can come from any repository, so none becomes an expression. */
export class Phrases {
  readonly #byStart = new Map<string, string[]>();

  constructor(phrases: readonly string[]) {
    for (const phrase of phrases.toSorted((a, b) => b.length - a.length)) {
      cached(this.#byStart, phrase.slice(0, MIN_PHRASE_LENGTH), () => []).push(phrase);
    }
  }

  /** The longest phrase that the text has at this offset. */
  at(text: string, offset: number): string | undefined {
    const candidates = this.#byStart.get(text.slice(offset, offset + MIN_PHRASE_LENGTH));
    return candidates?.find((phrase) => text.startsWith(phrase, offset));
  }
}

export const NO_WORDING: Wording = { outputStarts: new Phrases([]), templateStarts: new Phrases([]), words: new Set() };
