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

/** Watches one computation. Where the heap cannot be seen, as in a browser, it never objects. */
export class HeapWatch {
  private lowest = Infinity;

  /** The bytes in use and their limit, if this computation is about to exhaust the heap. */
  overflow(): { estimate: number; limit: number } | undefined {
    const heap = (globalThis as Host).process?.getBuiltinModule?.("v8")?.getHeapStatistics();
    if (!heap) return undefined;
    const used = heap.used_heap_size;
    const limit = 0.85 * (heap.heap_size_limit - NURSERY_BYTES);
    this.lowest = Math.min(this.lowest, used);
    // A heap that was full from the start may hold only garbage, such as that of an earlier refusal.
    return used > limit && used - this.lowest > limit / 4 ? { estimate: used, limit } : undefined;
  }
}
