import { describe, expect, it } from 'vitest';
import { unknownErrors } from '../../src/diagnosis/unknown-errors.js';
import { readReport } from '../../src/read/report.js';
import { KNOWN_ERROR, NOISE, smallCatalogue } from '../history/small-catalogue.js';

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
