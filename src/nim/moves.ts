// Questions about one bonus. Each costs one strip of the sweep, or none.
import { ScoringNimError } from "../errors.js";
import { nimSum, type Position, readPosition, showPosition, sortedPiles } from "../heaps/position.js";
import { readOptions } from "../options.js";
import { Fraction, floor, integer } from "../piecewise/fraction.js";
import type { Rational } from "../piecewise/rational.js";
import { readBonus, readExtendedBonus } from "../play/bonus.js";
import { type LineOfPlay, scoreLine } from "../play/line-of-play.js";
import { Budget, type Limits } from "./limits.js";
import type { Move } from "./move.js";
import { nimOptions } from "./options.js";
import { payoffFunction } from "./payoff.js";
import { cancelOnes } from "./reduce.js";
import { essentialPiles, Referee, reachOf } from "./referee.js";
import { countMoves, firstMove, listMoves, requireMoves } from "./runs.js";

/** The payoff at one bonus. It equals `payoffFunction(position).at(bonus)`, for a fraction of the work. */
export function payoffAt(position: Position, bonus: Rational, limits?: Limits): Fraction {
  const piles = essentialPiles(readPosition(position));
  const n = readBonus(bonus);
  const budget = new Budget(() => `The payoff of ${showPosition(position)}`, nimOptions(limits));
  const [x, y, z, ...more] = cancelOnes(piles, 0);
  const hasEqualPair = z !== undefined && more.length === 0 && (x === y || y === z);
  return hasEqualPair ? payoffFunction(piles).at(n) : new Referee(budget).payoff(piles, n);
}

/**
 * Every best move at one bonus: by pile, and within a pile the largest take first.
 * `Infinity` and `-Infinity` mean all large enough |N| of that sign, which is normal and misère Nim.
 *
 * @example
 * ```ts
 * optimalMoves([5, 4, 2], 3); // [{ pile: 0, take: 4, to: [1, 4, 2] }]
 * ```
 */
export function optimalMoves(position: Position, bonus: Rational, limits?: Limits): Move[] {
  const piles = readPosition(position);
  const n = readExtendedBonus(bonus);
  const budget = new Budget(() => `Finding the best moves of ${showPosition(piles)}`, nimOptions(limits));
  const runs = new Referee(budget).bestRuns(essentialPiles(piles), n);
  requireMoves(countMoves(piles, runs), piles, budget);
  return listMoves(piles, runs);
}

/**
 * One best move, however many tie, or `undefined` if there is no move. The bonus may be infinite, as in
 * {@link optimalMoves}.
 */
export function bestMove(position: Position, bonus: Rational, limits?: Limits): Move | undefined {
  const piles = readPosition(position);
  const n = readExtendedBonus(bonus);
  const options = readOptions(nimOptions(limits), ["maxWork", "maxMemory"], "The limits");
  const budget = new Budget(() => `Finding a best move of ${showPosition(piles)}`, options);
  const runs = new Referee(budget).bestRuns(essentialPiles(piles), n);
  return runs.length === 0 ? undefined : firstMove(piles, runs);
}

/** A whole game at a finite bonus, in which each move is the first of {@link optimalMoves}. */
export function bestLine(position: Position, bonus: Rational, limits?: Limits): LineOfPlay<Move> {
  let current: Position = readPosition(position);
  const n = readBonus(bonus);
  const budget = new Budget(() => `A line of play from ${showPosition(position)}`, nimOptions(limits));
  const referee = new Referee(budget);
  const moves: Move[] = [];
  while (current.some((pile) => pile > 0)) {
    requireMoves(moves.length + movesToCome(current, n), current, budget);
    const runs = referee.bestRuns(essentialPiles(current), n);
    moves.push(firstMove(current, runs));
    current = moves[moves.length - 1].to;
  }
  return scoreLine(moves, ({ take }) => integer(take), n);
}

/** An estimate, so that a line that is too long is refused before it is played out. */
function movesToCome(position: Position, n: Fraction): number {
  const piles = sortedPiles(position);
  const [z, y, x, ...more] = cancelOnes(piles, 0);
  // From (x, y, 1) the players step down two stones at a time, from |N| or from y.
  const isStaircase = z === 1 && x > y && more.length === 0;
  return piles.length + (isStaircase ? Math.min(y, Number(floor(n.abs()))) : 0);
}

/**
 * The Candy Nim value of a normal-play P-position: how many more stones the player to move, who must
 * lose, can collect than the winner. The right tail of the payoff function is this value less N.
 * @throws `NOT_P_POSITION` if the player to move wins normal Nim.
 */
export function candyNimValue(position: Position, limits?: Limits): number {
  const piles = readPosition(position);
  const sum = nimSum(piles);
  if (sum !== 0) {
    const message = `Candy Nim starts from a P-position, but the nim-sum of ${showPosition(piles)} is ${sum}, not 0.`;
    throw new ScoringNimError("NOT_P_POSITION", message);
  }
  const far = new Fraction(BigInt(reachOf(essentialPiles(piles))) + 1n);
  return Number(floor(payoffAt(piles, far, limits).add(far)));
}
