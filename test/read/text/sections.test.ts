import { expect, it } from 'vitest';
import { readLines } from '../../../src/read/text/read.js';
import { environmentSections } from '../../../src/read/text/sections.js';

const sectionOf = (body) => [...environmentSections(readLines([{ body }]))].map(({ text }) => text);

it.each([
  ['the next heading', '### Environment\nPython 3.12\n### What happened\nKeyError: 1'],
  ["the reporter's story", '### Environment\nPython 3.12\n\nI ran the script and it stopped.\n\nKeyError: 1'],
])('ends the section on the environment at %s', (_, body) => expect(sectionOf(body)).toEqual(['Python 3.12']));

it("takes a tool's listing for the environment", () => {
  expect(sectionOf('### Output of /opt/rocm/bin/rocminfo --support\nAgent 1')).toEqual(['Agent 1']);
});
