import { repeatsAtEnd } from "../../base/repeats.js";
import type { Code } from "./code.js";

/** From the heap `preperiod` on, nim-values repeat every `period` heaps. Both are the least possible. */
export interface NimPeriod {
  /** The first heap of the periodic part. */
  readonly preperiod: number;
  /** The length of the period. */
  readonly period: number;
}

/** How many values, from heap 0 on, must show a period to prove that it holds for ever. */
export function valuesToProve({ splits, gap, reach }: Code, { preperiod, period }: NimPeriod): number {
  // The empty heap is no option like the others, so the argument starts at 1.
  const start = Math.max(1, preperiod);
  // Without splits, a value follows from the `reach` before it.
  if (splits.length === 0) return start + period + reach;
  // Guy and Smith: past this, the larger part of any split can lose a period. If the parts would then be
  // equal and must not, one more period lets a period pass from one to the other.
  return 2 * start + (2 + gap) * period + reach;
}

/** The period that the values of the first heaps prove, if any. */
export function provedPeriod(code: Code, values: Uint32Array): NimPeriod | undefined {
  const repeats = repeatsAtEnd(values);
  for (let period = 1; period < values.length; period++) {
    const found = { preperiod: values.length - period - repeats[period], period };
    if (valuesToProve(code, found) <= values.length) return Object.freeze(found);
  }
  return undefined;
}
