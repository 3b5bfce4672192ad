// Compares texts by the words that they share.

/** Words that any two sentences, or any two errors, have in common. */
const FILLERS = new Set(
  'the and for with when while from not was are has have this that error errors failed fails issue bug using after'.split(
    ' ',
  ),
);
/** Only a text's start is compared: the rest of a long line is the reporter's data. */
const MAX_LENGTH = 500;

/** The distinct words of three letters or more, in lower case, without the fillers. */
export function keyWordsOf(text: string): Set<string> {
  const words =
    text
      .slice(0, MAX_LENGTH)
      .toLowerCase()
      .match(/\p{L}[\p{L}\d]{2,}/gu) ?? [];
  return new Set(words.filter((word) => !FILLERS.has(word)));
}

export function sharedWords(a: string, b: string): number {
  const words = keyWordsOf(a);
  return [...keyWordsOf(b)].filter((word) => words.has(word)).length;
}
