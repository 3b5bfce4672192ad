import { expect, it } from 'vitest';
import { readStatements } from '../../src/read/statements/read.js';
import { readLines } from '../../src/read/text/read.js';

const statementsOf = (body, title?) => readStatements(readLines([{ title, body }]));
const kindsOf = (body, title?) => [...new Set(statementsOf(body, title).map(({ kind }) => kind))];

it.each([
  ['I have already tried a smaller batch.', 'tried'],
  ['A batch size of 1 made no difference.', 'tried'],
  ['I had this last week and solved it.', 'solved'],
  ['Building from source fixes the problem for us.', 'solved'],
  ['### Workaround\nSet the variable before the import.', 'solved'],
  ['I got it to work on the second machine.', 'solved'],
  ['This is not a problem of memory.', 'denied'],
  ['It turns out that the wheel is too old.', 'diagnosed'],
  ['For me 0.6.6 works and 0.7.2 fails.', 'worked-on'],
  ['It stopped working last week.', 'regressed'],
  ['Could you please support the new cards?', 'requested'],
  ['Any ideas on what went on here?', 'stuck'],
  ['Is this normal for a first run?', 'wonders'],
  ['It only happens with the tiled kernel.', 'isolated'],
  ['Now I get something else entirely.', 'moved-on'],
])('reads %j as %s', (body, kind) => expect(kindsOf(body)).toEqual([kind]));

it.each([
  'How can this be fixed by a user?',
  'None of that solved the problem for long.',
  'It is not working with version 2.17 at all.',
  'Unknown: Failed to start. This is probably because the pool is dry.',
  'Please make sure that this is a bug, and not a feature request.',
  'I fit a linear regression to the data.',
  'RuntimeError: this is not a valid device',
  'If you need help, include any logs that would be helpful to diagnose the problem.',
  'Not a regression',
  '### Workaround\n_No response_',
  'Ich habe das schon versucht.',
])('finds no claim in %j', (body) => {
  expect(kindsOf(body).filter((kind) => kind !== 'tried')).toEqual([]);
});

it.each([
  ['[Feature]: a smaller wheel', ['filed-as-request']],
  ['Add support for tiles', ['filed-as-request']],
  ['Image enhancement script crashes', []],
])('reads the title %j', (title, kinds) => expect(kindsOf('', title)).toEqual(kinds));

it('takes an order for a request only in a title', () => {
  expect(kindsOf('Add the two tensors and it stops.')).toEqual([]);
});

it('gives the sentence, and what follows its cue', () => {
  expect(statementsOf('Hello there. This is not a memory problem. It is something else.')).toMatchObject([
    { text: 'this is not a memory problem', object: 'memory problem' },
  ]);
});

it("takes no diagnosis from a title that quotes the program's message", () => {
  const message = 'No algorithm. This is probably because the library failed to start';
  expect(kindsOf(`UnknownError: ${message}`, message)).toEqual([]);
  expect(kindsOf('It stops at once.', message)).toEqual(['diagnosed']);
});
