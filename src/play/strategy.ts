import type { Fraction } from "../piecewise/fraction.js";
import { closedInterval, type Interval, intersection } from "../piecewise/interval.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";

/** A maximal range of N on which the set of best moves stays the same. */
export interface StrategyRange<Move> extends Interval {
  /** Every move that is best throughout the range. */
  readonly moves: readonly Move[];
}

/** A picture names at most so many of the moves that tie at a single N. */
export const MOST_NAMED_AT_A_POINT = 24;

export function isPoint({ from, to }: Interval): boolean {
  return Boolean(from && to && from.equals(to));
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

/** The part of a strategy from one N to another, both included. An end that is `null` is infinite. */
export function strategyWithin<Move>(
  ranges: readonly StrategyRange<Move>[],
  from: Fraction | null,
  to: Fraction | null,
): StrategyRange<Move>[] {
  return ranges.flatMap((range) => {
    const part = intersection(range, closedInterval(from, to));
    return part ? { ...part, moves: range.moves } : [];
  });
}

export function winningRangesOf(payoff: PiecewiseLinear): WinningRanges {
  return { wins: payoff.where(">", 0), ties: payoff.zeros(), loses: payoff.where("<", 0) };
}
