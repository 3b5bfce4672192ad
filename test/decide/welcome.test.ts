// The plain cases that any fit of the model must get right, with the built-in catalogue.

import { describe, expect, it } from 'vitest';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import { FEATURES, WEIGHTS } from '../../src/decide/model.js';
import { diagnosisOf, idsOf } from '../support/catalogue.js';

const catalogue = builtInCatalogue();
const ids = (title, body, options?) => idsOf({ title, body }, catalogue, options);

const PTX = "I installed jax 0.4.27 today and see this: `'+ptx84' is not a recognized feature for this target`";
const MEMORY = 'torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB';
const DRIVER = 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).';
const NOISE =
  'E0000 00:00:1.2 7 cuda_dnn.cc:8310] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered';

describe('answers', () => {
  it.each([
    ['Weird log lines', PTX, 'jax/ptx84-not-recognized'],
    ['', PTX, 'jax/ptx84-not-recognized'],
    ['Image enhancement script crashes', MEMORY, 'pytorch/out-of-memory'],
    ['训练失败', `训练时出现这个错误：\n${MEMORY}`, 'pytorch/out-of-memory'],
    ['It does not start', `I get this:\n${DRIVER}`, 'pytorch/driver-too-old'],
    [
      'Can I ignore this warning?',
      `I see this when I import tensorflow. Is it normal?\n${NOISE}`,
      'tensorflow/start-up-messages',
    ],
  ])('%j', (title, body, id) => expect(ids(title, body)).toEqual([id]));
});

describe('says nothing to', () => {
  it.each([
    ['a denial', 'Crash', 'This is not a CUDA out of memory problem. My torch script stops with no message.'],
    ['source code', 'Retrying', 'My torch loop never retries:\nif "CUDA out of memory" in str(error):\n    retry()'],
    ['a request', '[Feature]: a clearer message', `It would be nice to have advice with this:\n${MEMORY}`],
    ['a shared solution', '[Solved] Out of memory', `${MEMORY}\nI fixed it by halving the batch. Hope this helps.`],
    ['noise under a title that names another error', 'UnicodeDecodeError in my script', `import tensorflow\n${NOISE}`],
    ['start-up noise', 'Wrong shape', `import tensorflow\n${NOISE}\nValueError: Shapes (3,) and (4,) are incompatible`],
  ])('%s', (_, title, body) => expect(ids(title, body)).toEqual([]));

  it.each([
    (old) => `${old}\nI had this last week and solved it. My problem now: KeyError: 'label'`,
    (old) => `I had this last week and solved it:\n${old}\nMy problem now:\nKeyError: 'label'`,
  ])("any entry's example, once it is solved (%#)", (post) => {
    const examples = catalogue.entries
      .flatMap(({ examples: { match } }) => match.slice(0, 1))
      .filter(({ title }) => !title);
    expect(examples.filter(({ body }) => ids('', post(body)).length > 0)).toEqual([]);
  });
});

describe('a regression', () => {
  const REGRESSION = `0.6.6 works and 0.7.2 fails on the same machine.\n${DRIVER}`;

  it.each([{ repository: 'acme/widgets' }, { package: 'widgets' }])(
    'of the project %j is not blamed on the machine',
    (tracker) => {
      expect(ids('Fails to start', REGRESSION, { tracker })).toEqual([]);
    },
  );

  it("of another package is not the project's", () => {
    const post = { title: 'Fails to start', body: `It works with torch 2.1.0, but not now.\n${DRIVER}` };
    const confidenceOn = (repository?) =>
      diagnosisOf(post, catalogue, { tracker: { repository } }).verdicts()[0].confidence;
    expect(confidenceOn('acme/widgets')).toBe(confidenceOn());
    expect(confidenceOn('pytorch/pytorch')).toBeLessThan(confidenceOn() / 2);
  });

  it('is answered by the entry that describes it', () => {
    const tracker = { repository: 'jax-ml/jax' };
    expect(ids('New warning', `0.4.26 works.\n${PTX}`, { tracker })).toEqual(['jax/ptx84-not-recognized']);
  });
});

it('divides findings from hints at the threshold, and says why', () => {
  const [finding] = diagnosisOf(MEMORY, catalogue).findings;
  expect(idsOf(MEMORY, catalogue, { threshold: finding.confidence })).toEqual([finding.id]);
  const { findings, hints, verdicts } = diagnosisOf(MEMORY, catalogue, { threshold: 1 });
  expect([findings, hints]).toEqual([[], [finding]]);
  expect(verdicts()[0].reason).toMatch(/confidence 0\.\d+ is below 1; for: \w/);
});

it('has weights only for features, entries and causes that exist', () => {
  const features = Object.keys(FEATURES);
  expect(Object.keys(WEIGHTS.features).filter((name) => !features.includes(name))).toEqual([]);
  expect(
    Object.keys({ ...WEIGHTS.entries, ...WEIGHTS['passing-entries'] }).filter((id) => !catalogue.entry(id)),
  ).toEqual([]);
  expect(Object.keys(WEIGHTS.causes).filter((cause) => !catalogue.data.causes[cause])).toEqual([]);
});

it('counts each feature only on the side that its reason speaks for', () => {
  const sideOf = (weight) => (weight > 0 ? 'for' : 'against');
  expect(Object.entries(WEIGHTS.features).filter(([name, weight]) => FEATURES[name][0] !== sideOf(weight))).toEqual([]);
});
