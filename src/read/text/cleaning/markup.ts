/**
 * Takes Markdown and HTML off a line. This is no parser on purpose: fences are too often missing or broken to say what
 * is code, and Markdown parsers take quadratic time on some posts.
 */

const TAG_NAMES =
  'details|summary|pre|code|p|div|span|b|i|em|strong|sub|sup|tt|kbd|samp|blockquote|ul|ol|li|h[1-6]|hr|a|img|font|table|thead|tbody|tr';
const TAG = new RegExp(String.raw`</?(?:${TAG_NAMES})(?: [a-z-]{1,20}(?:=[^<>]{0,500})?)? ?/?>`, 'gi');
const LINE_BREAK = /<br ?\/?>|<\/(?:summary|p|li|tr|h[1-6])>/i;
const CELL = /(?:<\/t[dh]> ?)?<t[dh]>|<\/t[dh]>/gi;

const FENCE_LINE = /^(?:`{2,}|~{3,}) ?[A-Za-z][a-z\d+-]{0,14}$/;
const FENCE = /`{3,}/g;
const LINK = /(!?)\[([^[\]]{0,1000})\]\((?:(?:https?:|#)[^\s()]{0,1000})?\)/g;
/** Two stars that are not Python's: `f(**kwargs)`, `2**31`. */
const BOLD = /(?<!\*)(?!(?<=[(,] ?)\*\*[\w.]{1,40}[,)(]|(?<=\w)\*\*\w)\*\*(?!\*)/g;
const ESCAPE = /\\([_*[\]()#<>|`~+.!-])/g;
const WINDOWS_SEPARATOR = /\\[A-Za-z]/;
const MARKUP = /[<\\]|\*\*|```|\]\(/;

const HEADING_MARK = /^#{1,6} +/;
/** Marked with hashes, all in bold, or a ticked box. */
const HEADING = /^(?:#{1,6} |\*\*[^*]{1,60}\*\* ?:?$|[-*+] \[[xX]\] )/;
/** An unticked box, an unanswered field, a slash command, or a rule with no letter or digit. */
const NOT_EVIDENCE = /^(?:(?:[-*+]|\d{1,3}\.) {1,4}\[ ?\]|[_*]No response[_*]$|\/diagnose(?:\s|$)|[-=+|:_*~`#^ ─━]*$)/;
const STARTS_WITH_LETTER = /^[A-Za-z]/;

export function splitAtBreaks(text: string): string[] {
  return text.includes('<') ? text.split(LINE_BREAK) : [text];
}

/** Whether a trimmed line is the template's and not the reporter's: a heading, a fold's summary or a ticked box. */
export function isHeading(text: string): boolean {
  return HEADING.test(text) || text.includes('<summary>');
}

/** The words of a trimmed line. Empty if it says nothing. */
export function stripMarkup(text: string): string {
  const hasInline = MARKUP.test(text);
  if (!hasInline && STARTS_WITH_LETTER.test(text)) return text;
  if (FENCE_LINE.test(text)) return '';
  const words = (hasInline ? stripInline(text) : text).replace(HEADING_MARK, '');
  return NOT_EVIDENCE.test(words) ? '' : words;
}

function stripInline(text: string): string {
  const stripped = (text.includes('<') ? text.replace(CELL, ' | ').replace(TAG, '') : text)
    .replace(FENCE, ' ')
    .replace(LINK, (_, image: string, label: string) => (image ? '' : label))
    .replace(BOLD, '');
  return (WINDOWS_SEPARATOR.test(stripped) ? stripped : stripped.replace(ESCAPE, '$1')).trim();
}
