import { describe, expect, test } from 'vitest';
import { day, linksOfLast, panic, SPROCKET, traceback } from './posts.js';

const [NEAR, BETWEEN, DISTANT] = [20, 500, 5000];
const links = (first, second, gap = NEAR) =>
  linksOfLast({ number: 1, ...first }, { number: 1 + gap, ...second }).length > 0;
const same = (error, gap) => links({ error }, { error }, gap);

describe('a distinctive error', () => {
  test('is linked whatever its numbers and paths', () => {
    const error = (shard, path) => ({
      error: `RuntimeError: shard ${shard} of ${path} was written by an older format`,
    });
    expect(links(error(3, '/data/runs/base'), error(12, 'C:\\runs\\other'), BETWEEN)).toBe(true);
  });

  test.each(['sprocket', 'gizmo.compiler'])('is not linked to one that names %s instead', (other) => {
    const error = (name) => ({ error: `ModuleNotFoundError: No module named '${name}'` });
    expect(links(error('gizmo'), error(other))).toBe(false);
  });

  test('needs frames or a title to be linked from far away', () => {
    expect([same(SPROCKET, DISTANT), same(traceback(SPROCKET, 'load', 'start'), DISTANT)]).toEqual([false, true]);
  });

  test('is far away after half a year on a quiet tracker', () => {
    const after = (days) =>
      links({ error: SPROCKET, createdAt: day(0) }, { error: SPROCKET, createdAt: day(days) }, BETWEEN);
    expect([after(30), after(300)]).toEqual([true, false]);
  });

  test.each([
    [NEAR, true],
    [BETWEEN, false],
  ])('that is raised from another place, %i issues later, is linked: %s', (gap, linked) => {
    expect(links({ error: traceback(SPROCKET, 'load') }, { error: traceback(SPROCKET, 'save') }, gap)).toBe(linked);
  });

  test('needs frames once its reports show that it is raised from several places', () => {
    const earlier = ['load', 'save'].map((name, index) => ({ number: index + 1, error: traceback(SPROCKET, name) }));
    expect(linksOfLast(...earlier, { number: BETWEEN, error: SPROCKET })).toEqual([]);
    expect(linksOfLast(...earlier, { number: BETWEEN, error: traceback(SPROCKET, 'save') })).toEqual([2]);
  });

  test.each([
    ['ValueError: a gear cannot have a negative number of teeth', []],
    ['ImportError: the gear library was built for another platform', [1, 2]],
  ])('that goes on being reported for years, %j, links %j', (message, linked) => {
    const rows = [1, 2, DISTANT].map((number) => ({
      number,
      title: message,
      error: traceback(message, 'load', 'start'),
    }));
    expect(linksOfLast(...rows)).toEqual(linked);
  });

  test.each([
    [SPROCKET, [1]],
    [traceback(SPROCKET, 'load'), [1, 2]],
  ])('gets more than one link only if more than the message backs them: %j', (error, linked) => {
    expect(linksOfLast(...[1, 2, BETWEEN].map((number) => ({ number, error })))).toEqual(linked);
  });

  test('from a tool is not linked if it is about another file', () => {
    const missing = (file) => ({ error: `ERROR: missing input file 'third_party/gears/${file}'` });
    expect([
      links(missing('a1.py'), missing('a2.py'), BETWEEN),
      links(missing('a.py'), missing('b.py'), BETWEEN),
    ]).toEqual([true, false]);
  });

  test('is not linked if only the start of a long message is the same', () => {
    const long = (end) => ({
      error: `RuntimeError: ${'this model cannot be converted as it stands, '.repeat(4)}because of ${end}`,
    });
    expect([links(long('Gather'), long('Gather'), BETWEEN), links(long('Gather'), long('Scatter'), BETWEEN)]).toEqual([
      true,
      false,
    ]);
  });
});

