// Tighter than the library's defaults: what a phone can finish and hold. In a browser no solver can watch the heap.
import type { Limits } from "../../base/limits.js";
export const SWEEP_LIMITS = { maxWork: 5e9, maxMemory: 2 ** 25 } satisfies Limits;
export const SOLVER_LIMITS = { maxPositions: 200_000, maxMoves: 3e6, maxSteps: 5e8 } satisfies Limits;

/** For advice: a start of each game that comes near those limits. */
export const WITHIN_REACH: Readonly<Record<string, string>> = {
  clobber: "a full board of 3 by 4",
  cram: "an empty board of 5 by 5",
  "dawsons-chess": "a pile of 60",
  "dawsons-kayles": "a pile of 50",
  domineering: "an empty board of 5 by 5",
  "dots-and-boxes": "2x3 boxes",
  go: "an empty board of 3 by 3",
  "grundys-game": "a pile of 40",
  kayles: "a pile of 40",
  kotzig: "20 cells with the steps 1,2",
  "no-go": "an empty board of 3 by 4",
  officers: "a pile of 40",
  wythoff: "two piles of 100",
};

/** The limits of each of so many questions that are answered together. */
export function shareOfLimits(count: number): Limits {
  return { ...SWEEP_LIMITS, maxWork: Math.floor(SWEEP_LIMITS.maxWork / count) };
}

/** Finding every best move at one bonus takes more than the payoff does. */
export const LISTING_LIMITS: Limits = { maxWork: 1e10, maxMemory: 2 ** 27 };

/** A function with more breakpoints is kept as runs of peaks. */
export const MOST_BREAKPOINTS = 20_000;

/** The most best moves to pass to the page, in one answer. */
export const MOST_STEPS = 20_000;
