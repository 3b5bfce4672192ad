import { expect, test } from 'vitest';
import { renderFindings } from '../../src/advise/comment/render.js';
import { BUILT_IN_FOLDER, builtInCatalogue } from '../../src/catalogue/built-in.js';
import { emptyCatalogue } from '../../src/catalogue/catalogue.js';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';
import { readCatalogueFiles } from '../../src/catalogue/load/files.js';
import { formatProblem } from '../../src/catalogue/load/yaml.js';
import { checkCatalogue } from '../../src/diagnosis/check-examples.js';
import { diagnosePosts } from '../../src/diagnosis/diagnose.js';

const files = readCatalogueFiles([BUILT_IN_FOLDER]);
const { catalogue, origins } = extendCatalogue(emptyCatalogue(), files);
const idsWhere = (fails) => catalogue.entries.filter(fails).map(({ id }) => id);

test('every file is valid and every example holds', () => {
  expect(checkCatalogue(emptyCatalogue(), files).map(formatProblem)).toEqual([]);
});

test('the snapshot that the build wrote is the same catalogue', () => {
  expect(builtInCatalogue().data).toEqual(catalogue.data);
});

test('every entry is in the file that its id names, with cuda/rocm-NAME in rocm/', () => {
  const pathOf = (id) => `/${id.replace('cuda/rocm-', 'rocm/')}.yml`;
  expect(idsWhere(({ id }) => !origins.get(id).path.replaceAll('\\', '/').endsWith(pathOf(id)))).toEqual([]);
});

test('every id is on a plain line, by which `catalogue show` finds its file', () => {
  expect(idsWhere(({ id }) => !origins.get(id).text.split(/\r?\n/).includes(`id: ${id}`))).toEqual([]);
});

test('every entry has an explanation, a workaround, a source and a near miss', () => {
  const lists = ({ explanation, workarounds, sources, examples }) => [
    explanation,
    workarounds,
    sources,
    examples.nearMiss,
  ];
  expect(idsWhere((entry) => lists(entry).some((list) => list.length === 0))).toEqual([]);
});

test('each of the 21 causes has entries, and advice for an issue that matches none', () => {
  const causes = Object.keys(catalogue.data.causes);
  expect(causes).toHaveLength(21);
  for (const cause of causes) {
    expect(
      idsWhere((entry) => entry.cause === cause),
      cause,
    ).not.toEqual([]);
    expect(diagnosePosts([{ body: '' }], catalogue, { chosen: [cause] }).findings[0].workarounds, cause).not.toEqual(
      [],
    );
  }
});

test("every example's comment has something to do, fits a screen, and calls no release the latest", () => {
  const faulty = idsWhere(({ id, examples }) =>
    examples.match.some((example) => {
      const diagnosis = diagnosePosts([example], catalogue, { chosen: [id] });
      const [finding] = diagnosis.findings;
      const [visible] = renderFindings([finding], diagnosis).split('<details>');
      return (
        finding.workarounds.length + finding.missing.length === 0 ||
        visible.length > 1600 ||
        /\bthe latest\b|\bundefined\b(?! symbol)/i.test(visible)
      );
    }),
  );
  expect(faulty).toEqual([]);
});
