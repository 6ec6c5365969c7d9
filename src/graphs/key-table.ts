import type { Key } from "../solver/ruleset.js";

/** The most keys that a Map holds. */
export const CAPACITY: number = 2 ** 24;

function isIndex(key: Key): key is number {
  return typeof key === "number" && key === (key & (CAPACITY - 1));
}

/** A map from keys to natural numbers. Small integer keys index an array, which misses the cache less than a Map. */
export class KeyTable {
  /** Each value plus 1, so that fresh memory means absent and need not be touched. */
  private byIndex = new Int32Array(0);
  private readonly others = new Map<Key, number>();
  size = 0;

  get(key: Key): number | undefined {
    if (!isIndex(key)) return this.others.get(key);
    return key < this.byIndex.length && this.byIndex[key] > 0 ? this.byIndex[key] - 1 : undefined;
  }

  /** Adds a key that is absent. */
  add(key: Key, value: number): void {
    this.size++;
    if (!isIndex(key)) {
      this.others.set(key, value);
      return;
    }
    if (key >= this.byIndex.length) {
      const larger = new Int32Array(2 ** (32 - Math.clz32(key)));
      larger.set(this.byIndex);
      this.byIndex = larger;
    }
    this.byIndex[key] = value + 1;
  }
}
