// Three-valued logic: a report often doesn't say.

/** Undefined is unknown. */
export type Truth = boolean | undefined;

export function all<T>(items: Iterable<T>, decide: (item: T) => Truth): Truth {
  return settle(items, decide, false);
}

export function any<T>(items: Iterable<T>, decide: (item: T) => Truth): Truth {
  return settle(items, decide, true);
}

/** Unknown if there is none, or if they differ. */
export function unanimous(truths: readonly Truth[]): Truth {
  return truths.every((truth) => truth === truths[0]) ? truths[0] : undefined;
}

function settle<T>(items: Iterable<T>, decide: (item: T) => Truth, decisive: boolean): Truth {
  let result: Truth = !decisive;
  for (const item of items) {
    const truth = decide(item);
    if (truth === decisive) return decisive;
    if (truth === undefined) result = undefined;
  }
  return result;
}
