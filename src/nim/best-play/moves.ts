// Questions about one bonus. Each costs a closed form, a search, one strip of the sweep, or one band.

import { ScoringNimError } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { Meter } from "../../base/meter.js";
import { type OptionsOrIndex, readOptions, unlessMapped } from "../../base/options.js";
import { Fraction, floor, integer, ZERO } from "../../piecewise/fraction.js";
import type { Rational } from "../../piecewise/rational.js";
import { nimSum, type Position, readPosition, showPosition, sortedPiles } from "../../piles/position.js";
import { type ExtendedBonus, readBonus, readExtendedBonus } from "../../play/bonus.js";
import { type LineOfPlay, otherSide, scoreGame, sideAt } from "../../play/line-of-play.js";
import { cancelOnes, essentialPiles, payoffPiles } from "../closed/reduce.js";
import type { Move } from "../move.js";
import { OneBonus } from "../one-bonus.js";
import { countMoves, firstMove, listMoves, requireMoves } from "../runs.js";
import { type Asked, sayingWhatFits } from "../search/would-fit.js";
import { playOut } from "./line.js";

/** More than the stones of any position: an array has fewer than 2^32 piles. */
const FAR: Fraction = new Fraction(2n ** 85n);

/** A finite bonus with the same best moves. */
function finite(bonus: ExtendedBonus): Fraction {
  if (typeof bonus !== "string") return bonus;
  return bonus === "normal" ? FAR : FAR.neg();
}

/**
 * The payoff at one bonus. It equals `payoffFunction(position).at(bonus)`, for a fraction of the work, and it
 * reaches piles that are far too large for a whole function. At a small |N| it takes any number of them.
 *
 * @example
 * ```ts
 * payoffAt([10 ** 15, 7 * 10 ** 14, 3 * 10 ** 14], 50); // 599999999999998
 * ```
 */
export function payoffAt(position: Position, bonus: Rational, limits?: Limits): Fraction {
  const piles = payoffPiles(readPosition(position));
  const n = readBonus(bonus);
  const meter = new Meter(readOptions(limits), () => `The payoff of ${showPosition(position)}`);
  return sayingWhatFits({ wanted: "payoff", piles, bonus: n }, meter, () =>
    new OneBonus(meter).payoff(piles, n),
  );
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
  return moveCounter(limits)(position, bonus).list();
}

/** Best moves that are found and counted. To list them may still pass a limit. */
interface CountedMoves {
  readonly count: number;
  list(): Move[];
}

/** Finds the best moves of many positions. At one bonus, those that lie under an earlier one share its work. */
export function moveCounter(
  limits: Limits | undefined,
): (position: Position, bonus: Rational) => CountedMoves {
  let piles: Position = [];
  const meter = new Meter(readOptions(limits), () => `Finding the best moves of ${showPosition(piles)}`);
  const play = new OneBonus(meter);
  return (position, bonus) => {
    piles = readPosition(position);
    const asked: Asked = {
      wanted: "moves",
      piles: essentialPiles(piles),
      bonus: finite(readExtendedBonus(bonus)),
    };
    const runs = sayingWhatFits(asked, meter, () => play.bestRuns(asked.piles, asked.bonus));
    const start = piles;
    const count = countMoves(start, runs);
    const list = (): Move[] => {
      requireMoves(count, start, meter);
      return listMoves(start, runs);
    };
    return { count, list };
  };
}

/**
 * One of the best moves, however many there are, or `undefined` if there is no move.
 * It answers wherever {@link payoffAt} does, and the bonus may be infinite.
 *
 * @example
 * ```ts
 * bestMove([10 ** 6, 10 ** 6 - 1], 0); // { pile: 0, take: 1000000, to: [0, 999999] }
 * ```
 */
export function bestMove(position: Position, bonus: Rational, limits?: Limits): Move | undefined {
  const piles = readPosition(position);
  const n = finite(readExtendedBonus(bonus));
  const meter = new Meter(readOptions(limits), () => `Finding a best move of ${showPosition(piles)}`);
  // A move that is best without a pair of ones is best with it, so a one is kept only if there is nothing else.
  const sorted = sortedPiles(piles);
  const asked: Asked = { wanted: "move", piles: cancelOnes(sorted, sorted.at(-1) === 1 ? 1 : 0), bonus: n };
  const runs = sayingWhatFits(asked, meter, () => new OneBonus(meter).runsWithoutPairs(asked.piles, n));
  return runs.length === 0 ? undefined : firstMove(piles, runs);
}

/**
 * A whole game in which each move is the first of {@link optimalMoves}. At `Infinity` it is a game of Candy Nim,
 * and at `-Infinity` one of its misère form. The scores then count stones alone.
 */
export function bestLine(position: Position, bonus: Rational, limits?: Limits): LineOfPlay<Move> {
  const piles = readPosition(position);
  const n = readExtendedBonus(bonus);
  const meter = new Meter(readOptions(limits), () => `A line of play from ${showPosition(piles)}`);
  const moves = playOut(piles, finite(n), meter);
  const points = moves.map(({ take }) => integer(take));
  const movers = moves.map((_, turn) => sideAt(turn));
  return {
    moves,
    ...scoreGame(points, movers, otherSide(sideAt(moves.length)), typeof n === "string" ? ZERO : n),
  };
}

/**
 * The Candy Nim value of a normal-play P-position: how many more stones the player to move, who must
 * lose, can collect than the winner. The right tail of the payoff function is this value less N.
 * @throws `NOT_P_POSITION` if the player to move wins normal Nim.
 */
export function candyNimValue(position: Position, ...limits: OptionsOrIndex<Limits>): number {
  const piles = readPosition(position);
  const sum = nimSum(piles);
  if (sum !== 0) {
    const message = `Candy Nim starts from a P-position, but the nim-sum of ${showPosition(piles)} is ${sum}, not 0.`;
    throw new ScoringNimError("NOT_P_POSITION", message);
  }
  // The value is even, and beside a rest that can be computed it is below 2^54, so a number holds it exactly.
  return Number(floor(payoffAt(piles, FAR, unlessMapped(limits)).add(FAR)));
}
