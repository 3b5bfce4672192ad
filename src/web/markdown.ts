// Shows a comment as GitHub would.
import MarkdownIt from 'markdown-it';
import { commandBlock, inlineCommand } from './command.js';
import { escapeHtml, Html } from './html.js';

// An image would be a request to someone else's server, so it stays a link.
const markdown = new MarkdownIt({ html: true, linkify: true, breaks: true }).disable('image');
// GitHub does not take `setup.py` for a web address.
markdown.linkify.set({ fuzzyLink: false });

// A catalogue's text may hold any HTML. Only the bare tags that our own comments use get through.
const ALLOWED = /(<\/?(?:details|summary|sub|b|code|br)>|&\w+;)/;

const { rules } = markdown.renderer;

for (const rule of ['html_block', 'html_inline']) {
  rules[rule] = (tokens, index) => escapeOtherTags(tokens[index]?.content ?? '');
}

rules.fence = (tokens, index) => commandBlock(tokens[index]?.content.trimEnd() ?? '').markup;

rules.code_inline = (tokens, index, _options, env) => {
  const code = tokens[index]?.content ?? '';
  const { commands } = env as { commands?: readonly string[] };
  return commands?.includes(code) ? inlineCommand(code).markup : `<code>${escapeHtml(code)}</code>`;
};

// A link opens in a new tab, so that what was pasted or filtered in this one stays.
rules.link_open = (tokens, index, options, _env, renderer) => {
  tokens[index]?.attrSet('target', '_blank');
  return renderer.renderToken(tokens, index, options);
};

/** Every code block gets a Copy button. So does inline code that is one of `commands`. */
export function renderMarkdown(text: string, commands: readonly string[] = []): Html {
  return new Html(markdown.render(text, { commands }));
}

export function renderInlineMarkdown(text: string): Html {
  return new Html(markdown.renderInline(text));
}

function escapeOtherTags(markup: string): string {
  // Splitting on a group leaves the allowed tags at the odd places.
  const pieces = markup.split(ALLOWED).map((piece, index) => (index % 2 === 1 ? piece : escapeHtml(piece)));
  return pieces.join('');
}
