import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { renderAnswer } from '../../src/advise/comment/render.js';
import { diagnose } from '../../src/diagnosis/json.js';
import { redact } from '../../src/read/text/redact.js';
import { diagnosisOf, catalogueOf, entry } from '../support/catalogue.js';

const catalogue = catalogueOf(
  entry({
    errors: ['flux capacitor says {words:text}'],
    title: 'it says {words}',
    explanation: 'Look for `said {words}` in widget {widget}.',
    ask: ['widget'],
    workarounds: [{ text: 'Cool it.', run: 'widget cool\nwidget start' }, { text: 'Wait.' }],
    sources: ['https://github.com/example/widget/issues/1'],
  }),
  entry({ id: 'test/weak', errors: ['something seems off'], hint: true }),
);

test('a diagnosis', () => {
  expect(diagnose('widget==1.0.0\nflux capacitor says no', { catalogue }).comment).toMatchInlineSnapshot(`
    "**Likely cause: it says \`no\`**

    Look for \`said no\` in widget 1.0.0.

    **Try this**

    1. Cool it.
       \`\`\`sh
       widget cool
       widget start
       \`\`\`
    2. Wait.

    <details>
    <summary>What this is based on</summary>

    \`\`\`text
    flux capacitor says no
    \`\`\`

    Versions read: \`widget 1.0.0\`.

    - \`test/entry\`: [source](<https://redirect.github.com/example/widget/issues/1>)

    </details>

    <sub>Automatic diagnosis. Added more output? Comment \`/diagnose\`. Did it help? React with 👍 or 👎.</sub>"
  `);
});

test('a diagnosis that lacks a fact', () => {
  const { comment, missing, labels } = diagnose('flux capacitor says no', { catalogue });
  expect(comment).toMatch(/^\*\*Possible cause: /);
  expect(comment).toContain('**To be sure**, please post your widget version: the output of `widget --version`.');
  expect([missing, labels]).toEqual([['widget'], ['known-issue', 'cause: broken', 'needs-info']]);
});

test('an answer with no match says what was read and what would help', () => {
  expect(renderAnswer(diagnosisOf('gadget==2.0.0', catalogue), { footer: 'See the FAQ.' })).toMatchInlineSnapshot(`
    "**No known problem matches this report.**

    Versions read: \`gadget 2.0.0\`.

    If there is an error message, please post all of it, as text.

    **To narrow it down**, please post your widget version: the output of \`widget --version\`.

    See the FAQ.

    <sub>Automatic diagnosis. Added more output? Comment \`/diagnose\`.</sub>"
  `);
});

test('an answer falls back on hints, and says that they are less sure', () => {
  expect(renderAnswer(diagnosisOf('something seems off', catalogue))).toMatch(/^\*\*Possible cause: it is broken/);
});

test("a comment stays within GitHub's limit, whatever an entry says", () => {
  const wordy = catalogueOf(entry({ errors: ['flux capacitor'], explanation: 'word '.repeat(20_000) }));
  expect(diagnose('flux capacitor', { catalogue: wordy }).comment.length).toBeLessThan(65_536);
});

test("a reporter's text is only ever code", () => {
  const markdown = new MarkdownIt({ html: true, linkify: true });
  const hostile = fc.constantFrom(
    '@EVIL',
    '#EVIL',
    '`',
    '```',
    '~~~',
    '\\',
    '<b>EVIL',
    '</details>',
    '&lt;!-- dejabug EVIL',
    '[EVIL](x)',
    'www.EVIL.com',
    '\n',
    ' ',
    '*',
    '"',
  );
  fc.assert(
    fc.property(fc.array(hostile, { minLength: 1, maxLength: 8 }), (pieces) => {
      const { comment } = diagnose(`widget==1.0.0\nflux capacitor says x${pieces.join('')}`, { catalogue });
      const tokens = markdown.parse(comment, {}).flatMap((token) => token.children ?? token);
      expect(
        tokens.filter(({ type, content }) => !['fence', 'code_inline'].includes(type) && content.includes('EVIL')),
      ).toEqual([]);
      expect(comment).not.toContain('<!--');
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe('redaction', () => {
  test.each([
    [`token ghp_${'a1'.repeat(18)} was used`, 'token [token] was used'],
    [`HF_TOKEN=${'x'.repeat(12)} python a.py`, 'HF_TOKEN=[token] python a.py'],
    [`Authorization: Bearer ${'x'.repeat(30)}`, 'Authorization: Bearer [token]'],
    ['https://someone:hunter22@example.com/simple', 'https://[token]@example.com/simple'],
    ['File "/home/someone/a.py"', 'File "/home/[user]/a.py"'],
    ['/Users/someone/env and /gpfs/users/someone/x', '/Users/[user]/env and /gpfs/users/[user]/x'],
    ['C:\\Users\\Some One\\AppData', 'C:\\Users\\[user]\\AppData'],
    ['(env) someone@box:~/code$ python', '(env) [user]@[host]:~/code$ python'],
    ['/usr/local/cuda/lib64/libcudart.so.12', '/usr/local/cuda/lib64/libcudart.so.12'],
  ])('%j', (text, expected) => expect(redact(text)).toBe(expected));

  test('reaches the comment and the JSON', () => {
    expect(JSON.stringify(diagnose('flux capacitor says /home/someone/a.py', { catalogue }))).not.toContain('someone');
  });
});

test('a version is listed once, in its most precise form', () => {
  const body = 'File "/env/lib/python3.12/site-packages/a.py"\nPython 3.12.4';
  expect(renderAnswer(diagnosisOf(body, catalogue))).toContain('Versions read: `python 3.12.4`.');
});

test("an answer doesn't ask for an error that the report has", () => {
  expect(renderAnswer(diagnosisOf('TypeError: bad shape', catalogue))).not.toContain('error message');
});
