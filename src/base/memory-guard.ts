// A user's position may be any object, so its size cannot be counted. The heap itself is watched instead.
import { type Excess, LimitError, showAmount, type Wording } from "./errors.js";
import { Meter } from "./meter.js";

/** What is read of Node's `process`. */
interface Process {
  readonly versions: { readonly v8: string };
  constrainedMemory(): number | undefined;
  getBuiltinModule(name: "v8"): {
    getHeapStatistics(): { used_heap_size: number; heap_size_limit: number };
    getHeapSpaceStatistics(): { space_name: string; space_size: number }[];
    setFlagsFromString(flags: string): void;
  };
  getBuiltinModule(name: "os"): { totalmem(): number };
  getBuiltinModule(name: "vm"): { runInNewContext(code: string): unknown };
  getBuiltinModule(name: "worker_threads"): { resourceLimits?: { maxYoungGenerationSizeMb?: number } };
}

/** The `option` of a refusal for want of heap. */
export const HEAP_OPTION = "--max-old-space-size";

const HEAP_ADVICE: Wording = (spell) => `Give Node a larger heap, with ${spell(HEAP_OPTION)}, to allow it.`;

/**
 * The bytes that the engine sets aside for young objects. A thread is told. Otherwise it is the engine's default,
 * which is less on a machine with little memory.
 */
function usualYoungBytes(node: Process): number {
  const ofThread = node.getBuiltinModule("worker_threads").resourceLimits?.maxYoungGenerationSizeMb;
  if (ofThread) return ofThread * 2 ** 20;
  const memory = Math.min(node.getBuiltinModule("os").totalmem(), node.constrainedMemory() || Infinity);
  return Math.min((Number.parseInt(node.versions.v8, 10) >= 13 ? 192 : 48) * 2 ** 20, memory / 20);
}

let youngBytes: number | undefined;
/** The use of the heap at which its spaces are next read. That is slow, and they grow only as the heap does. */
let nextReading = 0;

/**
 * The bytes that the heap holds and can hold, unless it cannot be seen, as in a browser. The engine's own limit
 * includes the young generation, where nothing lasts. That is at least 1.5 times its `new_space`, but the space
 * may not have grown to its full size by the time a small heap is full.
 */
export function heapBytes(): { used: number; size: number } | undefined {
  const node = (globalThis as { process?: Partial<Process> }).process;
  const v8 = node?.getBuiltinModule?.("v8");
  if (!v8) return undefined;
  const { used_heap_size: used, heap_size_limit: limit } = v8.getHeapStatistics();
  if (youngBytes === undefined) {
    const usual = usualYoungBytes(node as Process);
    youngBytes = usual < limit ? usual : 0;
  }
  if (used > nextReading) {
    nextReading = used + 2 ** 20;
    const newSpace = v8.getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
    youngBytes = Math.max(youngBytes, 1.5 * (newSpace?.space_size ?? 0));
  }
  return { used, size: limit - youngBytes };
}

let collector: (() => void) | undefined = (globalThis as { gc?: () => void }).gc;

/** Node offers its collector only to a context that is made while this flag is set. */
function collectGarbage(): void {
  if (!collector) {
    const node = (globalThis as unknown as { process: Process }).process;
    node.getBuiltinModule("v8").setFlagsFromString("--expose-gc");
    collector = node.getBuiltinModule("vm").runInNewContext("gc") as () => void;
    node.getBuiltinModule("v8").setFlagsFromString("--no-expose-gc");
  }
  collector();
}

/** Guards the work of one meter. Where the heap cannot be seen, it never objects. */
class MemoryGuard {
  /** The least use of the heap so far. A question is not refused for what the caller had put there before. */
  private lowest = Infinity;

  /** Refuses the open question, if it is about to exhaust the heap. */
  lookAtHeap(meter: Meter): void {
    if (!this.excessOver(0.85)) return;
    // The heap may be mostly garbage. To go on, there must be room for some work before the next collection.
    collectGarbage();
    const excess = this.excessOver(0.8);
    if (excess) meter.stop(excess, "bytes of the heap", HEAP_ADVICE);
  }

  private excessOver(share: number): Excess | undefined {
    const heap = heapBytes();
    if (!heap) return undefined;
    this.lowest = Math.min(this.lowest, heap.used);
    const { used } = heap;
    const limit = share * heap.size;
    const isFull = used > limit && used - this.lowest > limit / 4;
    return isFull ? { option: HEAP_OPTION, estimate: used, limit } : undefined;
  }
}

/** A meter that also refuses work which is about to exhaust the heap. Scoring Nim counts its bytes, and needs none. */
export function guardedMeter(...settings: ConstructorParameters<typeof Meter>): Meter {
  const meter = new Meter(...settings);
  meter.guard = new MemoryGuard();
  return meter;
}

/** Refuses work before it starts, if it would not fit in a heap that can be seen. */
export function requireHeap(estimate: number, { subject }: Meter): void {
  const limit = heapBytes()?.size ?? Infinity;
  if (estimate <= limit) return;
  const need = `${subject?.()} would take ${showAmount(estimate)} bytes of the heap`;
  throw new LimitError(need, { option: HEAP_OPTION, estimate, limit }, HEAP_ADVICE);
}
