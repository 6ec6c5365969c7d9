import { ScoringNimError } from "../base/errors.js";
import type { Operand } from "../piecewise/piecewise-linear.js";
import type { Rational } from "../piecewise/rational.js";

/** The players of a partizan game. */
export type Player = "left" | "right";

export const PLAYERS: readonly Player[] = ["left", "right"];
export const PLAYER_NAMES: Readonly<Record<Player, string>> = { left: "Left", right: "Right" };

/** A move as a ruleset gives it. */
export interface RulesetMove<P> {
  /** What the mover scores. */
  readonly points: Rational;
  /** How many times the mover also scores N, so that the move is worth `points + bonuses * N`. Default: 0. */
  readonly bonuses?: Rational;
  /** The position that is left. */
  readonly to: P;
  /** Whether the mover moves once more. A mover who then has no move passes the turn. */
  readonly again?: boolean;
}

/** A score of `points + bonuses * N`. What is left out is 0. */
export interface Reward {
  /** The part that does not depend on N. */
  readonly points?: Rational;
  /** The multiple of N. */
  readonly bonuses?: Rational;
}

/** What identifies a position. */
export type Key = string | number | bigint;

/**
 * The rules of a game with positions of type P. A player who has no move on their turn ends the game, and
 * unless there is a `terminalPayoff`, the opponent scores N.
 */
export interface Ruleset<P> {
  /** Says that the rules depend on the player. Without it, that is found out from the moves themselves. */
  readonly partizan?: boolean;
  /** Says that a position is an array of heaps whose order never matters, so that only one order is solved. */
  readonly unordered?: boolean;
  /** The moves of `player`. It must not change `position`. */
  moves(position: P, player: Player): Iterable<RulesetMove<P>>;
  /**
   * Positions with equal keys must be the same game, and a key that is seen to merge others is refused. Default:
   * positions are compared by content, which may be primitives, arrays, plain objects, Maps, Sets and Fractions.
   */
  key?(position: P): Key;
  /** The payoff of `player`, who has no move: a number or a function of N. Default: -N. */
  terminalPayoff?(position: P, player: Player): Operand;
  /**
   * Splits a position into parts that are played independently. Canonical forms and nim-values add over
   * the parts. Payoffs do not, and never use this.
   */
  components?(position: P): Iterable<P>;
  /** Checks a position that a caller gives, and returns it in the form that `moves` expects. */
  normalize?(position: P): P;
  /** Reads a position from text. */
  parse?(text: string): P;
  /** Writes a position as text. */
  format?(position: P): string;
}

/** A ruleset whose positions can be read and written as text, as all in the catalogue can. */
export interface TextRuleset<P> extends Ruleset<P> {
  /** Positions with equal keys are the same game. */
  key(position: P): Key;
  /** Reads a position from text. */
  parse(text: string): P;
  /** Writes a position as text that `parse` reads. */
  format(position: P): string;
}

/** A ruleset whose parameters fix the board, and with it the position from which play begins. */
export interface StartingRuleset<P> extends TextRuleset<P> {
  /** The position from which play begins. */
  readonly start: P;
}

export function invalidRuleset(message: string, cause?: unknown): ScoringNimError {
  return new ScoringNimError("INVALID_RULESET", message, { cause });
}

export function opponent(player: Player): Player {
  return player === "left" ? "right" : "left";
}