describe('a generic error', () => {
  test.each([
    ["KeyError: 'id'", true],
    ["AttributeError: 'NoneType' object has no attribute 'rows'", true],
    ['RuntimeError: the worker process died unexpectedly', false],
  ])('%j is not linked without frames, and with the same ones: %s', (error, linked) => {
    expect([same(error, NEAR), same(traceback(error, 'load', 'start'), NEAR)]).toEqual([false, linked]);
  });

  test('is not told by the frames that only pass it on', () => {
    const from = (name) => ({ error: traceback("KeyError: 'id'", 'reraise', 'wrapper', name) });
    expect(links(from('load'), from('save'))).toBe(false);
  });

  test('is not linked for another key, even behind an index', () => {
    const key = (name) => ({ error: traceback(`KeyError: '${name}'`, 'load') });
    expect(links(key('layers.3.gate.weight'), key('layers.9.gate.weight'))).toBe(true);
    expect(links(key('layers.3.gate.weight'), key('layers.3.norm.scale'))).toBe(false);
  });

  test('whose frames only show where it waited is linked only while it is fresh', () => {
    const error = traceback('TimeoutError', 'wait', 'poll');
    expect([same(error, NEAR), same(error, BETWEEN)]).toEqual([true, false]);
  });
});

describe('a crash', () => {
  const UNWRAP = 'called `Option::unwrap()` on a `None` value';
  const error = panic('a row outlived its table');

  test('is linked to an open report of any age, and not to one that was fixed long ago', () => {
    const fixed = { error, state: 'closed', closedAt: day(1) };
    expect([same(error, DISTANT), links(fixed, { error, createdAt: day(90) }, BETWEEN)]).toEqual([true, false]);
  });

  test('has its open report linked first', () => {
    expect(linksOfLast({ number: 1, error, state: 'closed' }, { number: 2, error }, { number: 3, error })).toEqual([
      2, 1,
    ]);
  });

  test("in a C library's assertion, with no frames, needs a shared topic unless the reports come together", () => {
    const assertion = 'app: cast.cpp:19: Assertion `isa<X>(value) && "the cast has an incompatible type"\' failed.';
    const about = { title: 'Redefining extern symbols', error: assertion };
    expect([same(assertion, 3), same(assertion, 80), links(about, about, 80)]).toEqual([true, false, true]);
  });

  test('may quote other names', () => {
    const quoting = (name) => ({
      error: `error: internal compiler error: no layout was worked out for the type \`${name}\``,
    });
    expect(links(quoting('Gear'), quoting('Sprocket'), BETWEEN)).toBe(true);
  });

  test.each([
    ['src/table/rows.rs:40', true],
    ['src/libcore/option.rs:362', false],
    ['example.rs:9', false],
  ])('with a stock message at %s is linked: %s', (place, linked) => {
    expect(same(panic(UNWRAP, place), NEAR)).toBe(linked);
  });

  test('at line 1, which is no place, must have the same values', () => {
    const at = (index) => ({
      error: panic(`index out of bounds: the len is ${index} but the index is ${index}`, 'src/table/lib.rs:1'),
    });
    expect([links(at(12), at(12)), links(at(12), at(0))]).toEqual([true, false]);
  });

  test('is not led by a duplicate with no frames to an original with other frames', () => {
    const from = (...names) => panic(UNWRAP, 'src/table/rows.rs:40', ...names);
    const mark = { body: 'Duplicate of #1', byMaintainer: true, createdAt: day(2) };
    const earlier = [
      { number: 1, error: from('load', 'start') },
      { number: 2, error: from(), comments: [mark] },
    ];
    expect(linksOfLast(...earlier, { number: 3, error: from('save', 'stop'), createdAt: day(3) })).toEqual([]);
  });

  test.each([
    ['Crash in CropAndResize', true],
    ['Abort in gears.nn.max_pool', false],
  ])('in a shared check, reported of CropAndResize and then as %j, is linked: %s', (title, linked) => {
    const check = 'F table.cc:45] Check failed: rank == dims() Asking for a table of another rank';
    expect(links({ title: 'CropAndResize aborts', error: check }, { title, error: check })).toBe(linked);
  });
});

test("a compiler's error is linked only between reports of one topic", () => {
  const error = 'src/main.rs:3:5: error: cannot borrow the table as mutable more than once';
  const title = 'Borrowing inside nested closures';
  expect([same(error, NEAR), links({ title, error }, { title, error })]).toEqual([false, true]);
});
