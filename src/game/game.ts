import type { Fraction } from "../piecewise/fraction.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Rational } from "../piecewise/rational.js";
import type { Convention } from "../play/bonus.js";
import type { LineOfPlay, Side } from "../play/line-of-play.js";
import type { StrategyRange } from "../play/strategy.js";
import type { Notation } from "../rulesets/entry.js";
import type { Outcome } from "../rulesets/outcome.js";
import type { Player, TextRuleset } from "../rulesets/ruleset.js";

/**
 * Scoring Nim or any ruleset, with one player to move, as the command line and the explorer see it.
 * Its positions come from `parse`, from `start` or from a move, so they have been checked.
 */
export interface Game<P = unknown, M extends { readonly to: P } = { readonly to: P }> {
  /** The rules, for questions other than the payoff. */
  readonly ruleset: TextRuleset<P>;
  readonly notation: Notation;
  /** Who is to move. Results are from that player's side. */
  readonly player: Player;
  /** That player, in words. They are named once the game has proved partizan. */
  readonly mover: string;
  readonly start?: P;
  parse(text: string): P;
  format(position: P): string;
  describe(move: M): string;

  /** The legal moves. There may be too many to list, so they come one at a time. */
  moves(position: P): Iterable<M>;
  /** What a move scores, whether its maker moves next too, and the game as the next to move sees it. */
  after(move: M): { points: Fraction; keepsTurn: boolean; next: Game<P, M> };
  /** The payoff where there is no move. */
  terminalPayoff(position: P): PiecewiseLinear;

  payoff(position: P): PiecewiseLinear;
  payoffAt(position: P, bonus: Rational): Fraction;
  optimalMoves(position: P, bonus: Rational): readonly M[];
  /** One best move, even where they are too many to list. */
  bestMove(position: P, bonus: Rational): M | undefined;
  strategy(position: P): readonly StrategyRange<M>[];
  bestLine(position: P, bonus: Rational): LineOfPlay<M> & { readonly movers: readonly Side[] };
  /** Who wins without scores. Scoring Nim has no such method, since its nim-sum shows that at a glance. */
  outcomes?(position: P): Record<Convention, Outcome | "draw">;
}
