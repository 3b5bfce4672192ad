import { plainCharacters } from './cleaning/characters.js';
import { blankBotComments, blankHtmlComments } from './cleaning/hidden.js';
import { kindOf } from './line-kind.js';
import { isHeading, splitAtBreaks, stripMarkup } from './cleaning/markup.js';
import { type TextRow, splitRows } from './rows.js';
import { inEnglish } from './cleaning/translations.js';
import type { Level, Line, Post } from './types.js';
import { NO_WORDING, type Wording } from './wording.js';
import { joinWraps } from './wraps/join.js';

/** The largest report that is read at all. GitHub's own bodies end at 256 KB; this leaves room for whole logs. */
export const MAX_REPORT_BYTES = 10 * 1024 * 1024;

const TIME = /\d:\d\d:\d\d/;

/** Turns one person's posts, however they were pasted, into clean lines that remember where they came from. */
export function readLines(posts: readonly Post[], wording: Wording = NO_WORDING): Line[] {
  const lines: Line[] = [];
  posts.forEach(({ title = '', body }, post) => {
    const text = stripMarkup(
      plainCharacters(title)
        .replace(/[\r\n]/g, ' ')
        .trim(),
    );
    if (text !== '') lines.push({ post, line: 0, text: inEnglish(text, wording), kind: 'title' });
    addBody(lines, body, post, wording);
  });
  return lines;
}

function addBody(lines: Line[], body: string, post: number, wording: Wording): void {
  const rows = joinWraps(splitRows(body), wording);
  blankBotComments(rows);
  blankHtmlComments(rows);
  for (const row of rows) {
    for (const piece of splitAtBreaks(row.text)) {
      const written = piece.trim();
      const text = written && stripMarkup(written);
      if (text !== '') lines.push(new BodyLine(post, row, inEnglish(text, wording), isHeading(written), wording));
    }
  }
}

/** Telling prose from output is slow, and for most lines of most posts nothing asks. */
class BodyLine implements Line {
  readonly line: number;
  readonly level: Level | undefined;
  readonly header: string | undefined;
  readonly #wording: Wording;
  #kind: Line['kind'] | undefined;

  constructor(
    readonly post: number,
    { line, level, header }: TextRow,
    readonly text: string,
    isMarked: boolean,
    wording: Wording,
  ) {
    this.line = line;
    this.level = level;
    this.header = header || undefined;
    this.#wording = wording;
    this.#kind = level || (header !== '' && TIME.test(header)) ? 'output' : isMarked ? 'heading' : undefined;
  }

  get kind(): Line['kind'] {
    return (this.#kind ??= kindOf(this.text, this.#wording));
  }
}
