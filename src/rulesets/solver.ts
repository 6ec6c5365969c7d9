import { oneOf } from "../options.js";
import { type Fraction, integer, sortedSet } from "../piecewise/fraction.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Rational, rational } from "../piecewise/rational.js";
import {
  CONVENTIONS,
  type Convention,
  type ExtendedBonus,
  readBonus,
  readExtendedBonus,
} from "../play/bonus.js";
import { type LineOfPlay, scoreLine } from "../play/line-of-play.js";
import { type StrategyRange, strategyOf } from "../play/strategy.js";
import { FunctionPool } from "./function-pool.js";
import {
  checkRuleset,
  firstPlayer,
  movesOf,
  normalized,
  opponent,
  type Player,
  pointsOf,
  type Ruleset,
} from "./ruleset.js";
import { type Recurrence, Search, type SolverLimits } from "./search.js";

/** Who wins without scores: the next player, the previous one, or Left or Right whoever starts. */
export type Outcome = "N" | "P" | "L" | "R";

/** A move as a solver returns it. */
export interface SolvedMove<P> {
  /** What the mover scores. */
  readonly points: Fraction;
  /** The position that is left. */
  readonly to: P;
}

/**
 * Answers questions about one ruleset, and remembers the positions that it has solved.
 * `player` is the one who moves first, and results are from that player's side. Only a partizan game needs it.
 */
export interface Solver<P> {
  /** The payoff as a function of N. */
  payoff(position: P, player?: Player): PiecewiseLinear;
  /** Every best move at one bonus, which may be ±Infinity, in the ruleset's order. */
  optimalMoves(position: P, bonus: Rational, player?: Player): SolvedMove<P>[];
  /** The partition of the N axis by set of best moves. */
  strategy(position: P, player?: Player): StrategyRange<SolvedMove<P>>[];
  /** A whole game at a finite bonus, in which each move is the first of `optimalMoves`. */
  bestLine(position: P, bonus: Rational, player?: Player): LineOfPlay<SolvedMove<P>>;
  /** The outcome class, by default under normal play. Points play no part in it. */
  outcome(position: P, convention?: Convention): Outcome;
  /** How many results are remembered. */
  readonly cacheSize: number;
  /** Forgets them all. */
  clear(): void;
}

/** A move, and the mover's payoff if it is chosen. */
interface Choice<P> {
  readonly move: SolvedMove<P>;
  readonly gain: PiecewiseLinear;
}

/** Whether the player to move wins. It is searched apart from the payoff, so each can check the other. */
function winning(convention: Convention): Recurrence<boolean> {
  return { terminal: convention === "misere", gain: (next) => !next, best: (a, b) => a || b };
}

function highestAt<P>(choices: readonly Choice<P>[], bonus: ExtendedBonus): SolvedMove<P>[] {
  const compare = (f: PiecewiseLinear, g: PiecewiseLinear): number => {
    if (typeof bonus !== "string") return f.at(bonus).compare(g.at(bonus));
    const { breakpoints } = f.sub(g).abs();
    const [edge, outward] = bonus === "normal" ? [breakpoints.at(-1), 1n] : [breakpoints.at(0), -1n];
    const far = (edge?.x ?? integer(0)).add(outward);
    return f.at(far).compare(g.at(far));
  };
  let highest: Choice<P>[] = [];
  for (const choice of choices) {
    const order = highest.length === 0 ? 0 : compare(choice.gain, highest[0].gain);
    if (order > 0) highest = [];
    if (order >= 0) highest.push(choice);
  }
  return highest.map(({ move }) => move);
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
export function createSolver<P>(ruleset: Ruleset<P>, limits?: SolverLimits): Solver<P> {
  checkRuleset(ruleset);
  const pool = new FunctionPool();
  const payoffs = new Search(ruleset, pool, limits);
  const wins = {
    normal: new Search(ruleset, winning("normal"), limits),
    misere: new Search(ruleset, winning("misere"), limits),
  };

  const first = (player: Player | undefined): Player => firstPlayer(ruleset, player);

  const choicesAt = (position: P, player: Player): Choice<P>[] => {
    payoffs.solve(position, player); // under one budget, and finding any cycle through the position itself
    return Array.from(movesOf(ruleset, position, player), (move) => {
      const points = pointsOf(ruleset, position, move);
      const gain = pool.gain(payoffs.solve(move.to, opponent(player)), points).payoff;
      return { move: { points: rational(points), to: move.to }, gain };
    });
  };

  return {
    payoff: (position, player) => payoffs.solve(normalized(ruleset, position), first(player)).payoff,

    optimalMoves(position, bonus, player) {
      const n = readExtendedBonus(bonus);
      return highestAt(choicesAt(normalized(ruleset, position), first(player)), n);
    },

    strategy(position, player) {
      const [start, mover] = [normalized(ruleset, position), first(player)];
      const choices = choicesAt(start, mover);
      // Where the payoff and every gain are straight, a gain that touches the payoff follows it.
      const functions = [payoffs.solve(start, mover).payoff, ...choices.map(({ gain }) => gain)];
      const cuts = sortedSet(functions.flatMap(({ breakpoints }) => breakpoints.map(({ x }) => x)));
      const same = (a: SolvedMove<P>[], b: SolvedMove<P>[]): boolean =>
        a.length === b.length && a.every((move, i) => move === b[i]);
      return strategyOf(
        cuts,
        (n) => highestAt(choices, n),
        same,
        (moves) => moves,
      );
    },

    bestLine(position, bonus, player) {
      const n = readBonus(bonus);
      const moves: SolvedMove<P>[] = [];
      for (let at = normalized(ruleset, position), mover = first(player); ; mover = opponent(mover)) {
        const [move] = highestAt(choicesAt(at, mover), n);
        if (!move) return scoreLine(moves, ({ points }) => points, n);
        moves.push(move);
        at = move.to;
      }
    },

    outcome(position, convention = "normal") {
      const search = wins[oneOf("The convention", convention, CONVENTIONS)];
      const start = normalized(ruleset, position);
      const [left, right] = [search.solve(start, "left"), search.solve(start, "right")];
      if (left === right) return left ? "N" : "P";
      return left ? "L" : "R";
    },

    get cacheSize() {
      return payoffs.size + wins.normal.size + wins.misere.size;
    },

    clear() {
      for (const cache of [pool, payoffs, wins.normal, wins.misere]) cache.clear();
    },
  };
}
