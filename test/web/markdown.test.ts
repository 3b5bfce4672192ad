import { expect, it } from 'vitest';
import { html } from '../../src/web/html.js';
import { renderMarkdown } from '../../src/web/markdown.js';

it('keeps the tags that our comments use', () => {
  const { markup } = renderMarkdown(
    '<details><summary>Why</summary>\n\n**Because**\n\n</details>\n\n<sub>Automatic</sub>',
  );
  expect(markup.replaceAll('\n', '')).toBe(
    '<details><summary>Why</summary><p><strong>Because</strong></p></details><p><sub>Automatic</sub></p>',
  );
});

it.each([
  '<script>x</script>',
  'a <img src=x> b',
  '<details ontoggle=x>',
  '![a](https://example.com/a.png)',
  '[a](javascript:x)',
])('makes nothing that runs or loads from %s', (text) =>
  expect(renderMarkdown(text).markup).not.toMatch(/<script|<img|<details|href="javascript/),
);

it('escapes text in elements and attributes, but not nested templates', () => {
  expect(html`<a title="${'"<'}">${[html`<b>${'&'}</b>`, false, 0]}</a>`.markup).toBe(
    '<a title="&#34;&#60;"><b>&#38;</b>0</a>',
  );
});

it('gives a Copy button to a code block and to an inline command, but not to other code', () => {
  const { markup } = renderMarkdown('Run `widgets info` for `format 3`.\n```sh\na <b>\n```', ['widgets info']);
  expect(markup.match(/<code>[^<]*(?=<\/code>(?:<\/pre>)?\s<button)/g)).toEqual([
    '<code>widgets info',
    '<code>a &#60;b&#62;',
  ]);
});
