import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorPrintOf } from '../../src/memory/fingerprint.js';
import { canStandAlone, isSameError } from '../../src/memory/likeness.js';
import { searchWords } from '../../src/memory/query.js';
import { printOf, SPROCKET, traceback } from './posts.js';

test.each([
  [SPROCKET, 'runtimeerror sprocket table row flange'],
  ['RuntimeError: worker_3 lost the lease on /var/lib/gears/lock', 'runtimeerror lost lease'],
  ["RuntimeError: table 'orders' was sealed before its rows arrived", 'runtimeerror table sealed before its rows'],
  [traceback("KeyError: 'id'", 'load_rows'), 'load_rows keyerror'],
])('%j is searched for as %j', (error, words) => {
  expect(searchWords(printOf(error)).join(' ')).toBe(words);
});

test('any text gives a short query of plain words', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('repo:a/b', 'OR', 'NOT', '"', '-is:open', 'x'.repeat(300)),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const query = searchWords(errorPrintOf({ text: pieces.join(' '), frames: pieces })).join(' ');
    expect(query).toMatch(/^[\p{L}\p{N}_ ]{0,240}$/u);
    expect(query).not.toMatch(/(?:^| )(?:AND|OR|NOT)(?: |$)/);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [SPROCKET, true],
  ['RuntimeError: 齿轮表中没有对应的法兰行', true],
  ['TimeoutError: the ledger lock was not released in 30 s', true],
  [traceback("KeyError: 'id'", 'load'), true],
  ["KeyError: 'id'", false],
  ['Segmentation fault (core dumped)', false],
  [traceback('RuntimeError: the worker process died unexpectedly', 'load'), false],
])('an answer to %j can be remembered: %s', (error, expected) => {
  const print = printOf(error);
  expect(canStandAlone(print)).toBe(expected);
  // A marker stores only the text and the frames.
  if (expected) expect(isSameError(print, errorPrintOf({ text: print.text, frames: print.frames }))).toBe(true);
});
