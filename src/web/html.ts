// Every page is built with `html`, so text becomes markup only where the code says `new Html`.

export class Html {
  constructor(readonly markup: string) {}
}

/** False and undefined leave nothing, so that `${condition && html`…`}` works. */
export type Content = Html | string | number | false | undefined | readonly Content[];

export function html(template: TemplateStringsArray, ...values: Content[]): Html {
  // `+` does not copy its parts. `join` would copy a long report once for each template around it.
  return new Html(template.reduce((all, markup, index) => all + unindent(markup) + render(values[index]), ''));
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Drops the templates' indentation, which would be a third of a long report's size. */
function unindent(markup: string): string {
  return markup.replace(/\n +/g, '\n');
}

function render(content: Content): string {
  if (content === false || content === undefined) return '';
  if (content instanceof Html) return content.markup;
  return typeof content === 'object' ? content.map(render).join('') : escapeHtml(String(content));
}
