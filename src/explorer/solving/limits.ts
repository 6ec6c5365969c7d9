import type { Limits, SolverLimits } from "../../base/limits.js";

// Tighter than the library's defaults: what a phone can finish and hold. In a browser no solver can watch the heap.
export const SWEEP_LIMITS: Required<Limits> = { maxWork: 5e9, maxMemory: 2 ** 25 };
export const SOLVER_LIMITS: Required<SolverLimits> = { maxPositions: 200_000, maxMoves: 3e6, maxSteps: 5e8 };

/** With no larger pile, the breakpoints of a closed form fit in `maxMemory`. */
export const LARGEST_ZIGZAG = 8000;

/** The most best moves to pass to the page, in one answer. */
export const MOST_STEPS = 20_000;
