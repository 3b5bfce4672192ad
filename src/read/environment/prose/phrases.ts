import type { Survey } from '../survey.js';
import { PACKAGE, VERSION } from '../syntax.js';
import type { Role } from '../types.js';

/**
 * Makes a reader from a program's fixed wordings. In a phrase, `{jaxlib}` is that package's installed version,
 * `{jaxlib required}` one in another role, `{package}` a package's name, `{its}` the version of the package last named,
 * and `…` a short gap. Spacing is free, so a phrase may be wrapped or collapsed.
 */
export function phraseReader(phrases: readonly string[]): (survey: Survey) => void {
  let compiled: Phrase[] | undefined;
  return (survey) => {
    compiled ??= phrases.map(compile);
    for (const phrase of compiled) {
      for (const match of survey.all.matches(phrase.pattern)) takeSlots(survey, match, phrase.slots);
    }
  };
}

interface Slot {
  name: string;
  role: Role;
}

interface Phrase {
  pattern: RegExp;
  slots: Slot[];
}

const ROLES: readonly Role[] = ['built-against', 'required', 'requested', 'available', 'uninstalled'];
const SLOT = /\{([^}]+)\}/;

function compile(phrase: string): Phrase {
  const slots: Slot[] = [];
  const source = phrase.split(SLOT).map((part, index) => {
    if (index % 2 === 0) {
      return part
        .replace(/[.*+?^$()[\]|\\]/g, '\\$&')
        .replaceAll(' ', '\\s{0,80}')
        .replaceAll('…', '[^(]{0,120}?');
    }
    const [name = '', role] = part.split(' ');
    slots.push({ name, role: ROLES.find((known) => known === role) ?? 'installed' });
    return name === 'package' ? String.raw`(?<![\w.-])(${PACKAGE})(?![\w.])` : String.raw`v?(?<![\d.])(${VERSION})`;
  });
  return { pattern: new RegExp(source.join(''), 'g'), slots };
}

function takeSlots(survey: Survey, match: RegExpExecArray, slots: readonly Slot[]): void {
  let named = '';
  slots.forEach(({ name, role }, index) => {
    const written = match[index + 1] ?? '';
    if (name === 'package') named = survey.packageName(written);
    else survey.take(match, { name: name === 'its' ? named : name, written, role });
  });
}
