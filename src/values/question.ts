import { LimitError } from "../errors.js";
import { limitOption, optionalFunction } from "../options.js";
import { Meter, SOLVER_OPTIONS, type SolverOptions } from "../rulesets/meter.js";
import type { NimTable } from "./nim/table.js";

/** The limits of a question about values, and a way to watch it. */
export interface ValueOptions extends SolverOptions {
  /** The largest heap in a table of nim-values. Default: 20,000,000, or 1,048,576 if only a period will do. */
  readonly maxHeap?: number;
}

/** Offsets into a table are worked out in 32 bits. */
const LARGEST_HEAP = 2 ** 29;

export const VALUE_OPTIONS = [...SOLVER_OPTIONS, "maxHeap"] as const;

/** The limits of one call, and its progress: in positions, or while a table grows, in heaps. */
export class Question {
  readonly meter: Meter;
  readonly maxHeap: number;
  /** How far to go for the sake of a period alone. */
  readonly periodHeap: number;
  private table: NimTable | undefined;

  constructor(options: Partial<ValueOptions>) {
    const report = optionalFunction("onProgress", options.onProgress);
    const onProgress: typeof report = (progress) => {
      const done = progress.done + (this.table?.length ?? 0);
      report?.({ done, total: progress.total === Infinity ? Infinity : done });
    };
    this.meter = new Meter({ ...options, onProgress });
    this.maxHeap = Math.min(LARGEST_HEAP, Math.floor(limitOption("maxHeap", options.maxHeap ?? 2e7)));
    this.periodHeap = options.maxHeap ? this.maxHeap : 2 ** 20;
  }

  /** Extends the table to a heap, or until it has a period. For a heap past `maxHeap`, it just seeks a period. */
  tabulate(table: NimTable, heap: number): void {
    this.table = table;
    table.extendTo(heap <= this.maxHeap ? heap : this.periodHeap, this.meter);
    if (!table.has(heap)) table.seekPeriod();
  }

  refuseHeap(need: string, heap: number): never {
    const advice = this.maxHeap === LARGEST_HEAP ? "No table can be longer." : undefined;
    throw new LimitError(need, { option: "maxHeap", estimate: heap, limit: this.maxHeap }, advice);
  }
}
