import { stringify } from 'yaml';
import { emptyCatalogue } from '../../src/catalogue/catalogue.js';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';
import { formatProblem } from '../../src/catalogue/load/yaml.js';
import { diagnosePosts } from '../../src/diagnosis/diagnose.js';

const DEFINITIONS = {
  causes: {
    broken: { meaning: 'something is broken' },
    outdated: { meaning: 'something is too old', advice: [{ text: 'Update it.' }] },
    full: { meaning: 'something is full' },
    absent: { meaning: 'something is absent' },
    unexplained: { meaning: 'no device', symptom: true, 'yields-to': ['broken', 'outdated'] },
  },
  packages: { widget: [], gadget: [] },
  questions: { widget: { what: 'your widget version', run: 'widget --version' } },
};

/** An entry with the fields that a test doesn't care about filled in. */
export function entry(fields) {
  return { id: 'test/entry', cause: 'broken', title: 'it is broken', ...fields };
}

export function filesOf(...contents) {
  return [DEFINITIONS, ...contents].map((content, index) => ({
    path: `${index}.yml`,
    text: typeof content === 'string' ? content : stringify(content),
  }));
}

/** Its entries are a repository's own, so that no refit of the model changes a test. */
export function catalogueOf(...contents) {
  const [definitions, ...files] = filesOf(...contents);
  const { catalogue, problems } = extendCatalogue(extendCatalogue(emptyCatalogue(), [definitions]).catalogue, files);
  if (problems.length > 0) throw new Error(problems.map(formatProblem).join('\n'));
  return catalogue;
}

export function diagnosisOf(post, catalogue, options?) {
  return diagnosePosts([typeof post === 'string' ? { body: post } : post], catalogue, options);
}

export function idsOf(post, catalogue, options?) {
  return diagnosisOf(post, catalogue, options).findings.map(({ id }) => id);
}
