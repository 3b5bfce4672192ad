import { describe, expect, it } from 'vitest';
import { packageOf } from '../../../src/read/failures/frames.js';
import { readReport } from '../../../src/read/report.js';
import { smallCatalogue } from '../../history/small-catalogue.js';

const failuresOf = (body, title?) => readReport([{ title, body }], smallCatalogue.vocabulary).failures;
const traceback = (last, name = 'post') =>
  `Traceback (most recent call last):\n  File "app.py", line 3, in <module>\n    main()\n  File "/v/site-packages/ledger/book.py", line 9, in ${name}\n    lock.take()\n${last}`;

describe('the main failure', () => {
  it.each([
    [traceback('KeyError: 3'), 'exception', 'KeyError: 3'],
    [traceback('myapp.errors.LedgerLocked: the book is open'), 'exception', 'LedgerLocked: the book is open'],
    [traceback('LedgerLocked: the book is open'), 'exception', 'LedgerLocked: the book is open'],
    [traceback('socket.timeout: timed out'), 'exception', 'timeout: timed out'],
    [traceback('AssertionError'), 'exception', 'AssertionError'],
    ['myapp.errors.LedgerLocked: the book is open', 'exception', 'LedgerLocked: the book is open'],
    ['Then I get pkg.errors.PoolError: no room', 'exception', 'PoolError: no room'],
    ['Uncaught (in promise) Error: the store is closed', 'exception', 'Error: the store is closed'],
    ['Error [ERR_REQUIRE_ESM]: require() of a module', 'exception', 'Error [ERR_REQUIRE_ESM]: require() of a module'],
    ['Exception in thread "main" java.lang.NullPointerException', 'exception', 'NullPointerException'],
    ['panic: assignment to entry in nil map', 'panic', 'panic: assignment to entry in nil map'],
    ["thread 'main' panicked at src/a.rs:2:5:\nthe pool is dry", 'panic', 'panicked at src/a.rs:2:5: the pool is dry'],
    ["terminate called after throwing an instance of 'E'\n  what():  no such slot", 'abort', 'no such slot'],
    ['F0101 10:00:00.000001 12 pool.cc:40] the pool is dry', 'abort', 'the pool is dry'],
    ["app: pool.c:40: take: Assertion `n > 0' failed.\nAborted (core dumped)", 'abort', "Assertion `n > 0' failed."],
    ['Segmentation fault (core dumped)', 'abort', 'Segmentation fault (core dumped)'],
    ["a.c:3:9: error: 'n' undeclared\nmake: *** [a.o] Error 1", 'build', "error: 'n' undeclared"],
    ['a.ts(3,9): error TS2304: Cannot find name', 'build', 'error TS2304: Cannot find name'],
    ['error[E0308]: mismatched types', 'build', 'error[E0308]: mismatched types'],
    ['ERROR: No matching distribution found for gears', 'build', 'ERROR: No matching distribution found for gears'],
    ['### Error message\n\nElement "7" not found', 'pasted', 'Element "7" not found'],
    ['It stops with this error:\n\nUnable to open the ledger', 'pasted', 'Unable to open the ledger'],
  ])('of %j is a %s', (body, kind, text) => {
    expect(failuresOf(body).main).toMatchObject({ kind, text, severity: 'fatal' });
  });

  it.each([
    [
      'a chain',
      `${traceback('OSError: the disk is full')}\n\nThe above exception was the direct cause of the following exception:\n\n${traceback('SaveError: could not save it')}`,
    ],
    [
      'a chain that starts with an expected exception',
      `${traceback("KeyError: 'a'")}\n\nDuring handling of the above exception, another exception occurred:\n\n${traceback('OSError: the disk is full')}`,
    ],
    [
      "Java's chain",
      'java.lang.IllegalStateException: could not save it\n\tat a.B.c(B.java:3)\nCaused by: a.OSError: the disk is full\n\tat a.D.e(D.java:4)',
    ],
    [
      'a wrapper before it',
      `RuntimeError: Engine process failed to start. See stack trace for the root cause.\n${traceback('OSError: the disk is full')}`,
    ],
    [
      'a named engine that died of it',
      `RuntimeError: BatchEngine is already dead\n${traceback('OSError: the disk is full')}`,
    ],
    ['an announcement of it', 'ValueError: in user code:\n\n    app.py:3 call *\n\nOSError: the disk is full'],
    [
      "a server's announcement of it",
      `ERROR: Exception in ASGI application\n${traceback('OSError: the disk is full')}`,
    ],
    [
      "a build tool's news of it",
      "ERROR: /w/BUILD:3:1: C++ compilation of rule '//a:b' failed (Exit 1)\nOSError: the disk is full",
    ],
    ["an installer's news of it", 'E: Sub-process /usr/bin/dpkg returned an error code (1)\nOSError: the disk is full'],
    [
      "a script's own failure",
      '### Environment\nImportError: no module named probe\n### What happened\nOSError: the disk is full',
    ],
    ['a line that announces it', `ERROR: Exception in the handler\n${traceback('OSError: the disk is full')}`],
    ['a signal before it', '*** SIGABRT received ***\nOSError: the disk is full'],
    [
      'a logger that prints each line',
      traceback('OSError: the disk is full').replace(/^/gm, 'ERROR 05-01 10:00:00 [a.py:1] '),
    ],
    ['an earlier problem', 'ValueError: the key is stale\nI solved that. My problem now:\nOSError: the disk is full'],
    [
      'a caught exception in a warning',
      'WARNING: retrying after TimeoutError: no answer yet\nOSError: the disk is full',
    ],
    ['source code that names another', 'raise ValueError("ValueError: the key is stale")\nOSError: the disk is full'],
  ])('is the root cause, given %s', (_, body) => {
    expect(failuresOf(body).main?.text).toBe('OSError: the disk is full');
  });

  it('is the one that the title names, even a warning', () => {
    const body = 'UserWarning: the ledger format is outdated\nOSError: the disk is full';
    expect(failuresOf(body, 'Ledger format outdated?').main).toMatchObject({ severity: 'warning' });
    expect(failuresOf(body, 'Cannot save').main).toMatchObject({ severity: 'fatal' });
  });

  it("is a compiler's crash, not the error before it", () => {
    expect(failuresOf('a.rs:1:1 error: no such name\nerror: internal compiler error: no type').main?.kind).toBe(
      'panic',
    );
  });

  it("is the title's where the body has none", () => {
    expect(failuresOf('Please help.', 'PoolError: slot is taken').main?.line.line).toBe(0);
  });

  it.each([
    'E0101 10:00:00.000001 12 pool.cc:40] no spare pool',
    'UserWarning: old format',
    'It is slow.',
    'Interrupt: pin A routed to IRQ 16',
    '### Error message\n_No response_\n### Version',
  ])('is missing from %j', (body) => expect(failuresOf(body).main).toBeUndefined());
});

