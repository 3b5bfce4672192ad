// What maintainers have said about an issue's causes: those that they chose, and those that they withdrew.

import type { Catalogue } from '../catalogue/catalogue.js';
import type { DiagnosisState } from './comments/marker.js';
import type { DiagnosisComment } from './comments/own-comments.js';
import type { Labelling } from './labels/labelling.js';
import { causeOf } from './settings/settings.js';

export type Steering = Pick<DiagnosisState, 'chosen' | 'withdrawn'>;

export const UNSTEERED: Steering = { chosen: [], withdrawn: [] };

/** What the comment's marker records, and what people have withdrawn since. */
export function steeringOf(
  comment: DiagnosisComment | undefined,
  labelling: Labelling,
  catalogue: Catalogue,
): Steering {
  return withdrawCauses(comment?.marker.diagnosis ?? UNSTEERED, newlyWithdrawn(comment, labelling), catalogue);
}

/** The causes that people have withdrawn since the comment was written: by removing a label, or by hiding it. */
export function newlyWithdrawn(comment: DiagnosisComment | undefined, labelling: Labelling): string[] {
  if (!comment) return [];
  const { entries, diagnosis } = comment.marker;
  return entries
    .filter(
      ({ labels }) => comment.hidden || labels.some((label) => labelling.removedByPersonSince(label, diagnosis.seen)),
    )
    .map(({ cause }) => cause);
}

/** The newest choice comes first, and brings its cause back if that was withdrawn. */
export function choose({ chosen, withdrawn }: Steering, choice: string, catalogue: Catalogue): Steering {
  const cause = causeOf(choice, catalogue);
  return {
    chosen: [choice, ...chosen.filter((other) => causeOf(other, catalogue) !== cause)],
    withdrawn: withdrawn.filter((other) => other !== cause),
  };
}

export function withdrawCauses({ chosen, withdrawn }: Steering, causes: string[], catalogue: Catalogue): Steering {
  return {
    chosen: chosen.filter((choice) => !causes.includes(causeOf(choice, catalogue) ?? choice)),
    withdrawn: [...new Set([...withdrawn, ...causes])],
  };
}
