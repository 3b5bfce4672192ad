// Finds the slash command in a comment. Knows nothing of GitHub, rights or the catalogue.

import { distance } from 'fastest-levenshtein';
import MarkdownIt from 'markdown-it';

export type Command =
  | { kind: 'diagnose' | 'help' | 'wrong' | 'draft' | 'remember' | 'forget' | 'unknown' }
  | { kind: 'user'; login: string }
  | { kind: 'entry'; id: string };

export const KEYWORDS = ['help', 'wrong', 'draft', 'remember', 'forget'] as const;

const COMMAND_WORD = /\/diagnose/i;
const COMMAND_LINE = /^ {0,3}\/diagnose(?:[ \t]+(.*)|[.,:!?](?:[ \t].*)?)?$/im;
const ENTRY_ID = /^[a-z][\w.]*[/-][\w./-]+$/;
const ISSUE_REFERENCE = /#\d|\/(?:issues|pull|discussions)\/\d/;
/** What may follow a plain `/diagnose` without being meant as a command. */
const COURTESY = /^(?:please|pls|plz|thanks?|thx|this|that|it|me|my|the|issue|again|now|help|\W*)$/;
/** A quote runs to the next blank line, with or without more `>`. */
const QUOTE = /^ {0,3}>.*(?:\n.*\S.*)*/;
const CODE_SPAN = /(?<!`)(?<ticks>`+)(?:[^`\n]|\n(?!\n)){1,2000}\k<ticks>(?!`)/;
const HTML_COMMENT = /<!--[^]*?(?:-->|(?![^]))/;
const QUOTING_ELEMENT = /<(?<tag>pre|code|blockquote)[\s>][^]*?(?:<\/\k<tag>>|(?![^]))/;
const NOT_SPOKEN = new RegExp(
  [QUOTE, CODE_SPAN, HTML_COMMENT, QUOTING_ELEMENT].map((part) => part.source).join('|'),
  'gim',
);

// The parser's own quote and table rules take quadratic time on hostile text, and only code blocks are needed from it.
const blocks = new MarkdownIt({ html: false }).disable(['blockquote', 'table', 'reference', 'inline']);

/** Cheap, and true of every comment that has a command. */
export function mayHaveCommand(body: string): boolean {
  return COMMAND_WORD.test(body);
}

/** The first command that starts a line outside quotes, code and HTML comments. */
export function parseCommand(body: string): Command | undefined {
  if (!mayHaveCommand(body)) return undefined;
  const spoken = withoutCodeBlocks(body).replace(NOT_SPOKEN, (hidden) => (hidden.includes('\n') ? '\n_' : '_'));
  const line = COMMAND_LINE.exec(spoken);
  if (!line) return undefined;
  return interpret((line[1] ?? '').trim().split(/\s+/));
}

/** The rest of the comment, with its line numbers kept. */
export function withoutCommand(body: string): string {
  return body.replace(/^ {0,3}\/diagnose\b(?:[ \t]+\S+[ \t]*$)?/gim, '');
}

function withoutCodeBlocks(body: string): string {
  const lines = body.split(/\r\n?|\n/);
  for (const { type, map } of blocks.parse(body, {})) {
    if (map && (type === 'fence' || type === 'code_block')) lines.fill('', ...map);
  }
  // People put ids in backticks, which would otherwise be hidden as code.
  return lines.join('\n').replace(/^( {0,3}\/diagnose[ \t]+)`([^`\s]+)`/gim, '$1$2');
}

function interpret([first = '', ...rest]: string[]): Command {
  const word = first.replace(/[.,:;!?]{1,9}$/, '').toLowerCase();
  const alone = rest.length === 0;
  if (word === 'wrong' || word === 'draft' || word === 'remember' || word === 'forget' || (word === 'help' && alone))
    return { kind: word };
  if (/^@[\w-]+$/.test(word)) return { kind: 'user', login: word.slice(1) };
  const mistyped =
    alone && KEYWORDS.some((keyword) => distance(word.slice(0, 20), keyword) <= Math.min(keyword.length - 3, 2));
  if (ENTRY_ID.test(word) || mistyped) return { kind: 'entry', id: word.slice(0, 100) };
  // A word or two, or an issue's number, is a try at a command that we lack. A sentence is ordinary speech.
  const isCommand = !COURTESY.test(word) && (rest.length < 2 || ISSUE_REFERENCE.test([first, ...rest].join(' ')));
  return { kind: isCommand ? 'unknown' : 'diagnose' };
}
