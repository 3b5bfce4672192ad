import { plainCharacters } from './cleaning/characters.js';

/** What a catalogue declares of the words that particular programs and templates use. */
export interface WordingDeclaration {
  /** How programs start messages that read like a person's sentences. */
  outputStarts: string[];
  /** How issue templates start their questions. */
  templateStarts: string[];
  /** A line break inside one of these words is a wrap. */
  words: string[];
  /** English messages, each with its translations. */
  translations: [english: string, translated: string[]][];
}

/** The same, ready to be looked up. */
export interface Wording {
  outputStarts: Phrases;
  templateStarts: Phrases;
  /** In lower case. */
  words: ReadonlySet<string>;
  translated: Phrases;
  english: ReadonlyMap<string, string>;
}

export const MIN_PHRASE_LENGTH = 3;
export const MAX_PHRASE_LENGTH = 200;

/**
 * Fixed texts to look for at a given place. They can come from any repository, so none becomes an expression, and their
 * number hardly affects the time.
 */
class Phrases {
  readonly #sorted: string[] = [];
  readonly #starts: ReadonlySet<number>;

  constructor(phrases: Iterable<string>) {
    for (const phrase of [...phrases].sort()) {
      const last = this.#sorted.at(-1);
      if (last === undefined || !phrase.startsWith(last)) this.#sorted.push(phrase);
    }
    this.#starts = new Set(this.#sorted.map((phrase) => startAt(phrase, 0)));
  }

  /** The shortest phrase that the text has at this offset. */
  at(text: string, offset: number): string | undefined {
    if (offset >= text.length || !this.#starts.has(startAt(text, offset))) return undefined;
    // No phrase begins another, so only the last one that sorts before the text can begin it.
    const rest = text.slice(offset, offset + MAX_PHRASE_LENGTH);
    let [low, high] = [0, this.#sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#sorted[middle] ?? '') <= rest) low = middle + 1;
      else high = middle;
    }
    const phrase = this.#sorted[low - 1];
    return phrase !== undefined && rest.startsWith(phrase) ? phrase : undefined;
  }
}

/** The first characters as a small number, which is quicker to look up than a string. */
function startAt(text: string, offset: number): number {
  return (
    ((text.charCodeAt(offset) << 14) ^ (text.charCodeAt(offset + 1) << 7) ^ text.charCodeAt(offset + 2)) & 0x3fffffff
  );
}

export function wordingOf(declared: WordingDeclaration): Wording {
  const english = new Map(
    declared.translations.flatMap(([message, translated]) =>
      translated.map((text) => [plainCharacters(text), message]),
    ),
  );
  return {
    outputStarts: new Phrases(declared.outputStarts),
    templateStarts: new Phrases(declared.templateStarts),
    words: new Set(declared.words.map((word) => word.toLowerCase())),
    translated: new Phrases(english.keys()),
    english,
  };
}

export const NO_WORDING = wordingOf({ outputStarts: [], templateStarts: [], words: [], translations: [] });
