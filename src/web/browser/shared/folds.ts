// Opens the parts of a post that `post-lines.ts` folded.
import { onButton } from './element.js';

export function startFolds(): void {
  onButton('.fold', (button) => {
    const folded = button.nextElementSibling;
    if (!(folded instanceof HTMLElement)) return;
    const gap = button.closest<HTMLElement>('.gap');
    const opened = gap ? openLines(gap, folded.textContent) : openCharacters(button, folded);
    // The button is gone, so the keyboard goes on from the text that took its place.
    opened?.setAttribute('tabindex', '-1');
    opened?.focus({ preventScroll: true });
  });
}

function openLines(gap: HTMLElement, text: string): HTMLElement | undefined {
  const rows = text.split('\n').map((line, index) => {
    const row = document.createElement('li');
    row.dataset.line = String(Number(gap.dataset.first) + index);
    row.appendChild(document.createElement('span')).textContent = line;
    return row;
  });
  gap.replaceWith(...rows);
  return rows[0];
}

function openCharacters(button: HTMLElement, folded: HTMLElement): HTMLElement {
  button.remove();
  folded.hidden = false;
  return folded;
}
