// All that is remembered between operations. It may be forgotten at any moment, at a cost only in time.
import type { Form } from "./form.js";

const FEWEST_SLOTS = 2 ** 12;
const MOST_SLOTS = 2 ** 20;
/** In forms, options and words of long numbers. */
const MOST_HELD = 2 ** 20;

/** Results for pairs of forms. A pair has one slot, and takes it from whichever pair was there. */
class PairCache<Result> {
  private ids = new Float64Array(2 * FEWEST_SLOTS);
  private results: (Result | undefined)[] = new Array(FEWEST_SLOTS).fill(undefined);
  private written = 0;

  get(g: Form, h: Form): Result | undefined {
    const slot = this.slotOf(g.id, h.id);
    return this.ids[2 * slot] === g.id && this.ids[2 * slot + 1] === h.id ? this.results[slot] : undefined;
  }

  set(g: Form, h: Form, result: Result): void {
    const slots = this.results.length;
    if (slots < MOST_SLOTS && 2 * ++this.written > slots) this.grow(4 * slots);
    this.write(g.id, h.id, result);
  }

  clear(): void {
    this.results.fill(undefined);
  }

  private slotOf(first: number, second: number): number {
    return scramble(Math.imul(first, 0x9e3779b1) + second) & (this.results.length - 1);
  }

  private write(first: number, second: number, result: Result): void {
    const slot = this.slotOf(first, second);
    this.ids[2 * slot] = first;
    this.ids[2 * slot + 1] = second;
    this.results[slot] = result;
  }

  private grow(slots: number): void {
    const { ids, results } = this;
    this.ids = new Float64Array(2 * slots);
    this.results = new Array(slots).fill(undefined);
    results.forEach((result, slot) => {
      if (result !== undefined) this.write(ids[2 * slot], ids[2 * slot + 1], result);
    });
  }
}

/** Spreads the bits of an integer over 30, which the engine stores without a box. */
export function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 2;
}

/** Canonical forms by their hashes. */
export const forms = new Map<number, Form>();
export const comparisons = new PairCache<boolean>();
export const sums = new PairCache<Form>();

let held = 0;

/** Notes that the caches keep so much more alive, and empties them when they are full. */
export function hold(amount: number): void {
  held += amount;
  if (held > MOST_HELD) forget();
}

export function forget(): void {
  forms.clear();
  sums.clear();
  held = 0;
}
