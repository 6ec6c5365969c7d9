// A user's position may be any object, so its size cannot be counted. The heap itself is watched instead.
import { LimitError, showAmount, type Wording } from "./errors.js";
import { Meter } from "./meter.js";

/** What is read of Node's `process`. */
interface Process {
  readonly versions: { readonly v8: string };
  constrainedMemory(): number | undefined;
  getBuiltinModule(name: "v8"): {
    getHeapStatistics(): { used_heap_size: number; heap_size_limit: number };
    getHeapSpaceStatistics(): { space_name: string; space_size: number; space_used_size: number }[];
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
 * which is less on a machine with little memory. The spaces do not tell: a small heap is full before they have grown.
 */
function usualYoungBytes(node: Process): number {
  const ofThread = node.getBuiltinModule("worker_threads").resourceLimits?.maxYoungGenerationSizeMb;
  if (ofThread) return ofThread * 2 ** 20;
  const memory = Math.min(node.getBuiltinModule("os").totalmem(), node.constrainedMemory() || Infinity);
  return Math.min((Number.parseInt(node.versions.v8, 10) >= 13 ? 192 : 48) * 2 ** 20, memory / 20);
}

/** The bytes that the heap holds, and can hold. */
interface Heap {
  readonly used: number;
  readonly size: number;
}

let youngBytes: number | undefined;
let wastedBytes = 0;
/** The use of the heap when its spaces were last read. That is slow, and they change only as the use does. */
let usedAtReading = 0;

/** The heap, unless it cannot be seen, as in a browser. */
export function heapBytes(): Heap | undefined {
  const node = (globalThis as { process?: Partial<Process> }).process;
  const v8 = node?.getBuiltinModule?.("v8");
  if (!v8) return undefined;
  const { used_heap_size: used, heap_size_limit: limit } = v8.getHeapStatistics();
  if (youngBytes === undefined) {
    const usual = usualYoungBytes(node as Process);
    youngBytes = usual < limit ? usual : 0;
  }
  if (Math.abs(used - usedAtReading) > 2 ** 20) {
    usedAtReading = used;
    for (const space of v8.getHeapSpaceStatistics()) {
      const { space_name: name, space_size: size, space_used_size: filled } = space;
      // The young generation is 1.5 times the full size of this space: a power of two, which it may briefly pass.
      if (name === "new_space") youngBytes = Math.max(youngBytes, 1.5 * 2 ** Math.floor(Math.log2(size)));
      // Objects may leave up to a third of each page unusable. Any more room is left by garbage, and is used again.
      if (name === "old_space") wastedBytes = Math.min(size - filled, filled / 2);
    }
  }
  // The engine's limit counts whole pages, and includes the young generation, where nothing lasts.
  return { used: used + wastedBytes, size: limit - youngBytes };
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

/** The steps before the first look at the heap, and the most between two looks. */
const FIRST_INTERVAL: number = 2 ** 11;
const LONGEST_INTERVAL: number = 2 ** 16;
/** The share of the heap that may fill between two looks. */
const SHARE_A_LOOK: number = 1 / 64;
/** The shares of the heap at which garbage is collected, and at which what is left is refused. */
const SHARE_TO_COLLECT = 0.85;
const SHARE_TO_REFUSE = 0.8;

/** Guards the work of one meter. Where the heap cannot be seen, it never objects. */
class MemoryGuard {
  /** The least use of the heap so far. A question is not refused for what the caller had put there before. */
  private lowest = Infinity;
  private latest = Infinity;
  private interval = FIRST_INTERVAL;
  private stepsUntilLook = FIRST_INTERVAL;

  constructor(private readonly meter: Meter) {}

  pass(steps: number): void {
    this.stepsUntilLook -= steps;
    if (this.stepsUntilLook <= 0) this.look();
  }

  /** Refuses the open question, if it is about to exhaust the heap. */
  private look(): void {
    const before = heapBytes();
    this.stepsUntilLook = before ? this.nextInterval(before) : Infinity;
    if (!before || !this.isFull(before, SHARE_TO_COLLECT)) return;
    // The heap may be mostly garbage. To go on, there must be room for some work before the next collection.
    collectGarbage();
    const after = heapBytes() as Heap;
    if (!this.isFull(after, SHARE_TO_REFUSE)) return;
    const excess = {
      option: HEAP_OPTION,
      estimate: after.used,
      limit: SHARE_TO_REFUSE * after.size,
    } as const;
    this.meter.stop(excess, "bytes of the heap", HEAP_ADVICE);
  }

  /** The faster the heap fills, the sooner the next look. A collection hides the growth, and changes nothing. */
  private nextInterval({ used, size }: Heap): number {
    const growth = used - this.latest;
    this.latest = used;
    if (growth >= 0) this.interval *= Math.min(2, (SHARE_A_LOOK * size) / growth);
    this.interval = Math.min(this.interval, LONGEST_INTERVAL);
    return this.interval;
  }

  private isFull({ used, size }: Heap, share: number): boolean {
    this.lowest = Math.min(this.lowest, used);
    return used > share * size && used - this.lowest > (share * size) / 4;
  }
}

/** A meter that also refuses work which is about to exhaust the heap. Scoring Nim counts its bytes, and needs none. */
export function guardedMeter(...settings: ConstructorParameters<typeof Meter>): Meter {
  const meter = new Meter(...settings);
  meter.guard = new MemoryGuard(meter);
  return meter;
}

/** Refuses work before it starts, if it would not fit in a heap that can be seen. */
export function requireHeap(estimate: number, { subject }: Meter): void {
  const limit = heapBytes()?.size ?? Infinity;
  if (estimate <= limit) return;
  const need = `${subject?.()} would take ${showAmount(estimate)} bytes of the heap`;
  throw new LimitError(need, { option: HEAP_OPTION, estimate, limit }, HEAP_ADVICE);
}
