interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** A map's value for a key, made and kept if it has none yet. */
export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = make(key)));
  return value;
}

/** The keys can come from reports, so a cache that is full starts again. */
const MAX_KEYS = 5000;

/** Remembers the results of a pure function of one string. */
export function memo<Result>(compute: (key: string) => Result): (key: string) => Result {
  const results = new Map<string, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    if (results.size >= MAX_KEYS) results.clear();
    // A string that was cut from a report would keep the whole report alive.
    const copy = structuredClone(key);
    const result = compute(copy);
    results.set(copy, result);
    return result;
  };
}
