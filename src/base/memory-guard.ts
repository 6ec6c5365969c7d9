// A user's position may be any object, so its size cannot be counted. The heap itself is watched instead.
import type { Excess } from "./errors.js";

interface HeapStatistics {
  readonly used_heap_size: number;
  readonly heap_size_limit: number;
}

interface Host {
  readonly process?: { getBuiltinModule?(name: "v8"): { getHeapStatistics(): HeapStatistics } | undefined };
}

/** The part of the heap's limit that only short-lived objects can use. */
const YOUNG_GENERATION_BYTES: number = 48 * 2 ** 20;

/** The `option` of a refusal for want of heap. */
export const HEAP_OPTION = "--max-old-space-size";

/** The bytes that the heap holds and can hold, unless it cannot be seen, as in a browser. */
export function heapBytes(): { used: number; size: number } | undefined {
  const heap = (globalThis as Host).process?.getBuiltinModule?.("v8")?.getHeapStatistics();
  return heap && { used: heap.used_heap_size, size: heap.heap_size_limit - YOUNG_GENERATION_BYTES };
}

/** Each refusal leaves the heap full of garbage, which no guard must take for its own growth. */
let refusals = 0;

/** Guards the work of one meter. Where the heap cannot be seen, it never objects. */
export class MemoryGuard {
  /** The least use of the heap since the last refusal. */
  private lowest = Infinity;
  private refusalsSeen = refusals;

  /** The bytes in use and their limit, if the work is about to exhaust the heap. */
  excess(): Excess | undefined {
    const heap = heapBytes();
    if (!heap) return undefined;
    const [used, limit] = [heap.used, 0.85 * heap.size];
    this.lowest = this.refusalsSeen === refusals ? Math.min(this.lowest, used) : used;
    this.refusalsSeen = refusals;
    if (used <= limit || used - this.lowest <= limit / 4) return undefined;
    refusals++;
    return { option: HEAP_OPTION, estimate: used, limit };
  }
}
