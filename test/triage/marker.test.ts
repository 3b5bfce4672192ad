import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMarked, readMarker, writeMarked } from '../../src/triage/comments/marker.js';

const marker = { answers: 7, asker: 'reporter', entries: [{ id: 'a/b', cause: 'c', labels: ['d'] }] };

test('reads the stored format', () => {
  const body =
    '<!-- dejabug v1 {"answers":7,"asker":"reporter","entries":[{"id":"a/b","cause":"c","labels":["d"]}],"text":"185f8db32271fe25"} -->\nHello';
  expect(readMarked(body)).toEqual({ marker, text: 'Hello', edited: false });
  expect(writeMarked(marker, 'Hello')).toBe(body);
});

test('no label name can end the HTML comment or fail to come back', () => {
  const piece = fc.oneof(fc.constantFrom('-->', '--!>', '<!--', '-', '\n', '\u2028', '\\'), fc.string());
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const written = { ...marker, entries: [{ id: 'a/b', cause: 'c', labels: [pieces.join('')] }] };
      const body = writeMarked(written, 'Hello');
      expect(body.slice('<!--'.length, body.indexOf(' -->\nHello'))).not.toMatch(/--|[<>\n]/);
      expect(readMarker(body)).toEqual(written);
    }),
    { seed: 1 },
  );
});

test("tells a person's edit from the line endings that GitHub's editor changes", () => {
  const body = writeMarked(marker, 'One\nTwo');
  expect(readMarked(`${body.replaceAll('\n', '\r\n')}\r\n`)?.edited).toBe(false);
  expect(readMarked(`${body} and three`)?.edited).toBe(true);
});

test.each([`Look:\n${writeMarked(marker, '')}`, '<!-- dejabug v1 { -->', '<!-- dejabug v1 {} -->', ''])(
  'finds no marker in %j',
  (body) => expect(readMarker(body)).toBeUndefined(),
);
