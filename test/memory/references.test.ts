import { expect, test } from 'vitest';
import { citedIn, duplicateNamedIn } from '../../src/memory/references.js';
import { REPOSITORY } from './posts.js';

test.each([
  ['Like #12, GH-13 and issue 14.', [12, 13, 14]],
  ['See https://github.com/Acme/Widgets/issues/12#issuecomment-5 and acme/widgets#13', [12, 13]],
  ['See other/gadgets#12 and https://github.com/other/gadgets/issues/13', []],
  ['#0 0x7f3a in load ()\n#1 main () at main.c:3\nframe #2: start &#38;', []],
])('%j cites %j', (text, numbers) => {
  expect([...citedIn(text, REPOSITORY)]).toEqual(numbers);
});

test.each([
  ['Duplicate of #12', 12],
  ['Thanks. Closing as a dupe of https://github.com/acme/widgets/issues/12.', 12],
  ['Duplicate of other/gadgets#12', undefined],
  ['Not a duplicate of #12', undefined],
  ['Possibly a dup of #12', undefined],
  ['Duplicate of #12?', undefined],
  ['> Duplicate of #12\n\nIt is not.', undefined],
])('%j marks a duplicate of %s', (comment, number) => {
  expect(duplicateNamedIn(comment, REPOSITORY)).toBe(number);
});
