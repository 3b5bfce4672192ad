import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { patternFor } from '../../src/diagnosis/draft.js';
import { mineErrors } from '../../src/history/mine/mine.js';
import { describeGroups } from '../../src/history/summary.js';
import type { PastIssue } from '../../src/history/types.js';
import { KNOWN_ERROR, NOISE, smallCatalogue } from './small-catalogue.js';

function mine(...issues: (string | PastIssue)[]) {
  const rows = issues.map((body, index) =>
    typeof body === 'string' ? { number: index + 1, title: 'Crash', body } : body,
  );
  return mineErrors(Readable.from(rows), smallCatalogue);
}

const taken = (slot: number | string) => `PoolError: slot ${slot} is taken`;
const CLOSED = 'PoolError: the pool is closed';

it('ranks by distinct issues, not by lines, and leaves out what was seen once', async () => {
  const groups = await mine(`${CLOSED}\n`.repeat(9), CLOSED, taken(1), taken(2), taken(3), 'OSError: only here');
  expect(groups.map(({ signature, issues }) => [signature, issues.map(({ number }) => number)])).toEqual([
    ['PoolError: slot <n> is taken', [3, 4, 5]],
    [CLOSED, [1, 2]],
  ]);
});

it('counts an issue once when the export has it twice', async () => {
  const issue = { number: 1, title: 'Crash', body: CLOSED };
  expect(await mine(issue, issue)).toEqual([]);
  expect(await mine({ title: 'Crash', body: CLOSED }, { title: 'Crash', body: CLOSED })).toHaveLength(1);
});

it('leaves out an error that only ever follows a known problem, but not one beside noise', async () => {
  const groups = await mine(...[1, 2].flatMap((slot) => [`${KNOWN_ERROR}\n${CLOSED}`, `${NOISE}\n${taken(slot)}`]));
  expect(groups.map(({ signature }) => signature)).toEqual(['PoolError: slot <n> is taken']);
});

it('names only the versions that set its issues apart, of packages that may matter', async () => {
  const others = Array.from({ length: 8 }, () => 'widgets==2.0.0\npadding==1.0.0\nPython 3.11.4\nIt is slow.');
  const [group] = await mine(
    ...others,
    ...[1, 2, 3].map(() => `widgets==2.1.0\npadding==1.1.0\nPython 3.11.4\n${CLOSED}`),
  );
  expect(group!.sharedVersions()).toEqual({ widgets: '2.1.0' });
});

it('says which errors are rising, whatever the order of the rows', async () => {
  const bodies = Array.from({ length: 24 }, (_, index) =>
    index >= 20 ? CLOSED : index % 4 === 0 ? taken(index) : 'Hello',
  );
  const issues = bodies.map((body, index) => ({ number: index + 1, title: 'Crash', body })).reverse();
  expect((await mine(...issues)).map(({ rising }) => rising)).toEqual([false, true]);
});

it('counts the root failure and not its wrapper, and an error pasted bare', async () => {
  const wrapped = `RuntimeError: Engine process failed to start. See the stack trace.\n${CLOSED}`;
  const bare = (id) => `### Error message\nCannot add node "${id}" to the store`;
  const groups = await mine(wrapped, wrapped, wrapped, bare(1), bare(2));
  expect(groups.map(({ signature }) => signature)).toEqual([CLOSED, 'Cannot add node "<n>" to the store']);
});

it('keeps a late sample that the pattern would otherwise miss', async () => {
  const [group] = await mine(...[1, 2, 3, 4, 5, '6b'].map(taken));
  expect(group!.samples.map(({ text }) => text)).toEqual([1, 2, 3, '6b'].map(taken));
  expect(patternFor(group!.samples)).toBe('PoolError: slot {:word} is taken');
});

it("keeps a title's control characters from the terminal", async () => {
  const groups = await mine({ title: 'one\u001b[2J\ntwo', body: CLOSED }, CLOSED);
  expect(describeGroups(groups)).toContain('\n    one[2J two\n');
});
