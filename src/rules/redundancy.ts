import type { Catalogue } from '../catalogue/catalogue.js';
import type { Entry } from '../catalogue/types.js';
import { own } from '../support/own.js';

/** Cause over symptom: whether the catalogue says that, beside `cause`, `symptom` is not worth a word. */
export function makesRedundant(cause: Entry, symptom: Entry, catalogue: Catalogue): boolean {
  if (cause === symptom) return false;
  return (
    names(cause.explains, symptom) ||
    names(symptom.yieldsTo, cause) ||
    names(own(catalogue.data.causes, symptom.cause)?.yieldsTo ?? [], cause)
  );
}

/** Whether one of the two entries names the other, which counts for more than a rule about a whole cause. */
export function namesDirectly(cause: Entry, symptom: Entry): boolean {
  return cause.explains.includes(symptom.id) || symptom.yieldsTo.includes(cause.id);
}

export function isSymptom(entry: Entry, catalogue: Catalogue): boolean {
  return own(catalogue.data.causes, entry.cause)?.symptom === true;
}

function names(links: readonly string[], entry: Entry): boolean {
  return links.includes(entry.id) || links.includes(entry.cause);
}
