// The playground's script. It connects the form, the entry editor and the catalogue to the server.
import type { Trial } from '../playground/api.js';
import { startCatalogue } from './playground/catalogue.js';
import { startDrafting } from './playground/drafting.js';
import { EntryEditor } from './playground/editor.js';
import { body, hasOwnReport, loadReport, title } from './playground/report-fields.js';
import { LatestRequest } from './playground/request.js';
import { startCopyButtons } from './shared/copy.js';
import { element, onButton } from './shared/element.js';
import { search } from './shared/filter.js';
import { startFolds } from './shared/folds.js';

const form = element('report', HTMLFormElement);
const repository = element('repository', HTMLInputElement);
const ownPackage = element('package', HTMLInputElement);
const outcome = element('outcome', HTMLElement);
const status = element('status', HTMLElement);
const result = element('result', HTMLElement);
const check = element('check', HTMLElement);
const examples = [...document.querySelectorAll<HTMLElement>('[data-example]')];

const editor = new EntryEditor(element('entry', HTMLElement), diagnoseAfterTyping);
const diagnosis = new LatestRequest('diagnose');

function trial(): Trial {
  return {
    title: title.value,
    body: body.value,
    entry: editor.text,
    repository: repository.value,
    package: ownPackage.value,
  };
}

/** While the server works, what is shown belongs to older text, so it is dimmed and can't be used. */
function setBusy(isBusy: boolean): void {
  for (const part of [result, check]) {
    part.ariaBusy = String(isBusy);
    part.inert = isBusy;
  }
  if (isBusy) status.textContent = 'Diagnosing…';
}

async function diagnose(afterTyping = false): Promise<void> {
  setBusy(true);
  const reply = await diagnosis.send(trial, afterTyping);
  if (!reply) return;
  setBusy(false);
  status.textContent = reply.status;
  // The server has escaped all that was pasted.
  result.innerHTML = reply.html ?? '';
  check.innerHTML = reply.check?.html ?? '';
  editor.mark(reply.check?.problems ?? []);
}

function diagnoseAfterTyping(): void {
  void diagnose(true);
}

/** On a phone the outcome is below the form, and from the catalogue it is far above. */
async function diagnoseAndShow(): Promise<void> {
  await diagnose();
  const { top, bottom } = status.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight / 2) outcome.scrollIntoView();
}

function tryReport(newTitle = '', newBody = ''): void {
  if (!loadReport(newTitle, newBody)) return;
  // The page may scroll away from the button, so the keyboard has to follow.
  if (!form.contains(document.activeElement)) outcome.focus({ preventScroll: true });
  void diagnoseAndShow();
}

function tryExample(entry: HTMLElement | null | undefined): void {
  tryReport(entry?.dataset.title, entry?.dataset.example);
}

for (const field of [title, body, repository, ownPackage]) field.addEventListener('input', diagnoseAfterTyping);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  void diagnoseAndShow();
});
form.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void diagnose();
});
onButton('#example', () => tryExample(examples[Math.floor(Math.random() * examples.length)]));
onButton('.try', (button) => tryExample(button.closest<HTMLElement>('.entry')));
onButton('#diagnose-search', () => tryReport('', search.value));
onButton('[data-go-to-line]', ({ dataset }) => editor.goToLine(Number(dataset.goToLine)));

// The page stores nothing, so the browser has to ask before a reload or Back discards what was written.
addEventListener('beforeunload', (event) => {
  if (hasOwnReport() || editor.isEdited) event.preventDefault();
});

startDrafting(editor, trial);
startCatalogue();
startCopyButtons();
startFolds();
