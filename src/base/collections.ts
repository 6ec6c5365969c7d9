/** A map's value at a key, made and stored if there is none. */
export function entryOf<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}

/** The items in lists of a given size, of which the last may be shorter. */
export function* batched<T>(items: Iterable<T>, size: number): Generator<T[]> {
  let batch: T[] = [];
  for (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Negative, zero or positive, as two lists stand in a dictionary. */
export function compareLists(these: readonly number[], those: readonly number[]): number {
  const i = these.findIndex((entry, j) => entry !== those[j]);
  return i < 0 || i >= those.length ? these.length - those.length : these[i] - those[i];
}
