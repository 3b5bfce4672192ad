import { describe, expect, it } from 'vitest';
import { readError, unknownErrors } from '../../src/diagnosis/unknown-errors.js';
import { readReport } from '../../src/read/report.js';
import { KNOWN_ERROR, NOISE, smallCatalogue } from '../history/small-catalogue.js';

describe('a signature', () => {
  it.each([
    ['OSError: cannot map /home/reporter/data/a.bin: too big', 'OSError: cannot map <path>: too big'],
    ['OSError: cannot map C:\\Users\\A Reporter\\a.bin.', 'OSError: cannot map <path>.'],
    ["OSError: cannot map '/mnt/my data/a.bin'", "OSError: cannot map '<path>'"],
    ['OSError: cannot map data/a.bin for read/write', 'OSError: cannot map <path> for read/write'],
    ['OSError: cannot fetch https://example.com/a?b=1 (404)', 'OSError: cannot fetch <path> (<n>)'],
    ['ValueError: <Pool object at 0x7f3a2c> is closed', 'ValueError: <Pool object at <address>> is closed'],
    ['ValueError: run 123e4567-e89b-12d3-a456-426614174000 at 9fceb02', 'ValueError: run <id> at <id>'],
    ['ValueError: needs v2.1.0+cu121, found 3', 'ValueError: needs <n>, found <n>'],
    ['ValueError: shapes (3, -1, 5) and (32x128) differ', 'ValueError: shapes (<n>) and (<n>) differ'],
    ['MemoryError: wanted 1.50 GiB on worker_12 after 30ms', 'MemoryError: wanted <n> on worker_<n> after <n>'],
    ['TypeError: float32 is not int64', 'TypeError: float32 is not int64'],
    [`ValueError: refused ghp_${'a'.repeat(36)} today`, 'ValueError: refused <redacted> today'],
    ['Then I get pkg.errors.PoolError:   no  room', 'PoolError: no room'],
  ])('of %s is %s', (line, signature) => {
    expect(readError(line).signature).toBe(signature);
  });

  it('ends at the same word however long the values were', () => {
    const [short, long] = ['/a/b', `/a/${'b'.repeat(150)}`].map((path) =>
      readError(`ValueError: ${path} ${'word '.repeat(200)}`),
    );
    expect(long!.signature).toBe(short!.signature);
    expect(short!.signature.length).toBeLessThan(200);
  });
});

describe('unknown errors', () => {
  function signatures(body: string, title?: string) {
    return unknownErrors(readReport([{ title, body }], smallCatalogue.vocabulary), smallCatalogue).map(
      ({ signature }) => signature,
    );
  }

  it.each(['Traceback (most recent call last):', 'AssertionError', 'KeyError: 3', KNOWN_ERROR, NOISE])(
    'do not include %s',
    (line) => expect(signatures(line)).toEqual([]),
  );

  it('do not include a known error, however often a log repeats it', () => {
    const log = Array.from({ length: 40 }, (_, index) => `${KNOWN_ERROR}${index}`);
    expect(signatures(log.join('\n'))).toEqual([]);
  });

  it('are listed once each', () => {
    expect(signatures('PoolError: slot 1 is taken\nPoolError: slot 2 is taken')).toEqual([
      'PoolError: slot <n> is taken',
    ]);
  });

  it('come from the title only when the body has none', () => {
    expect(signatures('PoolError: slot is taken', 'PoolError: slot is')).toEqual(['PoolError: slot is taken']);
    expect(signatures('Please help.', 'PoolError: slot is')).toEqual(['PoolError: slot is']);
  });
});
