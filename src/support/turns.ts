// Long work, written once as a generator that yields between its steps, and run either at once or in turns.

import { setTimeout as sleep } from 'node:timers/promises';

export type Steps<Result> = Generator<void, Result>;

const TURN_MS = 20;

export function runAtOnce<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** Pauses after each turn for as long as the turn took, so that other work gets at least half of the time. */
export async function runInTurns<Result>(steps: Steps<Result>): Promise<Result> {
  let start = performance.now();
  let step = steps.next();
  while (!step.done) {
    const elapsed = performance.now() - start;
    if (elapsed >= TURN_MS) {
      await sleep(elapsed);
      start = performance.now();
    }
    step = steps.next();
  }
  return step.value;
}
