// The report's script: it filters the issues, and shows what another threshold would change.
import { changeOf, startThreshold } from './backtest/threshold.js';
import { startCopyButtons } from './shared/copy.js';
import { onButton } from './shared/element.js';
import { items, kind, kindsIn, list, search, showOnly } from './shared/filter.js';
import { startFolds } from './shared/folds.js';

/** Each issue's text in lower case, read when it is first searched. */
const texts = new Map<HTMLElement, string>();

function kindsOf(issue: HTMLElement): string[] {
  const change = changeOf(issue);
  const isAnswered = change ? change === 'comes' : issue.dataset.outcome === 'answered';
  return [
    '',
    isAnswered ? 'answered' : 'silent',
    ...kindsIn(issue.dataset.kinds),
    ...(change ? ['changed', ...kindsIn(issue.dataset.kindsIfLowered)] : []),
  ];
}

function hasWord(issue: HTMLElement, word: string): boolean {
  const text = texts.get(issue) ?? issue.textContent.toLowerCase();
  texts.set(issue, text);
  return text.includes(word);
}

function filter(): void {
  const words = search.value.toLowerCase().match(/\S+/g) ?? [];
  showOnly((issue) => kindsOf(issue).includes(kind.value) && words.every((word) => hasWord(issue, word)));
}

function choose(name: string): void {
  search.value = '';
  kind.value = name;
  filter();
  list.scrollIntoView();
  kind.focus({ preventScroll: true });
}

search.addEventListener('input', filter);
kind.addEventListener('change', filter);
onButton('[data-choose]', (button) => choose(button.dataset.choose ?? ''));
startThreshold(items, (isMoved) => {
  // An entry or a cause that was chosen stays chosen, so that one can be tuned alone.
  if (kind.value === '' || kind.value === 'changed') kind.value = isMoved ? 'changed' : '';
  filter();
});
startCopyButtons();
startFolds();
filter();
