/*! The entry editor bundles CodeMirror and Lezer. Copyright Marijn Haverbeke and others, under the MIT licence. */
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import type { Line } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { EntryProblem } from '../../playground/api.js';

// The page's style sheet does not reach into the editor, but its custom properties do.
const THEME = EditorView.theme({
  '&': { height: '19rem', fontSize: 'var(--field-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { caretColor: 'var(--text)' },
  '.cm-gutters': { borderColor: 'var(--border)', background: 'none', color: 'var(--muted)' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '.cm-tooltip': { maxWidth: '24rem', borderColor: 'var(--border)', background: 'var(--surface)' },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

// Typing over coloured text makes Chromium keep the colour in a style attribute, which our policy forbids.
const TYPE_OVER_SELECTION = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

export class EntryEditor {
  readonly #view: EditorView;
  #loaded = '';

  constructor(host: HTMLElement, onChange: () => void) {
    this.#view = new EditorView({
      // In a document CodeMirror adds a style element, which our policy forbids. In a shadow root it needs none.
      parent: host.attachShadow({ mode: 'open' }),
      extensions: [
        lineNumbers(),
        history(),
        // Ctrl+Enter is left to the form, which diagnoses on it.
        keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
        yaml(),
        syntaxHighlighting(COLOURS),
        placeholder('id: myapp/old-checkpoint'),
        THEME,
        TYPE_OVER_SELECTION,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'Entry, in YAML' }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Whether it holds something that the person wrote. */
  get isEdited(): boolean {
    return this.text.trim() !== '' && this.text !== this.#loaded;
  }

  load(text: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
    this.#loaded = this.text;
    this.goToLine(1);
  }

  goToLine(number: number): void {
    this.#view.dispatch({ selection: { anchor: this.#line(number).to }, scrollIntoView: true });
    this.#view.focus();
  }

  /** Underlines the lines that the check complains of. */
  mark(problems: readonly EntryProblem[]): void {
    const diagnostics = problems.map(({ line, message }): Diagnostic => {
      const { from, to } = this.#line(line);
      return { from, to, message, severity: 'error' };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  #line(number: number): Line {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
