import type { DiagnosisState } from './comments/marker.js';
import type { Context } from './context.js';
import { causeOf } from './settings/settings.js';
import type { Settings } from './types.js';

/** What maintainers have said about the causes. */
export type Steering = Pick<DiagnosisState, 'chosen' | 'withdrawn'>;

export const UNSTEERED: Steering = { chosen: [], withdrawn: [] };

export function steeringOf(context: Context): Steering {
  const recorded = context.statements.diagnosis?.marker.diagnosis ?? UNSTEERED;
  return reject(recorded, unlabelledCauses(context), context.settings);
}

/** The causes of the findings that people have taken a label off since the diagnosis was written. */
export function unlabelledCauses({ statements: { diagnosis }, labelling }: Context): string[] {
  if (!diagnosis) return [];
  const { entries, diagnosis: state } = diagnosis.marker;
  return entries
    .filter(({ labels }) => labels.some((label) => labelling.removedByPersonSince(label, state.seen)))
    .map(({ cause }) => cause);
}

/** The newest choice comes first, and outranks an earlier rejection of its cause. */
export function choose({ chosen, withdrawn }: Steering, choice: string, { catalogue }: Settings): Steering {
  const cause = causeOf(choice, catalogue);
  return {
    chosen: [choice, ...chosen.filter((other) => causeOf(other, catalogue) !== cause)],
    withdrawn: withdrawn.filter((other) => other !== cause),
  };
}

export function reject({ chosen, withdrawn }: Steering, causes: string[], { catalogue }: Settings): Steering {
  return {
    chosen: chosen.filter((choice) => !causes.includes(causeOf(choice, catalogue) ?? choice)),
    withdrawn: [...new Set([...withdrawn, ...causes])],
  };
}
