import type { Survey } from '../survey.js';
import { VERSION } from '../syntax.js';

const PACKAGES = new RegExp(
  String.raw`jax:\s{1,9}(${VERSION})\s{1,9}jaxlib:\s{1,9}(${VERSION})(?:\s{1,9}numpy:\s{1,9}(${VERSION}))?(?:\s{1,9}python:\s{1,9}(${VERSION}))?`,
  'g',
);
const NAMES = ['jax', 'jaxlib', 'numpy', 'python'];

/** `jax.print_environment_info()`. */
export function readJaxInfo(survey: Survey): void {
  for (const match of survey.all.matches(PACKAGES)) {
    let offset = match.index;
    NAMES.forEach((name, index) => {
      const written = match[index + 1];
      if (written === undefined) return;
      offset = survey.all.text.indexOf(`${name}:`, offset);
      survey.addVersion(survey.all.lineAt(offset), { name, written });
    });
    survey.claim(match.index, match[0].length);
  }
}
