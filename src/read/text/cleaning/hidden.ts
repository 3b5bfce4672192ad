/** Blanks what is in a post but is not the reporter's evidence. */
import type { TextRow } from '../rows.js';

const OPENER = '<!--';
/** IPython and rustc point at the failing line with an arrow, which does not end a comment. */
const CLOSER = /-->(?! {1,4}\d+ | \S{1,200}:\d+:\d)/g;
const MARKER = '<!-- dejabug';
const BOT_HEADING =
  /^\s*\*\*(?:Likely cause|Possible cause|Probably harmless|Possible regression|More information needed): /;
const BOT_FOOTER = 'Automatic diagnosis.';

/** The bot's comment repeats the error, so a reply that quotes it would match again even after the problem is gone. */
export function blankBotComments(rows: readonly TextRow[]): void {
  blankQuotedComments(rows);
  blankCopiedComments(rows);
}

function blankQuotedComments(rows: readonly TextRow[]): void {
  let quote: TextRow[] = [];
  const close = (): void => {
    if (isBotComment(quote)) quote.forEach(blank);
    quote = [];
  };
  for (const row of rows) {
    if (row.prefix.includes('>')) quote.push(row);
    else if (quote.length > 0) close();
  }
  close();
}

function isBotComment(quote: readonly TextRow[]): boolean {
  const first = quote.find((row) => row.text.trim() !== '')?.text ?? '';
  return BOT_HEADING.test(first) || quote.some(({ text }) => text.includes(BOT_FOOTER) || text.includes(MARKER));
}

/** Without quote marks, only its first and last lines tell where the comment is. */
function blankCopiedComments(rows: readonly TextRow[]): void {
  let start: number | undefined;
  rows.forEach(({ text }, index) => {
    if (start === undefined) {
      if (text.startsWith(MARKER) || (text.includes('**') && BOT_HEADING.test(text))) start = index;
    } else if (text.includes(BOT_FOOTER)) {
      rows.slice(start, index + 1).forEach(blank);
      start = undefined;
    }
  });
}

/**
 * Removes HTML comments. An opener that meets another opener or the end of the post before a closer was part of a log,
 * and hides no later line.
 */
export function blankHtmlComments(rows: readonly TextRow[]): void {
  let open: { row: TextRow; index: number; column: number } | undefined;
  rows.forEach((row, index) => {
    if (!open && !row.text.includes(OPENER)) return;
    const [first = '', ...commented] = row.text.split(OPENER);
    const rest = open && afterCloser(first);
    if (open && rest !== undefined) {
      open.row.text = open.row.text.slice(0, open.column);
      rows.slice(open.index + 1, index).forEach(blank);
      open = undefined;
    }
    let text = rest ?? first;
    for (const piece of commented) {
      const after = afterCloser(piece);
      open = after === undefined ? { row, index, column: text.length } : undefined;
      text += after ?? OPENER + piece;
    }
    row.text = text;
  });
}

function afterCloser(text: string): string | undefined {
  CLOSER.lastIndex = 0;
  return CLOSER.test(text) ? text.slice(CLOSER.lastIndex) : undefined;
}

function blank(row: TextRow): void {
  row.text = '';
}
