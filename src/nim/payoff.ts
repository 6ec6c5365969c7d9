import type { Position } from "../heaps/position.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type WinningRanges, winningRangesOf } from "../play/strategy.js";
import { joinWords, prepare, runJob } from "./job.js";
import type { SweepOptions } from "./limits.js";

/**
 * The payoff f_N(p) of Scoring Nim as a function of the bonus N: the mover's score less the opponent's,
 * under best play.
 *
 * @example
 * ```ts
 * payoffFunction([5, 4, 2]).at("1/2"); // 5/2
 * ```
 * @throws `INVALID_POSITION`, or a {@link LimitError} before any work is done.
 */
export function payoffFunction(position: Position, options?: SweepOptions): PiecewiseLinear {
  const job = prepare(position, options);
  if (job instanceof PiecewiseLinear) return job;
  runJob(job, options?.onProgress);
  return joinWords(job.plan.words, job.shift);
}

/** The ranges of N in which the player to move wins, ties and loses on points. */
export function winningRanges(position: Position, options?: SweepOptions): WinningRanges {
  return winningRangesOf(payoffFunction(position, options));
}
