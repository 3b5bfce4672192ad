import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';
import { checkCatalogue } from '../../src/diagnosis/check-examples.js';
import { diagnosePosts } from '../../src/diagnosis/diagnose.js';
import { draftFromPosts } from '../../src/diagnosis/draft.js';
import { completeDraft, KNOWN_ERROR, smallCatalogue } from '../history/small-catalogue.js';

const SOURCE = 'https://example.com/issues/1';

function draft(body: string, catalogue = smallCatalogue) {
  return draftFromPosts([{ body }], catalogue, SOURCE)!;
}

function completed(body: string) {
  const { path, yaml } = draft(body);
  const files = [{ path, text: completeDraft(yaml) }];
  return { files, catalogue: extendCatalogue(smallCatalogue, files).catalogue };
}

function expectWorkingEntry(body: string) {
  const { files, catalogue } = completed(body);
  expect(checkCatalogue(smallCatalogue, files)).toEqual([]);
  expect(diagnosePosts([{ body }], catalogue).findings).toHaveLength(1);
}

it('drafts the main failure, with its varying parts left open', () => {
  const { path, yaml } = draft(`PoolError: slot 12 of /srv/pool needs 1.2\n${KNOWN_ERROR}\n\nOSError: disk went away`);
  expect(path).toBe('.github/dejabug/poolerror-slot-of-needs.yml');
  expect(parse(yaml)).toEqual({
    id: 'local/poolerror-slot-of-needs',
    cause: 'TODO',
    title: 'the known problem behind `PoolError: slot … of … needs …`',
    errors: ['PoolError: slot {:number} of {:path} needs {:version}'],
    workarounds: [{ text: 'TODO' }],
    sources: [SOURCE],
    examples: {
      match: ['PoolError: slot 12 of /srv/pool needs 1.2'],
      'near-miss': ['PoolError: something else went wrong'],
    },
  });
});

it('has nothing to draft from a known error or from prose', () => {
  expect(draft(`It is slow.\n${KNOWN_ERROR}`)).toBeUndefined();
});

it('fails the check until the cause and the workaround are written', () => {
  const { path, yaml } = draft('PoolError: every slot is taken');
  for (const text of [yaml, yaml.replace('TODO', 'stale-cache')]) {
    expect(checkCatalogue(smallCatalogue, [{ path, text }])[0]?.message).toMatch(/TODO/);
  }
});

it('repeats no token and no user name', () => {
  const { yaml } = draft(`PoolError: ghp_${'a'.repeat(36)} cannot unlock /home/reporter/pool`);
  expect(yaml).not.toMatch(/ghp|reporter/);
});

it('does not take the id of an entry that it would replace', () => {
  const { catalogue } = completed('PoolError: the pool has no free slot');
  expect(parse(draft('PoolError: the pool has no free worker', catalogue).yaml).id).toMatch(/-free-2$/);
});

it.each([
  'PoolError: {{node a}} wants {"size": 3} # and more: [x]',
  'NotImplementedError: TODO support `sparse` pools for @maintainer <b>now</b>',
  'PoolError: cannot unlock C:\\Users\\A Reporter\\pool.db today',
  "PoolError: cannot unlock '/home/reporter/my pool' with password=hunter2222",
  'PoolError: shapes (3, 4) and (5,) do not fit in 1.5 GiB',
  'PoolError: 连接池已满，无法分配 3 个槽位',
  `PoolError: ${'very long message '.repeat(60)}`,
  'Segmentation fault (core dumped)',
])('gives an entry that passes the check and answers %s', expectWorkingEntry);

it('gives a working entry for any mix of words and values', () => {
  const text = String.raw`slot {a} "q" it's é | * # : <T> \ ...`;
  const values = String.raw`12 -3 1.2.3 v2.0rc1 0x1f /a/b.c ./x C:\a\b (1, 2) a_1 3MiB [0] x=5, 5% 1e-5 deadbee1`;
  const piece = fc.constantFrom(...`${text} ${values}`.split(' '));
  const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
    expectWorkingEntry(`PoolError: unbalanced pool ${pieces.join(' ')}`);
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});
