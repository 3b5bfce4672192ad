import { expect, test } from 'vitest';
import { droppedPhrases } from '../../scripts/upstream/wordings/dropped.js';
import { isKnown, messagesIn, printings } from '../../scripts/upstream/wordings/messages.js';
import { phrasesIn, phrasesOf } from '../../scripts/upstream/wordings/phrases.js';
import { catalogueOf, entry } from '../support/catalogue.js';
import { repositoryOf } from './repository.js';

test('a phrase is a long stretch of fixed text, in each of its spellings', () => {
  const { data } = catalogueOf(
    { signals: { full: ['the widget store is full'] } },
    entry({
      errors: ['ValueError: could not {:open|read} the widget {:word} at all', { signal: 'full' }],
      clues: ['the gadget is running late'],
    }),
  );
  expect(Object.fromEntries(phrasesOf(data))).toEqual({
    'could not open the widget': ['test/entry'],
    'could not read the widget': ['test/entry'],
    'the widget store is full': ['test/entry'],
    'the gadget is running late': ['test/entry'],
  });
});

test.each([
  ['Python', `raise Error("The widget's "\n    f'store is full')`],
  ['C', `WARN("The widget's store " \\\n  "is\\nfull");`],
  ['a stream', `LOG(ERROR) << "The widget's "\n  << "store is full";`],
])('finds a phrase that %s continues on the next line', (_, source) => {
  expect(phrasesIn(source, ['the widgets store is full', 'the widgets store is empty'])).toEqual([
    'the widgets store is full',
  ]);
});

test('a wording is dropped if a program had it, and none prints it now', () => {
  const phrases = ['was reworded since', 'moved to the gadget', 'is printed to this day', 'is from elsewhere'];
  const widget = repositoryOf(
    { date: '2023-01-10', files: { 'main.py': phrases.slice(0, 3).join('\n') } },
    { date: '2023-04-10', files: {} },
    { date: '2023-07-10', files: { 'main.py': phrases[2], 'tests/old.py': phrases[0], 'NEWS.md': phrases[0] } },
  );
  const gadget = repositoryOf({ files: { 'src/main.cc': phrases[1] } });
  expect([...droppedPhrases(phrases, [widget, gadget])]).toEqual([['was reworded since', '2023-04-10']]);
});

test("reads Python's errors and warnings, but not its comments or its debug log", () => {
  const source = `
    raise RuntimeError(
        f"Widget '{name}' is "
        'not "ready".\\n')
    err_msg = ("Too " "old")
    logger.warning('It doesn\\'t fit %s', name)
    warnings.warn("Too old")
    warnings.warn(
        (
            "In " "brackets"
        ),
        stacklevel=2)
    logger.debug("Loading")
    # raise ValueError("Gone")
    raise RuntimeError(err_msg)`;
  expect(messagesIn(source)).toEqual([
    `Widget '{name}' is not "ready".`,
    'Too old',
    "It doesn't fit %s",
    'In brackets',
  ]);
});

test('a message is known if an entry takes one of its printings', () => {
  const catalogue = catalogueOf(entry({ errors: ['Cannot load {name:word} {:number}'], when: { name: 'gadget' } }));
  const texts = printings('Cannot load {name} %d', { '{name}': ['widget', 'gadget'] });
  expect(texts).toEqual(['Cannot load widget 1', 'Cannot load gadget 1']);
  expect(texts.map((text) => isKnown(text, catalogue))).toEqual([false, true]);
});
