import type { Limits } from "../base/limits.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { Sawtooth } from "../piecewise/sawtooth.js";
import type { Position } from "../piles/position.js";
import { type WinningRanges, winningRangesOf } from "../play/strategy.js";
import { closedSawtooth } from "./closed/functions.js";
import { byCells, functionOfPeaks, functionOrJob, functionRequest } from "./methods.js";
import { runJob } from "./sweep/job.js";
import { sawtoothOf } from "./theorems/join.js";
import { finish } from "./theorems/kept.js";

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
 * @throws `INVALID_POSITION`, or a {@link LimitError}. A sweep is refused before any work is done.
 */
export function payoffFunction(position: Position, options?: Limits): PiecewiseLinear {
  const [piles, meter] = functionRequest(position, options);
  return finish(byCells(piles, meter, functionOfPeaks)) ?? withoutCells(position, options);
}

/**
 * The payoff function as runs of peaks. It takes every position that {@link payoffFunction} does, and two piles of
 * up to 2^53 - 1 beside a small rest.
 *
 * @example
 * ```ts
 * payoffFormula([10 ** 6 + 1, 10 ** 6, 2]).breakpointCount; // 1000003n
 * ```
 * @throws `INVALID_POSITION`, or a {@link LimitError}.
 */
export function payoffFormula(position: Position, options?: Limits): Sawtooth {
  const [piles, meter] = functionRequest(position, options);
  const found = closedSawtooth(piles) ?? finish(byCells(piles, meter, sawtoothOf));
  return found ?? Sawtooth.from(withoutCells(position, options));
}

function withoutCells(position: Position, options: Limits | undefined): PiecewiseLinear {
  const found = functionOrJob(position, options);
  return found instanceof PiecewiseLinear ? found : runJob(found);
}

/** The ranges of N in which the player to move wins, ties and loses on points. */
export function winningRanges(position: Position, options?: Limits): WinningRanges {
  return winningRangesOf(payoffFunction(position, options));
}
