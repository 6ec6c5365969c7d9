import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Player } from "./ruleset.js";

/** Checked points: a safe integer, or else a fraction in lowest terms. Equal points are `===`. */
export type Points = number | string;

/** The arithmetic of the recurrence: a position is worth the `best` `gain` of its moves. */
export interface Algebra<Value> {
  /** What a payoff function comes to, such as that of a player who has no move. */
  of(payoff: PiecewiseLinear): Value;
  /** `points + bonuses * N - next`, or with `+ next` if the mover moves again. */
  gain(next: Value, points: Points, again: boolean, bonuses?: Points): Value;
  best(a: Value, b: Value): Value;
  /** Told of each value that is to be remembered. */
  keep?(value: Value): void;
}

/** What the positions of one game are worth in some algebra, to the player to move. It remembers them. */
export interface Valuation<P, Value> {
  readonly algebra: Algebra<Value>;
  /** Whether the players are known to differ somewhere. Until then, none need be named. */
  readonly isPartizan: boolean;
  /** How many values are remembered. */
  readonly size: number;
  clear(): void;
  knows(position: P, player: Player | undefined): boolean;
  solve(position: P, player: Player | undefined): Value;
}
