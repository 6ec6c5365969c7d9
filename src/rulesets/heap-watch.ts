// A user's position may be any object, so its size cannot be counted. The heap itself is watched instead.

interface HeapStatistics {
  readonly used_heap_size: number;
  readonly heap_size_limit: number;
}

interface Host {
  readonly process?: { getBuiltinModule?(name: "v8"): { getHeapStatistics(): HeapStatistics } | undefined };
}

/** The part of the heap's limit that only short-lived objects can use. */
const NURSERY_BYTES: number = 48 * 2 ** 20;

/** The `option` of a refusal for want of heap. */
export const HEAP_OPTION = "--max-old-space-size";

/** Each refusal leaves the heap full of garbage, which no watch must take for its own growth. */
let refusals = 0;

/** Watches the work of one solver. Where the heap cannot be seen, as in a browser, it never objects. */
export class HeapWatch {
  private readonly v8 = (globalThis as Host).process?.getBuiltinModule?.("v8");
  /** The least use of the heap since the last refusal. */
  private lowest = Infinity;
  private refusalsSeen = refusals;

  /** The bytes in use and their limit, if the work is about to exhaust the heap. */
  overflow(): { estimate: number; limit: number } | undefined {
    if (!this.v8) return undefined;
    const { used_heap_size: used, heap_size_limit: size } = this.v8.getHeapStatistics();
    const limit = 0.85 * (size - NURSERY_BYTES);
    this.lowest = this.refusalsSeen === refusals ? Math.min(this.lowest, used) : used;
    this.refusalsSeen = refusals;
    if (used <= limit || used - this.lowest <= limit / 4) return undefined;
    refusals++;
    return { estimate: used, limit };
  }
}
