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

/** The period that the values of the first heaps prove, if any. It takes linear time, by the Z-algorithm. */
export function provedPeriod(code: Code, values: Uint32Array): NimPeriod | undefined {
  const last = values.length - 1;
  /** For how many heaps, back from the last, each shift leaves the values the same. */
  const runs = new Uint32Array(values.length);
  let [furthest, end] = [0, 0];
  for (let period = 1; period <= last; period++) {
    let run = period < end ? Math.min(runs[period - furthest], end - period) : 0;
    while (period + run <= last && values[last - run] === values[last - period - run]) run++;
    runs[period] = run;
    if (period + run > end) [furthest, end] = [period, period + run];
    const found = { preperiod: values.length - period - run, period };
    if (valuesToProve(code, found) <= values.length) return Object.freeze(found);
  }
  return undefined;
}
