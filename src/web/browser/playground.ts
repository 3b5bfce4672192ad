import type { Reply, Trial } from '../playground/api.js';
import { element } from './element.js';
import { startFilter } from './filter.js';

const TYPING_PAUSE_MS = 300;

const form = element('report', HTMLFormElement);
const title = element('title', HTMLInputElement);
const body = element('body', HTMLTextAreaElement);
const entry = element('entry', HTMLTextAreaElement);
const status = element('status', HTMLElement);
const result = element('result', HTMLElement);
const examples = [...document.querySelectorAll<HTMLElement>('[data-example]')];

let timer: number | undefined;
let latest = 0;

async function ask(action: 'diagnose' | 'draft'): Promise<Reply> {
  const trial: Trial = { title: title.value, body: body.value, entry: entry.value };
  try {
    const response = await fetch(`playground/${action}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(trial),
    });
    return (await response.json()) as Reply;
  } catch {
    return { status: 'The server did not answer. Is it still running?' };
  }
}

async function diagnose(): Promise<void> {
  clearTimeout(timer);
  const turn = ++latest;
  const blank = [title, body, entry].every(({ value }) => value.trim() === '');
  const reply: Reply = blank ? { status: '' } : await ask('diagnose');
  // A slow answer to older text must not replace a newer one.
  if (turn !== latest) return;
  status.textContent = reply.status;
  // The server has escaped all that was pasted.
  result.innerHTML = reply.html ?? '';
}

async function draft(): Promise<void> {
  await diagnose();
  const reply = await ask('draft');
  status.textContent = reply.status;
  if (reply.yaml === undefined) return;
  if (entry.value.trim() !== '' && !confirm('Replace the entry that you have written?')) return;
  entry.value = reply.yaml;
  entry.focus();
}

function tryExample(example: HTMLElement | undefined): void {
  title.value = example?.dataset.title ?? '';
  body.value = example?.dataset.example ?? '';
  void diagnose();
}

form.addEventListener('input', () => {
  clearTimeout(timer);
  timer = setTimeout(() => void diagnose(), TYPING_PAUSE_MS);
});
form.addEventListener('submit', (event) => {
  event.preventDefault();
  // On a phone the result is below the form.
  void diagnose().then(() => status.scrollIntoView({ block: 'nearest' }));
});
form.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
element('draft', HTMLButtonElement).addEventListener('click', () => void draft());
element('example', HTMLButtonElement).addEventListener('click', () => {
  tryExample(examples[Math.floor(Math.random() * examples.length)]);
});
for (const example of examples) {
  example.addEventListener('click', () => {
    tryExample(example);
    body.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  });
}
startFilter();