describe('frames', () => {
  it.each([
    [traceback('KeyError: 3'), ['post', '<module>']],
    [
      'TypeError: x is null\n    at take (/a/pool.js:3:9)\n    at async Object.run (/a/app.js:1:1)',
      ['take', 'Object.run'],
    ],
    ['java.io.IOException: closed\n\tat a.Pool.take(Pool.java:3)', ['a.Pool.take']],
    ['panic: nil map\n\ngoroutine 1 [running]:\nmain.(*Pool).Take(0xc0000)', ['main.(*Pool).Take']],
    ["thread 'main' panicked at 'dry', a.rs:2\n   2: 0x7f10 - pool::take::h0123456789abcdefXyz", ['pool::take']],
    [
      "thread 'main' panicked at 'dry', a.rs:2\n   2: 0x7f10 - Pool<'a, 'b>::take::h0123456789abcdefXyz::v0.1",
      ["Pool<'a, 'b>::take"],
    ],
  ])('of %j come innermost first', (body, functions) => {
    expect(failuresOf(body).main?.frames.map((frame) => frame.function)).toEqual(functions);
  });

  it('name the package that they are in', () => {
    expect(failuresOf(traceback('KeyError: 3')).main?.frames.map(packageOf)).toEqual(['ledger', undefined]);
  });
});

it.each([
  'raise RuntimeError("the pool is dry")',
  '--> 12     raise PoolError(f"the pool is dry")',
  'if "the pool is dry" in str(error):',
  'except PoolError as error:',
  "throw new Error('the pool is dry');",
  'message = "PoolError: the pool is dry"',
  'results["a"] = "PoolError: " + str(error)',
])('takes %j for source code', (body) => {
  const { all, source } = failuresOf(body);
  expect([all.length, source.size]).toEqual([0, 1]);
});

it.each([
  ['jaxlib.xla_extension.XlaRuntimeError: INTERNAL: no', true],
  ['It ends with `KeyError: 1` here', true],
  ['AssertionError', true],
  ['ERROR: No matching distribution found', true],
  ['Segmentation fault (core dumped)', true],
  ['F0729 12:58:37.236422  109 util.cc:504] Check failed', true],
  ['Traceback (most recent call last):', false],
  ['E0729 12:58:37.236422  109 dnn.cc:504] RuntimeError: caught', false],
  ['a.py:3: UserWarning: ImportError: caught', false],
  ['WARNING:absl:No GPU/TPU found', false],
  ['raise ValueError(message)', false],
  ['except ImportError:', false],
  ['Error: ', false],
])('%j is fatal: %s', (body, expected) => expect(failuresOf(body).main !== undefined).toBe(expected));

it("a compiler's own bug gets the backtrace of the panic that passes it on", () => {
  const body = [
    'error: internal compiler error: no layout for this type',
    "thread 'rustc' panicked at 'Box<Any>', src/diagnostic.rs:116",
    '   1: 0x7f3a1 - middle::layout::of',
  ].join('\n');
  expect(failuresOf(body).main.frames).toEqual([{ function: 'middle::layout::of' }]);
});
