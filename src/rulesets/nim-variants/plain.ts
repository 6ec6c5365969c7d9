// With plain rules, a solver's questions go to the methods of Scoring Nim itself.

import type { Limits } from "../../base/limits.js";
import { bestLine, bestMove, moveCounter, payoffAt } from "../../nim/best-play/moves.js";
import { strategy } from "../../nim/best-play/strategy.js";
import type { Move } from "../../nim/move.js";
import { payoffFunction } from "../../nim/payoff.js";
import { integer } from "../../piecewise/fraction.js";
import type { Rational } from "../../piecewise/rational.js";
import { moverWinsNim, type Position } from "../../piles/position.js";
import type { ExtendedBonus } from "../../play/bonus.js";
import { sideAt } from "../../play/line-of-play.js";
import type { Methods, SolvedMove } from "../../solver/methods.js";

const NO_MEMO = { size: 0, clear(): void {} };

export const asSolvedMove = ({ pile, take, to }: Move): SolvedMove<Position> => ({
  points: integer(take),
  to,
  pile,
  take,
});

const asNumber = (bonus: ExtendedBonus): Rational =>
  typeof bonus === "string" ? { normal: Infinity, misere: -Infinity }[bonus] : bonus;

export function plainNim(limits: Limits): Methods<Position> {
  const countBest = moveCounter(limits);
  return {
    payoffs: {
      ...NO_MEMO,
      isPartizan: false,
      payoff: (piles) => payoffFunction(piles, limits),
      payoffAt: (piles, _, bonus) => payoffAt(piles, bonus, limits),
      optimalMoves: (piles, _, bonus) => countBest(piles, asNumber(bonus)).list().map(asSolvedMove),
      bestMove(piles, _, bonus) {
        const move = bestMove(piles, asNumber(bonus), limits);
        return move && asSolvedMove(move);
      },
      strategy: (piles) =>
        strategy(piles, limits).map((range) => ({ ...range, moves: range.moves.map(asSolvedMove) })),
      bestLine(piles, _, bonus) {
        const { moves, ...result } = bestLine(piles, asNumber(bonus), limits);
        return { moves: moves.map(asSolvedMove), movers: moves.map((_, turn) => sideAt(turn)), ...result };
      },
    },
    outcomes: { ...NO_MEMO, of: (piles, convention) => (moverWinsNim(piles)[convention] ? "N" : "P") },
  };
}
