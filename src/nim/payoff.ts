import type { Limits } from "../base/limits.js";
import { type OptionsOrIndex, unlessMapped } from "../base/options.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { Sawtooth } from "../piecewise/sawtooth.js";
import type { Position } from "../piles/position.js";
import { type WinningRanges, winningRangesOf } from "../play/strategy.js";
import { closedSawtooth, functionOfPeaks } from "./closed/functions.js";
import { tryFar } from "./far/function.js";
import { type FunctionRequest, functionOrJob, prefersCells, readRequest, tryCells } from "./methods.js";
import { runJob } from "./sweep/job.js";
import { joinPeaks } from "./theorems/profile.js";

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
export function payoffFunction(position: Position, ...limits: OptionsOrIndex<Limits>): PiecewiseLinear {
  const request = readRequest(position, unlessMapped(limits));
  return (prefersCells(request) && tryCells(request, functionOfPeaks)) || withoutCells(request);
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
export function payoffFormula(position: Position, ...limits: OptionsOrIndex<Limits>): Sawtooth {
  const request = readRequest(position, unlessMapped(limits));
  const found = closedSawtooth(request.piles) ?? (prefersCells(request) && tryCells(request, joinPeaks));
  return found || Sawtooth.from(withoutCells(request));
}

function withoutCells(request: FunctionRequest): PiecewiseLinear {
  const found = functionOrJob(request);
  return found instanceof PiecewiseLinear ? found : (tryFar(found) ?? runJob(found));
}

/** The ranges of N in which the player to move wins, ties and loses on points. */
export function winningRanges(position: Position, ...limits: OptionsOrIndex<Limits>): WinningRanges {
  return winningRangesOf(payoffFunction(position, unlessMapped(limits)));
}
