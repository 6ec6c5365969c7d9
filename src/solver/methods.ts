// What a solver asks, of normalized positions and checked arguments, and the form of the answers.
import type { Fraction } from "../piecewise/fraction.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Convention, ExtendedBonus } from "../play/bonus.js";
import type { LineOfPlay, Side } from "../play/line-of-play.js";
import type { StrategyRange } from "../play/strategy.js";
import type { Player } from "./ruleset.js";

/** Who wins without scores: the next player, the previous one, or Left or Right whoever starts. */
export type Outcome = "N" | "P" | "L" | "R";

/** A move as a solver returns it. */
export interface SolvedMove<P> {
  /** What the mover scores. */
  readonly points: Fraction;
  /** Present if the mover also scores a multiple of N: how many times. */
  readonly bonuses?: Fraction;
  /** The position that is left. */
  readonly to: P;
  /** Present if the move earns another. */
  readonly again?: boolean;
  /** In `nim` and its variants, the index of the pile. */
  readonly pile?: number;
  /** In `nim` and its variants, how many stones are taken. */
  readonly take?: number;
}

/** A whole game of a ruleset, in which a player may move several times running. */
export interface SolvedLine<P> extends LineOfPlay<SolvedMove<P>> {
  /** Who made each move. */
  readonly movers: readonly Side[];
}

/** Who is to move. Nobody need be named in an impartial game. */
export type Mover = Player | undefined;

export interface PayoffMethods<P> {
  /** Whether the players are known to differ somewhere. */
  readonly isPartizan: boolean;
  /** How many results are remembered. */
  readonly size: number;
  clear(): void;
  payoff(position: P, mover: Mover): PiecewiseLinear;
  payoffAt(position: P, mover: Mover, bonus: Fraction): Fraction;
  optimalMoves(position: P, mover: Mover, bonus: ExtendedBonus): SolvedMove<P>[];
  bestMove(position: P, mover: Mover, bonus: ExtendedBonus): SolvedMove<P> | undefined;
  strategy(position: P, mover: Mover): StrategyRange<SolvedMove<P>>[];
  bestLine(position: P, mover: Mover, bonus: ExtendedBonus): SolvedLine<P>;
}

export interface OutcomeMethods<P> extends Pick<PayoffMethods<P>, "size" | "clear"> {
  /** The outcome class, or undefined if best play by either starter is a draw. */
  of(position: P, convention: Convention): Outcome | undefined;
}

export interface Methods<P> {
  readonly payoffs: PayoffMethods<P>;
  readonly outcomes: OutcomeMethods<P>;
}
