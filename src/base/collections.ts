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

/**
 * For each shift p, how many items, back from the last, equal the item p places before them. This is the Z-function
 * of the reversed list, which takes linear time by reusing the match that reaches furthest.
 */
export function repeatsAtEnd(items: ArrayLike<number | string>): Int32Array {
  const last = items.length - 1;
  const repeats = new Int32Array(items.length + 1);
  for (let p = 1, furthest = 0; p <= last; p++) {
    const reach = furthest + repeats[furthest];
    let count = p < reach ? Math.min(reach - p, repeats[p - furthest]) : 0;
    while (p + count <= last && items[last - count] === items[last - p - count]) count++;
    repeats[p] = count;
    if (p + count > reach) furthest = p;
  }
  return repeats;
}
