import { describe, expect, it } from 'vitest';
import { builtInCatalogue } from '../../../src/catalogue/built-in.js';
import { readLines } from '../../../src/read/text/read.js';

const { wording } = builtInCatalogue().vocabulary;
const linesOf = (body) => readLines([{ body }], wording);
const textsOf = (body) => linesOf(body).map(({ text }) => text);

function cleans(subject, cases) {
  describe(subject, () => {
    it.each(cases)('%j', (body, ...expected) => expect(textsOf(body)).toEqual(expected));
  });
}

it('says where each line came from', () => {
  const posts = [{ title: 'It “fails”', body: '<!-- a\nb -->\r\n### Log\n\n"x = 1\\ny = 2"' }, { body: '\nMe too' }];
  expect(readLines(posts)).toMatchObject([
    { post: 0, line: 0, kind: 'title', text: 'It "fails"' },
    { post: 0, line: 3, kind: 'heading', text: 'Log' },
    { post: 0, line: 5, kind: 'output', text: 'x = 1' },
    { post: 0, line: 5, kind: 'output', text: 'y = 2' },
    { post: 1, line: 2, kind: 'prose', text: 'Me too' },
  ]);
});

cleans('markup', [
  ['**jax**: `0.4.1`', 'jax: `0.4.1`'],
  ['f(**kwargs) and 2**31', 'f(**kwargs) and 2**31'],
  ['ml\\_dtypes', 'ml_dtypes'],
  ['site-packages\\torch\\_ops.py', 'site-packages\\torch\\_ops.py'],
  ['<pre>one<br>in <module></pre>', 'one', 'in <module>'],
  ['[a.py](https://example.com/#) ![shot](https://example.com/a.png)', 'a.py'],
  ['```KeyError: 1```', 'KeyError: 1'],
  ['&amp;lt;x&#x3E; &bogus;', '<x> &bogus;'],
  ['[31mred[0m ␛[1mbold', 'red bold'],
  ['10%\r20%\nend', '10%', '20%', 'end'],
]);

cleans('prefixes', [
  ['> > [rank3]: E   ValueError: x', 'ValueError: x'],
  ['Oct 04 13:19:39 host app[394]: ready', 'ready'],
  ['#12 3.456 ERROR: no', 'ERROR: no'],
  ['│ ValueError: x   │', 'ValueError: x'],
  ['>>> import jax', '>>> import jax'],
  ['E external/xla/a.cc:1] no', 'no'],
]);

cleans('JSON strings', [
  ['"a \\"b\\"\\n\\u001b[31mc"', 'a "b"', 'c'],
  ['C:\\new\\test', 'C:\\new\\test'],
  ['lib\\site-packages\\numpy', 'lib\\site-packages\\numpy'],
]);

cleans('what is not evidence', [
  ['a <!-- b --> c<!--\nd\n\ne --> f', 'a  c', 'f'],
  ['- [ ] CUDA error\n- [x] Linux\n_No response_', '- [x] Linux'],
  ['/diagnose\nnew log', 'new log'],
  ['> <!-- dejabug {} -->\n> old error\n\nStill fails', 'Still fails'],
  ['> **Likely cause: old cuBLAS**\n>\n> old error\n\nStill fails', 'Still fails'],
  ['> old error\n> <sub>Automatic diagnosis. More?</sub>\n\n> my log', 'my log'],
  ['**Likely cause: old cuBLAS**\nold error\nAutomatic diagnosis.\nStill fails', 'Still fails'],
]);

cleans('a comment opener in a log', [
  ['got <!-- here\nKeyError: 1', 'got <!-- here', 'KeyError: 1'],
  ['got <!-- here\nKeyError: 1\n<!-- template -->', 'got <!-- here', 'KeyError: 1'],
  ['got <!-- here\n--> 12 run()\nKeyError: 1', 'got <!-- here', '--> 12 run()', 'KeyError: 1'],
]);

describe('wraps', () => {
  const message =
    'RuntimeError: the library that was loaded at start-up is older than the one against which this program was built, so nothing that needs it can run on this machine';

  it.each([31, 40, 57, 80])('rejoins a line cut at column %i', (width) => {
    expect(textsOf(message.match(new RegExp(`.{1,${width}}`, 'g')).join('\n'))).toEqual([message]);
  });

  it.each([40, 50, 60])('rejoins a line wrapped at words before column %i', (width) => {
    expect(textsOf(message.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n'))).toEqual([message]);
  });

  it('rejoins a name that was cut alone at a usual width', () => {
    const error = "ImportError: cannot import name 'pjit_p' from 'jax.experimental.pjit'";
    expect(textsOf(`${error.slice(0, 60)}\n${error.slice(60)}`)).toEqual([error]);
  });

  it('keeps a timestamp apart from the version above it', () => {
    expect(textsOf('INFO:absl:PYTHON_VERSION: 3.11.8\n2024-06-28 13:23:18.312 CEST')[0]).toMatch(/3\.11\.8$/);
  });

  it('rejoins a number that was cut alone', () => {
    expect(textsOf('failed: Found cuBLAS version 1202\n05, but')).toEqual(['failed: Found cuBLAS version 120205, but']);
  });

  it.each([
    'absl-py                   2.1.0      pypi_0\nchex                      0.1.8      pypi_0\nflax                      0.8.0      pypi_0\njax                       0.4.1      pypi_0',
    'step 100 of the run ended with loss low\nstep 101 of the run ended with loss low\nstep 102 of the run ended with loss low',
    '1. Install the package in version 0.4.1\n2. Run it',
    'RuntimeError: there is no kernel image available for this device\nwhat can i do about it',
  ])('leaves whole lines apart in %j', (body) => expect(textsOf(body)).toEqual(body.split('\n')));
});

it.each([
  ['prose', 'The GPU is never used.'],
  ['prose', '```\nI get `KeyError: 1` every time'],
  ['prose', '显卡用不了'],
  ['output', 'RuntimeError: the GPU is never used'],
  ['output', 'An NVIDIA GPU may be present on this machine, but a CUDA-enabled jaxlib is not installed.'],
  ['output', 'from jax import numpy as jnp'],
  ['output', "  warnings.warn('The GPU was not found, so the CPU is used.')"],
  ['output', 'Is CUDA available: False'],
  ['output', 'To silence this warning, decorate the function'],
  ['prose', 'To silence this warning, I set the log level'],
  ['heading', '**Describe the bug**'],
  ['heading', 'A clear and concise description of what the bug is.'],
])('sees %s in %j', (kind, body) => expect(linesOf(body)[0].kind).toBe(kind));
