import { LimitError } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import { type Code, type NimPeriod, provedPeriod } from "./code.js";
import { SparseSpace } from "./sparse-space.js";

/** A look at one option takes about a nanosecond. */
const LOOKS_A_STEP = 4;
const STEPS_A_HEAP = 32;

/** Offsets into a table are worked out in 32 bits. */
const LARGEST_HEAP = 2 ** 29;

export function largestHeap({ limits }: Meter): number {
  return Math.min(LARGEST_HEAP, Math.floor(limits.maxHeap));
}

/** How far to go for the sake of a period alone. */
export function periodHeap(meter: Meter): number {
  return meter.options?.maxHeap ? largestHeap(meter) : 2 ** 20;
}

export function refuseHeap(need: string, estimate: number, meter: Meter): never {
  const limit = largestHeap(meter);
  const advice = limit === LARGEST_HEAP ? "No table can be longer." : undefined;
  throw new LimitError(need, { option: "maxHeap", estimate, limit }, advice);
}

/** The nim-values of a game with a code, from heap 0 to as far as they have been needed. */
export class NimTable {
  /** How many heaps have been worked out. */
  length = 1;
  /** Set once the table proves it, and then the table grows no more. */
  period: NimPeriod | undefined;
  private values = new Uint32Array(2);
  /** A power of two above all the values. */
  private bound = 1;
  /** Holds the present heap at each value that is one of its options. */
  private reachedFrom = new Uint32Array(1);
  private sparse: SparseSpace | undefined;
  private looks = 0;
  /** The length at which a period was last sought. */
  private sought = 0;

  constructor(readonly code: Code) {}

  /** Whether the heap's value is known. */
  has(heap: number): boolean {
    return heap < this.length || this.period !== undefined;
  }

  /** A known value. */
  at(heap: number): number {
    if (heap < this.length || !this.period) return this.values[heap];
    const { preperiod, period } = this.period;
    return this.values[preperiod + ((heap - preperiod) % period)];
  }

  /** Works until the heap's value is known, or for a heap past `maxHeap` seeks a period. A refusal loses nothing. */
  reach(heap: number, meter: Meter): void {
    const last = heap <= largestHeap(meter) ? heap : periodHeap(meter);
    meter.heaps = this.length;
    while (!this.has(last)) {
      this.advance();
      if (this.length > 1.25 * this.sought) this.seekPeriod();
      meter.heaps++;
      meter.countSteps(STEPS_A_HEAP + this.looks / LOOKS_A_STEP);
    }
    if (!this.has(heap)) this.seekPeriod();
  }

  seekPeriod(): void {
    if (this.sought < this.length)
      this.period ??= provedPeriod(this.code, this.values.subarray(0, this.length));
    this.sought = this.length;
  }

  private advance(): void {
    const { code, length: heap } = this;
    const others = code.clears.has(heap) ? [0] : [];
    for (const take of code.shrinks) {
      if (take >= heap) break;
      others.push(this.values[heap - take]);
    }
    const value = this.sparse ? this.sparse.next(heap, others) : this.plainValue(heap, others);
    this.looks = (this.sparse?.looks ?? heap * code.splits.length) + 4 * others.length + value;
    this.values[this.length++] = value;

    const isFull = this.length === this.values.length;
    const isOutgrown = value === this.bound;
    if (!isFull && !isOutgrown) return;
    const known = this.values.subarray(0, this.length);
    if (isFull) {
      this.values = new Uint32Array(2 * this.length);
      this.values.set(known);
    }
    if (isOutgrown) {
      this.bound *= 2;
      this.reachedFrom = new Uint32Array(this.bound);
    }
    // Which heaps are rare is judged afresh whenever the table doubles.
    this.sparse = SparseSpace.suits(code, this.length, this.bound)
      ? new SparseSpace(code, known, this.bound)
      : undefined;
  }

  /** The least value that no option has. */
  private plainValue(heap: number, others: readonly number[]): number {
    const { values, reachedFrom, code } = this;
    for (const value of others) reachedFrom[value] = heap;
    for (const take of code.splits) {
      for (let part = 1; 2 * part + code.gap <= heap - take; part++) {
        reachedFrom[values[part] ^ values[heap - take - part]] = heap;
      }
    }
    let value = 0;
    while (value < this.bound && reachedFrom[value] === heap) value++;
    return value;
  }
}
