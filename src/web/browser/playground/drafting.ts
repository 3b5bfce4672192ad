// The two buttons that fill the entry editor.
import type { Trial } from '../../playground/api.js';
import { element, onButton } from '../shared/element.js';
import type { EntryEditor } from './editor.js';
import { LatestRequest } from './request.js';

const BLANK_ENTRY = `id: local/my-problem
cause: TODO
title: TODO the likely cause, in a few words
errors:
  - "TODO the error's message, with {name:word} for a part that varies"
workarounds:
  - text: TODO what the reporter should do
examples:
  match:
    - "TODO a report that has this problem"
`;

const note = element('draft-note', HTMLElement);
const request = new LatestRequest('draft');

export function startDrafting(editor: EntryEditor, trial: () => Trial): void {
  function offer(yaml: string, status: string): void {
    const isAccepted = !editor.isEdited || confirm('Replace the entry that you have written?');
    if (isAccepted) editor.load(yaml);
    note.textContent = isAccepted ? status : 'Your entry was kept.';
  }

  async function draft(): Promise<void> {
    note.textContent = 'Drafting…';
    const reply = await request.send(trial);
    if (reply?.yaml !== undefined) offer(reply.yaml, reply.status);
    else if (reply) note.textContent = reply.status;
  }

  onButton('#draft', () => void draft());
  onButton('#blank', () => offer(BLANK_ENTRY, 'Replace each TODO.'));
  // The note is about the last click, so it goes when the person types again.
  element('report', HTMLFormElement).addEventListener('input', () => (note.textContent = ''));
}
