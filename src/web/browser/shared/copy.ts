import { onButton } from './element.js';

const CONFIRMATION_MS = 2000;

export function startCopyButtons(): void {
  onButton('.copy', (button) => void copy(button));
}

async function copy(button: HTMLButtonElement): Promise<void> {
  const code = button.parentElement?.querySelector('code');
  if (!code) return;
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
  } catch {
    // A page that came over plain HTTP from another machine has no clipboard, so the person has to press the keys.
    getSelection()?.selectAllChildren(code);
    button.textContent = 'Press Ctrl+C';
  }
  setTimeout(() => (button.textContent = 'Copy'), CONFIRMATION_MS);
}
