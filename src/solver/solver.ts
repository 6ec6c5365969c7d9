import { type Limits, limitsIn } from "../base/limits.js";
import { guardedMeter } from "../base/memory-guard.js";
import { type OptionsOrIndex, oneOf, readOptions, refuseOptions, unlessMapped } from "../base/options.js";
import type { Fraction } from "../piecewise/fraction.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Rational } from "../piecewise/rational.js";
import { CONVENTIONS, type Convention, readBonus, readExtendedBonus } from "../play/bonus.js";
import { type StrategyRange, type WinningRanges, winningRangesOf } from "../play/strategy.js";
import type { Methods, Outcome, SolvedLine, SolvedMove } from "./methods.js";
import { Outcomes } from "./outcome.js";
import { Payoffs } from "./payoffs/payoffs.js";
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
  /** One of the best moves, however many there are, or `undefined` if there is no move. */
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

/** A solver's questions about normalized positions, and the parts that answer them. */
export interface WiredSolver<P> extends Methods<P> {
  readonly rules: Rules<P>;
  readonly ask: Omit<Solver<P>, "cacheSize" | "clear">;
}

export function wireSolver<P>(ruleset: Ruleset<P>, limits: Limits): WiredSolver<P> {
  const rules = new Rules(ruleset);
  const meter = guardedMeter(limits);
  const { payoffs, outcomes } = rules.facts.methods?.(limitsIn(limits)) ?? {
    payoffs: new Payoffs(rules, meter),
    outcomes: new Outcomes(rules, meter),
  };
  const ask: WiredSolver<P>["ask"] = {
    payoff: (position, player) => payoffs.payoff(position, rules.firstPlayer(player)),
    payoffAt: (position, bonus, player) =>
      payoffs.payoffAt(position, rules.firstPlayer(player), readBonus(bonus)),
    winningRanges: (position, player) => winningRangesOf(ask.payoff(position, player)),
    optimalMoves: (position, bonus, player) =>
      payoffs.optimalMoves(position, rules.firstPlayer(player), readExtendedBonus(bonus)),
    bestMove: (position, bonus, player) =>
      payoffs.bestMove(position, rules.firstPlayer(player), readExtendedBonus(bonus)),
    strategy: (position, player) => payoffs.strategy(position, rules.firstPlayer(player)),
    bestLine: (position, bonus, player) =>
      payoffs.bestLine(position, rules.firstPlayer(player), readExtendedBonus(bonus)),
    outcome(position, convention) {
      const outcome = outcomes.of(position, oneOf("The convention", convention ?? "normal", CONVENTIONS));
      if (outcome) return outcome;
      const fault = `Best play from ${rules.name(position)} can end in a draw, which no outcome class names.`;
      throw invalidRuleset(`${fault} Use loopyOutcome from scoring-nim/values.`);
    },
  };
  return { rules, payoffs, outcomes, ask };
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
export function createSolver<P>(ruleset: Ruleset<P>, ...options: OptionsOrIndex<Limits>): Solver<P> {
  const { rules, payoffs, outcomes, ask } = wireSolver(ruleset, readOptions(unlessMapped(options)));
  const checked = <Name extends keyof typeof ask>(name: Name): Solver<P>[Name] => {
    const method = ask[name] as (position: P, ...others: unknown[]) => unknown;
    return ((position: P, ...others: unknown[]) => {
      refuseOptions(`The solver's ${name}`, others.slice(method.length - 1));
      return method(rules.normalize(position), ...others);
    }) as Solver<P>[Name];
  };

  return {
    payoff: checked("payoff"),
    payoffAt: checked("payoffAt"),
    winningRanges: checked("winningRanges"),
    optimalMoves: checked("optimalMoves"),
    bestMove: checked("bestMove"),
    strategy: checked("strategy"),
    bestLine: checked("bestLine"),
    outcome: checked("outcome"),

    get cacheSize() {
      return payoffs.size + outcomes.size;
    },

    clear() {
      payoffs.clear();
      outcomes.clear();
    },
  };
}
