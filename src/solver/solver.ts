import type { Limits } from "../base/limits.js";
import { Meter } from "../base/meter.js";
import { oneOf } from "../base/options.js";
import type { Fraction } from "../piecewise/fraction.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Rational } from "../piecewise/rational.js";
import { CONVENTIONS, type Convention, readBonus, readExtendedBonus } from "../play/bonus.js";
import { type StrategyRange, type WinningRanges, winningRangesOf } from "../play/strategy.js";
import { type Outcome, Outcomes } from "./outcome.js";
import { Payoffs, type SolvedLine, type SolvedMove } from "./payoffs/payoffs.js";
import { Rules } from "./rules.js";
import { invalidRuleset, type Player, type Ruleset } from "./ruleset.js";

/**
 * Answers questions about one ruleset, and remembers the positions that it has solved.
 * `player` is the one who moves first, and results are from that player's side. Only a partizan game needs it.
 */
export interface Solver<P> {
  /** The payoff as a function of N. */
  payoff(position: P, player?: Player): PiecewiseLinear;
  /** The payoff at one bonus. Like the other questions at one bonus, it builds no function. */
  payoffAt(position: P, bonus: Rational, player?: Player): Fraction;
  /** The ranges of N in which the first player wins, ties and loses on points. */
  winningRanges(position: P, player?: Player): WinningRanges;
  /** Every best move at one bonus, which may be ±Infinity, in the ruleset's order. */
  optimalMoves(position: P, bonus: Rational, player?: Player): SolvedMove<P>[];
  /** The first of `optimalMoves`, or `undefined` if there is no move. */
  bestMove(position: P, bonus: Rational, player?: Player): SolvedMove<P> | undefined;
  /** The partition of the N axis by set of best moves. */
  strategy(position: P, player?: Player): StrategyRange<SolvedMove<P>>[];
  /** A whole game in which each move is the first of `optimalMoves`. At ±Infinity, the scores leave N out. */
  bestLine(position: P, bonus: Rational, player?: Player): SolvedLine<P>;
  /**
   * The outcome class, by default under normal play. Points play no part in it. A player who has no move
   * wins if their `terminalPayoff` is positive for all large N, or in misère play for all large -N. If moves
   * score `bonuses`, those are added to it, so the player who gains more from N wins.
   * @throws `INVALID_RULESET` if best play ends in a draw.
   */
  outcome(position: P, convention?: Convention): Outcome;
  /** How many results are remembered. */
  readonly cacheSize: number;
  /** Forgets them all. */
  clear(): void;
}

/**
 * A solver for any finite game.
 *
 * @example
 * ```ts
 * createSolver(octal(".77")).outcome([9], "misere"); // "P"
 * ```
 * @throws Its methods throw a {@link CycleError}, a `LimitError`, `INVALID_RULESET` or `INVALID_POSITION`.
 * The solver gives right answers after any of them.
 */
export function createSolver<P>(ruleset: Ruleset<P>, options?: Limits): Solver<P> {
  const rules = new Rules(ruleset);
  const meter = new Meter(options);
  const payoffs = new Payoffs(rules, meter);
  const outcomes = new Outcomes(rules, meter);
  const turn = (position: P, player: Player | undefined): [P, Player | undefined] => [
    rules.normalize(position),
    rules.firstPlayer(player),
  ];

  return {
    payoff: (position, player) => payoffs.payoff(...turn(position, player)),
    payoffAt: (position, bonus, player) => payoffs.payoffAt(...turn(position, player), readBonus(bonus)),
    winningRanges: (position, player) => winningRangesOf(payoffs.payoff(...turn(position, player))),
    optimalMoves: (position, bonus, player) =>
      payoffs.optimalMoves(...turn(position, player), readExtendedBonus(bonus)),
    bestMove: (position, bonus, player) =>
      payoffs.optimalMoves(...turn(position, player), readExtendedBonus(bonus)).at(0),
    strategy: (position, player) => payoffs.strategy(...turn(position, player)),
    bestLine: (position, bonus, player) =>
      payoffs.bestLine(...turn(position, player), readExtendedBonus(bonus)),

    outcome(position, convention = "normal") {
      const start = rules.normalize(position);
      const outcome = outcomes.of(start, oneOf("The convention", convention, CONVENTIONS));
      if (outcome) return outcome;
      const fault = `Best play from ${rules.name(start)} can end in a draw, which no outcome class names.`;
      throw invalidRuleset(`${fault} Use loopyOutcome from scoring-nim/values.`);
    },

    get cacheSize() {
      return payoffs.size + outcomes.size;
    },

    clear() {
      payoffs.clear();
      outcomes.clear();
    },
  };
}
