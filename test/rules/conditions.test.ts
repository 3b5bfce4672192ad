import { describe, expect, test } from 'vitest';
import { diagnosisOf, catalogueOf, entry, idsOf } from '../support/catalogue.js';

const ERROR = 'RuntimeError: flux capacitor melted';
const SHARED = {
  signals: { hot: ['very hot'] },
  values: { tier: [{ when: { widget: '>=2' }, text: 'new' }, 'old'], loop: '{loop}' },
  tables: {
    release: { keys: 'version', rows: { '1.2': { needs: '3' }, '1.2.9': { needs: '4' }, '>=2 <3': { needs: '5' } } },
    card: { keys: 'name', rows: { 'RTX 3060': { tier: 'a' }, 'RTX 3060 Ti': { tier: 'b' } } },
  },
};

const speaks = (guard, body, title = '') =>
  idsOf(
    { title, body: `${body}\n${ERROR}` },
    catalogueOf(SHARED, entry({ errors: ['flux capacitor melted'], ...guard })),
  ).length > 0;

describe('a condition is true, false or unknown', () => {
  test.each([
    [{ widget: '>=1 <2' }, 'widget==1.5.0', true],
    [{ widget: '>=1 <2' }, 'widget==2.0.0', false],
    [{ widget: '>=1 <2' }, '', undefined],
    [{ widget: '>=1 <2' }, '$ pip install widget==1.5.0', undefined],
    [{ 'widget.requested': '1.5' }, '$ pip install widget==1.5.0', true],
    [{ widget: 'unknown' }, '', true],
    [{ widget: '<{gadget}' }, 'widget==1.0.0\ngadget==1.1.0', true],
    [{ widget: '<{gadget}' }, 'widget==1.0.0', undefined],
    [{ os: ['linux', 'macos'] }, 'I am on Ubuntu 22.04.', true],
    [{ hot: true }, 'It is very hot.', true],
    [{ hot: true }, '', false],
    [{ tier: 'new' }, 'widget==2.0.0', true],
    [{ loop: 'a' }, '', undefined],
    [{ any: [{ widget: '1' }, { hot: true }] }, 'It is very hot.', true],
    [{ any: [{ widget: '1' }, { hot: true }] }, '', undefined],
    [{ all: [{ widget: '1' }, { hot: true }] }, '', false],
    [{ says: ['capacitor'] }, '', false],
    [{ mentions: ['capacitor'] }, '', true],
    [{ 'release[widget].needs': '3' }, 'widget==1.2.1', true],
    [{ 'release[widget].needs': '4' }, 'widget==1.2.9', true],
    [{ 'release[widget].needs': '5' }, 'widget==2.7.0', true],
    [{ 'release[widget].needs': '5' }, 'widget==3.0.0', undefined],
    [{ 'card[gpu].tier': 'b' }, 'My GPU is an RTX 3060 Ti.', true],
    [{ widget: '>=2' }, 'widget==1.0.0\nwidget==2.0.0', undefined],
  ])('%j on %j is %s', (condition, body, truth) => {
    expect(speaks({ when: condition }, body)).toBe(truth === true);
    expect(speaks({ unless: condition }, body)).toBe(truth !== true);
  });
});

test('tool output outranks prose, but a conflict vetoes nothing', () => {
  const body = 'I am using widget 2.0.0 here.\nwidget==1.0.0';
  expect(speaks({ when: { widget: '1' } }, body)).toBe(true);
  expect(speaks({ unless: { widget: '1' } }, body)).toBe(true);
});

test("a short wording can't dodge a condition on a longer one's capture", () => {
  const catalogue = catalogueOf(
    entry({ errors: ['cannot start backend', 'cannot start backend {name:word}'], unless: { name: 'tpu' } }),
  );
  expect(idsOf('cannot start backend tpu', catalogue)).toEqual([]);
  expect(idsOf('cannot start backend cuda', catalogue)).toEqual(['test/entry']);
});

test('a text is its first case that applies and can be filled', () => {
  const title = [{ when: { hot: true }, text: 'hot' }, 'widget {widget:2}', 'any widget'];
  const catalogue = catalogueOf(SHARED, entry({ errors: ['flux capacitor melted'], title }));
  const titles = ['It is very hot.', 'widget==1.2.3', ''].map(
    (body) => diagnosisOf(`${body}\n${ERROR}`, catalogue).findings[0].title,
  );
  expect(titles).toEqual(['hot', 'widget 1.2', 'any widget']);
});

test('several matches of one entry are one finding, with a bullet each', () => {
  const catalogue = catalogueOf(entry({ errors: ['outdated part {x:number}'], each: 'part {x}' }));
  const { findings } = diagnosisOf('outdated part 1\noutdated part 2\noutdated part 1', catalogue);
  expect(findings.map(({ details }) => details)).toEqual([['part 1', 'part 2']]);
});
