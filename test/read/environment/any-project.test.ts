import { describe, expect, it } from 'vitest';
import { satisfies } from '../../../src/read/environment/compare.js';
import { catalogueOf } from '../../support/catalogue.js';
import { versionsIn } from './read.js';

describe('a declared package', () => {
  it.each([
    ['VS Code version: Code 1.79.1 (4cb974a, 2023-06-12T16:14:05.102Z)', 'vscode 1.79.1'],
    ['VS Code version: Code - Insiders 1.80.0-insider (4cb974a)', 'vscode 1.80.0'],
    ['Version: 1.85.1 (user setup)\nCommit: 0ee08df', 'vscode 1.85.1'],
    ['It fails on node 20 and Java 17.', 'node 20, java 17'],
    ['It worked on Node.js v18, but fails with node@20', 'node 18 previously-working, node 20'],
    ['Java version: 21', 'java 21'],
    ['I use Vue 3 with vue 7.1', 'vue 3'],
    ['It hangs on node 1, with java 64 bit and Keras 3', ''],
  ])('%j', (body, expected) => expect(versionsIn(body)).toBe(expected));

  it.each([
    [{ patterns: ['Widget build'] }, 'it needs {:version} or {:number}'],
    [{ patterns: ['Widget {:version} {'] }, 'a lone "{"'],
    [{ numbers: ['>=2'] }, 'write it like 8-30'],
  ])('is refused with %j', (widget, message) => expect(() => catalogueOf({ packages: { widget } })).toThrow(message));
});

describe("the tracker's own package, which nothing declares", () => {
  it.each([
    ['Package   Version\nsprocket  0.6.3', 'sprocket 0.6.3'],
    ['SpRocket Version: 0.6.3', 'sprocket 0.6.3'],
    ['I have sprocket==0.6.3 here', 'sprocket 0.6.3'],
    ['I run the image sprocket/sprocket-server:v0.6.3', 'sprocket 0.6.3'],
    ['It is slow on v0.6.3', 'sprocket 0.6.3'],
    ['0.6.6 works and 0.7.2 fails', 'sprocket 0.6.6 previously-working, sprocket 0.7.2'],
    ['The pin should be bumped to v0.1.11', 'sprocket 0.1.11 required'],
    ['It works fine in `v0.6.6`, but crashes on 0.7.2', 'sprocket 0.6.6 previously-working, sprocket 0.7.2'],
    ['jax 0.4.38 works and 0.5.0 fails', 'jax 0.4.38 previously-working, jax 0.5.0'],
    ['I have docker version 24.0.7, and the v1.45.0 version of the client', ''],
    ['It listens on 0.0.0.0 and 10.0.0.1', ''],
  ])('%j', (body, expected) => expect(versionsIn(body, 'sprocket')).toBe(expected));

  it('is not guessed on another tracker', () => expect(versionsIn('0.6.6 works and 0.7.2 fails')).toBe(''));
});

it.each(['0.1.dev3896+g1234abc', '0.0.0.dev0', '0.0.0'])('the source build %s is of unknown age', (version) => {
  expect([satisfies(version, '<0.5'), satisfies(version, '>=0.5')]).toEqual([undefined, undefined]);
});
