import { repeatsAtEnd } from "../../base/collections.js";
import type { Facts } from "../../solver/facts.js";

/** The rules of a heap game, by how many beans a move takes. Each list ascends. */
export interface Code {
  /** The heaps that may be taken whole. */
  readonly clears: ReadonlySet<number>;
  /** What may be taken so as to leave one heap. */
  readonly shrinks: readonly number[];
  /** What may be taken so as to leave two. */
  readonly splits: readonly number[];
  /** By how much those two must differ: 0, or 1 as in Grundy's game. */
  readonly gap: number;
  /** The most beans that a move takes. */
  readonly reach: number;
}

/** The code of one of our octal or subtraction games, or of Grundy's game. */
export function readHeapCode({ octalDigits, splitsUnequally }: Facts<unknown>): Code | undefined {
  if (splitsUnequally) return { clears: new Set(), shrinks: [], splits: [0], gap: 1, reach: 0 };
  if (!octalDigits) return undefined;
  const takes = (bits: number): number[] =>
    [...octalDigits].flatMap(([take, digit]) => (digit & bits ? [take] : [])).sort((a, b) => a - b);
  return {
    clears: new Set(takes(1)),
    shrinks: takes(2),
    splits: takes(4),
    gap: 0,
    reach: takes(7).at(-1) ?? 0,
  };
}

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
