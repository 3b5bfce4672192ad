export class Counter<Key> extends Map<Key, number> {
  add(key: Key, amount = 1): void {
    this.set(key, (this.get(key) ?? 0) + amount);
  }

  /** Most frequent first; ties in the order first seen. */
  ranked(): [Key, number][] {
    return [...this].sort((a, b) => b[1] - a[1]);
  }
}
