// Fits the model's weights: logistic regression, with a penalty for each group of inputs.

import { FEATURES, type Group, GROUPS, type Input, type Model } from '../../src/decide/model.js';
import { cached } from '../../src/support/caching.js';

export interface Sample {
  inputs: Input[];
  /** From 0, unwelcome, to 1, welcome. */
  target: number;
  weight: number;
}

/** The higher a group's penalty, the more evidence it takes to move one of its weights from 0. */
export type Penalties = Record<Group, number>;

/** A weight that is drawn towards this value, and this strongly, in place of 0. */
export type Anchors = Record<string, readonly [weight: number, penalty: number]>;

const ROUNDS = 150;
const STEP = 0.1;

/** Minimises the penalised log loss with Adam over all the samples at once, so the result depends on no order or seed. */
export function fitWeights(samples: readonly Sample[], penalties: Penalties, anchors: Anchors): Model {
  const columns = new Map<string, { group: Group; name: string; index: number }>();
  const indexOf = ({ group, name }: Input): number =>
    cached(columns, `${group} ${name}`, () => ({ group, name, index: columns.size + 1 })).index;
  // Column 0 is the bias.
  const rows = samples.map(({ inputs, target, weight }) => ({
    indexes: Int32Array.from([0, ...inputs.map(indexOf)]),
    values: Float64Array.from([1, ...inputs.map(({ value }) => value)]),
    target,
    weight,
  }));
  const pulls = [...columns.values()].map(
    ({ group, name }) => (group === 'features' && anchors[name]) || [0, penalties[group]],
  );
  const centre = Float64Array.from([0, ...pulls.map(([weight]) => weight)]);
  const penalty = Float64Array.from([0, ...pulls.map(([, strength]) => strength)]);
  const sides = [
    undefined,
    ...[...columns.values()].map(({ group, name }) => (group === 'features' ? FEATURES[name]?.[0] : undefined)),
  ];

  const weights = centre.slice();
  const mean = new Float64Array(penalty.length);
  const square = new Float64Array(penalty.length);
  for (let round = 1; round <= ROUNDS; round++) {
    const gradient = weights.map((weight, index) => (weight - centre[index]!) * penalty[index]!);
    for (const { indexes, values, target, weight } of rows) {
      let logOdds = 0;
      for (let at = 0; at < indexes.length; at++) logOdds += weights[indexes[at]!]! * values[at]!;
      const error = weight * (1 / (1 + Math.exp(-logOdds)) - target);
      for (let at = 0; at < indexes.length; at++) gradient[indexes[at]!]! += error * values[at]!;
    }
    const step = STEP * (1 - round / (ROUNDS + 1));
    gradient.forEach((slope, index) => {
      mean[index] = 0.9 * mean[index]! + 0.1 * slope;
      square[index] = 0.99 * square[index]! + 0.01 * slope * slope;
      weights[index]! -=
        (step * mean[index]) / (1 - 0.9 ** round) / (Math.sqrt(square[index] / (1 - 0.99 ** round)) + 1e-8);
      if (sides[index] === (weights[index]! > 0 ? 'against' : 'for')) weights[index] = 0;
    });
  }

  const rounded = (index: number): number => Math.round(100 * weights[index]!) / 100;
  const groups = GROUPS.map((group) => {
    const named = [...columns.values()].filter((column) => column.group === group && rounded(column.index) !== 0);
    return [
      group,
      Object.fromEntries(
        named.sort((a, b) => (a.name < b.name ? -1 : 1)).map(({ name, index }) => [name, rounded(index)]),
      ),
    ];
  });
  return { bias: rounded(0), ...(Object.fromEntries(groups) as Record<Group, Record<string, number>>) };
}
