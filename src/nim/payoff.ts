import type { SweepOptions } from "../base/limits.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Position } from "../piles/position.js";
import { type WinningRanges, winningRangesOf } from "../play/strategy.js";
import { functionOrJob } from "./methods.js";
import { runJob } from "./sweep/job.js";

/**
 * The payoff f_N(p) of Scoring Nim as a function of the bonus N: the mover's score less the opponent's,
 * under best play. It is defined by the recurrence
 *
 * ```text
 * f(empty) = -N        f(p) = max, over the moves from p to q, of (stones taken - f(q))
 * ```
 *
 * @example
 * ```ts
 * payoffFunction([5, 4, 2]).at("1/2"); // 5/2
 * ```
 * @throws `INVALID_POSITION`, or a {@link LimitError} before any work is done.
 */
export function payoffFunction(position: Position, options?: SweepOptions): PiecewiseLinear {
  const found = functionOrJob(position, options);
  return found instanceof PiecewiseLinear ? found : runJob(found);
}

/** The ranges of N in which the player to move wins, ties and loses on points. */
export function winningRanges(position: Position, options?: SweepOptions): WinningRanges {
  return winningRangesOf(payoffFunction(position, options));
}
