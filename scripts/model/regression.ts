// Logistic regression, with a pull on each weight.

import { cached } from '../../src/support/caching.js';
import { logistic } from '../../src/support/numbers.js';

export interface Sample<Input> {
  inputs: Input[];
  /** From 0, no, to 1, yes. */
  target: number;
  weight: number;
}

/** One weight, and the inputs that share it. */
export interface Column {
  key: string;
  /** The weight is drawn towards this value. The higher the penalty, the more evidence it takes to move it. */
  centre: number;
  penalty: number;
  /** The only side on which it may count. */
  side?: 'for' | 'against';
}

export interface Fitted<Input> {
  bias: number;
  /** One input for each column, with its weight in hundredths. Those that came to nothing are left out. */
  weights: [Input, number][];
}

const STEP = 0.1;

/** Minimises the penalised log loss with Adam over all the samples at once, so the result depends on no order or seed. */
export function regress<Input extends { value: number }>(
  samples: readonly Sample<Input>[],
  columnOf: (input: Input) => Column,
  rounds: number,
): Fitted<Input> {
  const columns = new Map<string, Column & { input: Input; index: number }>();
  const indexOf = (input: Input): number => {
    const column = columnOf(input);
    return cached(columns, column.key, () => ({ ...column, input, index: columns.size + 1 })).index;
  };
  // Column 0 is the bias.
  const rows = samples.map(({ inputs, target, weight }) => ({
    indexes: Int32Array.from([0, ...inputs.map(indexOf)]),
    values: Float64Array.from([1, ...inputs.map(({ value }) => value)]),
    target,
    weight,
  }));
  const listed = [...columns.values()];
  const centre = Float64Array.from([0, ...listed.map((column) => column.centre)]);
  const penalty = Float64Array.from([0, ...listed.map((column) => column.penalty)]);
  const sides = [undefined, ...listed.map(({ side }) => side)];

  const weights = centre.slice();
  const mean = new Float64Array(penalty.length);
  const square = new Float64Array(penalty.length);
  for (let round = 1; round <= rounds; round++) {
    const gradient = weights.map((weight, index) => (weight - centre[index]!) * penalty[index]!);
    for (const { indexes, values, target, weight } of rows) {
      let logOdds = 0;
      for (let at = 0; at < indexes.length; at++) logOdds += weights[indexes[at]!]! * values[at]!;
      const error = weight * (logistic(logOdds) - target);
      for (let at = 0; at < indexes.length; at++) gradient[indexes[at]!]! += error * values[at]!;
    }
    const step = STEP * (1 - round / (rounds + 1));
    gradient.forEach((slope, index) => {
      mean[index] = 0.9 * mean[index]! + 0.1 * slope;
      square[index] = 0.99 * square[index]! + 0.01 * slope * slope;
      weights[index]! -=
        (step * mean[index]) / (1 - 0.9 ** round) / (Math.sqrt(square[index] / (1 - 0.99 ** round)) + 1e-8);
      if (sides[index] === (weights[index]! > 0 ? 'against' : 'for')) weights[index] = 0;
    });
  }

  const rounded = (index: number): number => Math.round(100 * weights[index]!) / 100;
  return {
    bias: rounded(0),
    weights: listed.flatMap(({ input, index }) => (rounded(index) === 0 ? [] : [[input, rounded(index)]])),
  };
}

/** As a weights file has them. */
export function byName(weights: readonly [{ name: string }, number][]): Record<string, number> {
  const named = weights.map(([{ name }, weight]) => [name, weight] as const);
  return Object.fromEntries(named.sort(([a], [b]) => (a < b ? -1 : 1)));
}
