import { describe, expect, test } from 'vitest';
import { PAIR_FEATURES } from '../../src/memory/features.js';
import weights from '../../src/memory/weights.json' with { type: 'json' };
import { day, linksOfLast, panic, SPROCKET, storyOf, traceback } from './posts.js';

const [NEAR, BETWEEN, DISTANT] = [20, 500, 5000];
const links = (first, second, gap = NEAR) =>
  linksOfLast({ number: 1, ...first }, { number: 1 + gap, ...second }).length > 0;
const same = (error, gap) => links({ error }, { error }, gap);
/** The same error in two posts that each tell of something else, in this many words. */
const apart = (error, gap, length) =>
  links(
    { error, title: 'Importing spreadsheets', story: storyOf('sheet', length) },
    { error, title: 'Nightly backup stops', story: storyOf('backup', length) },
    gap,
  );
const [SHORT, LONG] = [15, 80];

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

  test('needs frames to be linked from far away, where the posts say little else', () => {
    const traced = traceback(SPROCKET, 'load', 'start');
    expect([BETWEEN, DISTANT].map((gap) => apart(SPROCKET, gap, SHORT))).toEqual([true, false]);
    expect(apart(traced, DISTANT, SHORT)).toBe(true);
  });

  test('is not enough between long posts about different things', () => {
    expect(apart(SPROCKET, BETWEEN, LONG)).toBe(false);
  });

  test('is linked from far away between long posts about one thing', () => {
    const post = { error: SPROCKET, title: 'Importing spreadsheets', story: storyOf('sheet', LONG) };
    expect(links(post, post, DISTANT)).toBe(true);
  });

  test("gains nothing from the words of the tracker's issue form", () => {
    const form = storyOf('field', 450);
    const post = (number, topic) => ({ number, error: SPROCKET, story: `${form} ${storyOf(topic, 40)}` });
    const others = Array.from({ length: 40 }, (_, index) => ({ number: BETWEEN - 1 - index, story: form }));
    const [first, last] = [post(1, 'sheet'), post(BETWEEN, 'backup')];
    expect([linksOfLast(first, last), linksOfLast(first, ...others, last)]).toEqual([[1], []]);
  });

  test('counts for less as the months pass', () => {
    const story = (topic) => `${storyOf('shared', 40)} ${storyOf(topic, 50)}`;
    const after = (days) =>
      links(
        { error: SPROCKET, story: story('sheet'), createdAt: day(0) },
        { error: SPROCKET, story: story('backup'), createdAt: day(days) },
        BETWEEN,
      );
    expect([after(1), after(900)]).toEqual([true, false]);
  });

  test('is linked all through a run of reports, each in words of its own', () => {
    const rows = Array.from({ length: 20 }, (_, index) => ({
      number: index + 1,
      error: SPROCKET,
      story: storyOf(`user${index}x`, LONG),
    }));
    expect(linksOfLast(...rows)).toEqual([1, 2, 3]);
  });

  test.each([
    [NEAR, true],
    [BETWEEN, false],
  ])('that is raised from another place, %i issues later, is linked: %s', (gap, linked) => {
    expect(links({ error: traceback(SPROCKET, 'load') }, { error: traceback(SPROCKET, 'save') }, gap)).toBe(linked);
  });

  test('that was common long ago needs more than its frames', () => {
    const rows = [1, 2, DISTANT].map((number) => ({
      number,
      error: traceback('ValueError: a gear cannot have a negative number of teeth', 'load', 'start'),
      title: number === DISTANT ? 'Nightly backup stops' : 'Importing spreadsheets',
      story: storyOf(`job${number}x`, SHORT),
    }));
    expect([linksOfLast(...rows.slice(1)), linksOfLast(...rows)]).toEqual([[2], []]);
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

  test("in a C library's assertion, with no frames, needs more than the message", () => {
    const assertion = 'app: cast.cpp:19: Assertion `isa<X>(value) && "the cast has an incompatible type"\' failed.';
    const about = { title: 'Redefining extern symbols', error: assertion };
    expect([apart(assertion, 80, SHORT), links(about, about, 80)]).toEqual([false, true]);
  });

  test("may go on with the reporter's own types, if the posts are about one thing", () => {
    const cast = (types) => ({
      title: 'Casting an enum to a raw pointer',
      error: `error: internal compiler error: translating unsupported cast: ${types}`,
    });
    expect(links(cast('main::Gear -> *const main::Gear'), cast('libc::types::Opaque -> *mut f32'), BETWEEN)).toBe(true);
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

test.each(Object.entries(weights))(
  'the weights for %s are of features that exist, each on its own side',
  (_, model) => {
    const sides = Object.entries(model.features).map(([name, weight]) => [name, weight > 0 ? 'for' : 'against']);
    expect(sides).toEqual(Object.keys(model.features).map((name) => [name, PAIR_FEATURES[name]?.[0]]));
  },
);
