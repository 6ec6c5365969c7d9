// A user's position may be any object, so its size cannot be counted. The heap itself is watched instead.
import type { Excess } from "./errors.js";

interface HeapStatistics {
  readonly used_heap_size: number;
  readonly heap_size_limit: number;
}

/** What is read of Node's `process`. */
interface Process {
  readonly execArgv: readonly string[];
  readonly env: { readonly NODE_OPTIONS?: string };
  getBuiltinModule(
    name: "v8",
  ): { getHeapStatistics(): HeapStatistics; setFlagsFromString(flags: string): void } | undefined;
  getBuiltinModule(name: "vm"): { runInNewContext(code: string): unknown };
  getBuiltinModule(name: "worker_threads"): { resourceLimits?: { maxOldGenerationSizeMb?: number } };
}

/** The `option` of a refusal for want of heap. */
export const HEAP_OPTION = "--max-old-space-size";

export const HEAP_ADVICE: string = `Give Node a larger heap, with ${HEAP_OPTION}, to allow it.`;

/**
 * The bytes that the engine was told to allow for lasting objects. Its own limit adds a young generation, whose
 * size it does not tell: 48 MiB in Node 20 and 192 in Node 24, however small the rest is made. If it was told
 * nothing, the young generation is a small part, which the guard's margin covers.
 */
function allowedBytes(node: Process): number {
  const flags = [node.env.NODE_OPTIONS, ...node.execArgv].join(" ");
  const flagged = Number(/.*-max[-_]old[-_]space[-_]size="?(\d+)/s.exec(flags)?.[1]);
  const ofThread = node.getBuiltinModule("worker_threads").resourceLimits?.maxOldGenerationSizeMb;
  return (flagged || ofThread || Infinity) * 2 ** 20;
}

let allowed: number | undefined;

/** The bytes that the heap holds and can hold, unless it cannot be seen, as in a browser. */
export function heapBytes(): { used: number; size: number } | undefined {
  const node = (globalThis as { process?: Partial<Process> }).process;
  const heap = node?.getBuiltinModule?.("v8")?.getHeapStatistics();
  if (!heap) return undefined;
  allowed ??= allowedBytes(node as Process);
  return { used: heap.used_heap_size, size: Math.min(allowed, heap.heap_size_limit) };
}

let collector: (() => void) | undefined = (globalThis as { gc?: () => void }).gc;

/** Node offers its collector only to a context that is made while this flag is set. */
function collectGarbage(): void {
  if (!collector) {
    const node = (globalThis as unknown as { process: Process }).process;
    node.getBuiltinModule("v8")?.setFlagsFromString("--expose-gc");
    collector = node.getBuiltinModule("vm").runInNewContext("gc") as () => void;
    node.getBuiltinModule("v8")?.setFlagsFromString("--no-expose-gc");
  }
  collector();
}

/** Guards the work of one meter. Where the heap cannot be seen, it never objects. */
export class MemoryGuard {
  /** The least use of the heap so far. A question is not refused for what the caller had put there before. */
  private lowest = Infinity;

  /** The bytes in use and their limit, if the work is about to exhaust the heap. */
  excess(): Excess | undefined {
    if (!this.excessOver(0.85)) return undefined;
    // The heap may be mostly garbage. To go on, there must be room for some work before the next collection.
    collectGarbage();
    return this.excessOver(0.8);
  }

  private excessOver(share: number): Excess | undefined {
    const heap = heapBytes();
    if (!heap) return undefined;
    this.lowest = Math.min(this.lowest, heap.used);
    const [used, limit] = [heap.used, share * heap.size];
    const isFull = used > limit && used - this.lowest > limit / 4;
    return isFull ? { option: HEAP_OPTION, estimate: used, limit } : undefined;
  }
}
