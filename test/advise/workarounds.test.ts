import { describe, expect, test } from 'vitest';
import { diagnosisOf, catalogueOf, entry } from '../support/catalogue.js';

const RELEASES = {
  tables: {
    release: {
      keys: 'version',
      'releases-of': ['widget', 'gadget'],
      rows: {
        '1.0.0': { 'python-min': '3.8', 'python-max': '3.10' },
        '2.0.0': { 'python-min': '3.10', 'python-max': '3.12' },
      },
    },
  },
};

function workaroundsOf(workarounds, body = '', policy?) {
  const catalogue = catalogueOf(
    RELEASES,
    entry({ errors: ['flux capacitor {part:word} melted'], let: { name: 'x{part}' }, workarounds }),
  );
  return diagnosisOf(`${body}\nflux capacitor A melted`, catalogue, { policy }).findings[0].workarounds;
}
const commandOf = (run, body, policy?) => workaroundsOf([{ text: 'Do it.', run }], body, policy)[0]?.run;

test('steps that need root come last, and not at all without root', () => {
  const workarounds = [{ text: 'root', root: true }, { text: 'user' }];
  expect(workaroundsOf(workarounds).map(({ text }) => text)).toEqual(['user', 'root']);
  expect(workaroundsOf(workarounds, "I don't have sudo on this machine.").map(({ text }) => text)).toEqual(['user']);
});

test.each([
  ['It fails.', ['usual', 'check', 'rare']],
  ['It fails in a Slurm job on our cluster.', ['check', 'rare', 'usual']],
  ['I run it on Google Colab.', ['check', 'rare', 'usual']],
  ["I don't have sudo on this machine.", ['check']],
])('a step that needs root keeps its place if it asks to, on a machine of their own: %s', (body, expected) => {
  const workarounds = [{ text: 'rare', root: true }, { text: 'usual', root: 'in-place' }, { text: 'check' }];
  expect(workaroundsOf(workarounds, body).map(({ text }) => text)).toEqual(expected);
});

test.each([
  ['Or use the image.', 'Use the image.'],
  ['Otherwise, [build it](https://example.com).', '[Build it](https://example.com).'],
  ["If that isn't enough, move to 2.", 'Move to 2.'],
  ['If it still fails, upgrade.', 'Upgrade.'],
  ['If it is yours, change it.', 'If it is yours, change it.'],
  ['Order a new card.', 'Order a new card.'],
])('%j as the first step is %j', (text, expected) => {
  const workarounds = [{ text: 'Upgrade.', when: { os: 'windows' } }, { text }, { text }];
  expect(workaroundsOf(workarounds).map((step) => step.text)).toEqual([expected, text]);
});

test('the first three that fit are shown', () => {
  const workarounds = [
    { text: 'a', when: { os: 'windows' } },
    { text: '{gadget}' },
    ...['b', 'c', 'd', 'e'].map((text) => ({ text })),
  ];
  expect(workaroundsOf(workarounds).map(({ text }) => text)).toEqual(['b', 'c', 'd']);
});

test("a reporter's word never reaches a command, even through another name", () => {
  expect(commandOf('pip install {name}', '')).toBeUndefined();
});

test.each([
  ['widget==1.0.0', '3.10.4', true],
  ['widget==1.0.0', '3.12.1', false],
  ['gadget<2', '3.12.1', false],
  ['widget>=2', '3.9.1', false],
  ['widget>=2', '3.14.0', true],
  ['widget==3.0.0', '3.6.0', true],
])('%s is advised on Python %s: %s', (requirement, python, advised) => {
  expect(commandOf(`pip install "${requirement}"`, `Python ${python}`) !== undefined).toBe(advised);
});

describe("a project's pins", () => {
  test.each([
    ['pip install "widget>=2"', { pins: { widget: '1.0.0' } }, undefined],
    ['pip install "gadget>=2"', { pins: { widget: '1.0.0' }, install: 'make' }, undefined],
    ['pip install -U "widget[gpu]" other', { pins: { widget: '1.0.0' } }, 'pip install -U "widget[gpu]==1.0.0" other'],
    [
      'pip uninstall -y widget\npip install widget',
      { pins: { widget: '>=1 <2' } },
      'pip uninstall -y widget\npip install "widget>=1,<2"',
    ],
    ['conda install widget -c conda-forge', { pins: { widget: '1.0.0' } }, undefined],
    ['pip install -U "widget[gpu]"', { pins: { widget: '1.0.0' }, install: 'make' }, 'make'],
    ['pip install "other<2"', { pins: { widget: '1.0.0' }, install: 'make' }, 'pip install "other<2"'],
    ['pip install -U widget', { install: 'make' }, 'make'],
    ['pip install "other<2"', { install: 'make' }, 'pip install "other<2"'],
    ['unset WIDGET_PATH', { pins: { widget: '1.0.0' }, install: 'make' }, 'unset WIDGET_PATH'],
  ])('%j under %j is %j', (run, policy, expected) => {
    expect(commandOf(run, '', policy)).toBe(expected);
  });
});
