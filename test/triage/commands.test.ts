import { expect, test } from 'vitest';
import { parseCommand } from '../../src/triage/commands/parse.js';

test.each([
  ['/diagnose', { kind: 'diagnose' }],
  ['/Diagnose  ', { kind: 'diagnose' }],
  ['/diagnose please', { kind: 'diagnose' }],
  ['/diagnose, thanks', { kind: 'diagnose' }],
  ['/diagnose help me with this', { kind: 'diagnose' }],
  ['Same here.\r\n/diagnose\r\nThanks', { kind: 'diagnose' }],
  ['```\nlog\n```\n/diagnose', { kind: 'diagnose' }],
  ['<details>\nlog\n</details>\n/diagnose', { kind: 'diagnose' }],
  ['> /diagnose wrong\n\n/diagnose', { kind: 'diagnose' }],
  ['A stray ` tick\n\n/diagnose\n\nand another `', { kind: 'diagnose' }],
  ['`<!--` opens a comment\n/diagnose', { kind: 'diagnose' }],
  ['/diagnose this please', { kind: 'diagnose' }],
  ['/diagnose 🙏', { kind: 'diagnose' }],
  ['/diagnose looks like the driver', { kind: 'diagnose' }],
  ['/diagnose duplicate #1', { kind: 'unknown' }],
  ['/diagnose same as https://github.com/acme/widgets/issues/1', { kind: 'unknown' }],
  ['/diagnose close', { kind: 'unknown' }],
  ['/diagnose help', { kind: 'help' }],
  ['/diagnose wrong, it is the driver', { kind: 'wrong' }],
  ['/diagnose draft\n/diagnose wrong', { kind: 'draft' }],
  ['/diagnose @By-stander', { kind: 'user', login: 'by-stander' }],
  ['/diagnose jax/out-of-memory.', { kind: 'entry', id: 'jax/out-of-memory' }],
  ['/diagnose `jax/out-of-memory`', { kind: 'entry', id: 'jax/out-of-memory' }],
  ['/diagnose driver-too-old', { kind: 'entry', id: 'driver-too-old' }],
  ['/diagnose worng', { kind: 'entry', id: 'worng' }],
])('reads %j', (body, command) => {
  expect(parseCommand(body)).toEqual(command);
});

test.each([
  'try /diagnose',
  '/diagnosed',
  '/diagnose/output.txt',
  '> /diagnose',
  '> quoted\n/diagnose',
  '- /diagnose',
  '`/diagnose`',
  '`code\n/diagnose\ncode`',
  '`code`/diagnose',
  '```\n/diagnose\n```',
  '~~~\n\n/diagnose\n~~~',
  '````\n```\n/diagnose\n```\n````',
  '```\nnever closed\n\n/diagnose',
  '    /diagnose',
  '<!-- /diagnose -->',
  'text <!--\n\n/diagnose\n-->',
  '<!-- never closed\n/diagnose',
  '<pre>\n/diagnose\n</pre>',
  '<blockquote>\n\n/diagnose\n\n</blockquote>',
])('finds no command in %j', (body) => {
  expect(parseCommand(body)).toBeUndefined();
});
