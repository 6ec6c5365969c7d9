import type { Fraction } from "../piecewise/fraction.js";
import { type Interval, partition } from "../piecewise/interval.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";

/** A maximal range of N on which the set of best moves stays the same. */
export interface StrategyRange<Move> extends Interval {
  /** Every move that is best throughout the range. */
  readonly moves: readonly Move[];
}

/** Where the player to move comes out ahead, level and behind, under best play. */
export interface WinningRanges {
  /** The N with a positive payoff. */
  readonly wins: readonly Interval[];
  /** The N with payoff 0. */
  readonly ties: readonly Interval[];
  /** The N with a negative payoff. */
  readonly loses: readonly Interval[];
}

/** The strategy of a player who chooses among moves, each with the payoff that it leads to: their envelope. */
export function strategyAmong<Move>(
  choices: readonly { readonly move: Move; readonly payoff: PiecewiseLinear }[],
): StrategyRange<Move>[] {
  if (choices.length === 0)
    return [{ from: null, to: null, includesFrom: false, includesTo: false, moves: [] }];
  return PiecewiseLinear.envelope(choices.map(({ payoff }) => payoff)).map(({ indices, ...range }) => ({
    ...range,
    moves: indices.map((i) => choices[i].move),
  }));
}

/**
 * The same partition, for a game with too many moves to list, whose best moves change only at the ascending `cuts`.
 * `Choice` is any cheap stand-in for a set of moves.
 */
export function strategyOf<Choice, Move>(
  cuts: Iterable<Fraction>,
  bestAt: (n: Fraction) => Choice,
  same: (a: Choice, b: Choice) => boolean,
  movesOf: (choice: Choice) => Move[],
): StrategyRange<Move>[] {
  return partition(cuts, bestAt, same).map(({ interval, label }) => ({ ...interval, moves: movesOf(label) }));
}

export function winningRangesOf(payoff: PiecewiseLinear): WinningRanges {
  return { wins: payoff.where(">", 0), ties: payoff.zeros(), loses: payoff.where("<", 0) };
}
