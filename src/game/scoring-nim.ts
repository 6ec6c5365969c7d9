import { parsePosition } from "../heaps/parse.js";
import { formatPosition, type Position } from "../heaps/position.js";
import {
  bestLine,
  bestMove,
  type Move,
  optimalMoves,
  payoffAt,
  payoffFunction,
  type SweepOptions,
  strategy,
} from "../index.js";
import { integer } from "../piecewise/fraction.js";
import { sideAt } from "../play/line-of-play.js";
import { nim } from "../rulesets/games/nim.js";
import { replaced } from "../rulesets/heaps.js";
import { MINUS_N } from "../rulesets/rules.js";
import type { Game } from "./game.js";

/** Scoring Nim, by its closed forms and its sweep. */
export function scoringNim({ maxWork, maxMemory, onProgress }: SweepOptions = {}): Game<Position, Move> {
  const limits = { maxWork, maxMemory };
  const game: Game<Position, Move> = {
    ruleset: nim(),
    notation: "numbers",
    player: "left",
    mover: "the player to move",
    parse: parsePosition,
    format: formatPosition,
    describe: ({ pile, take, to }) =>
      `take ${take} from the pile of ${to[pile] + take}, leaving ${formatPosition(to)}`,

    *moves(position) {
      for (const [pile, stones] of position.entries()) {
        for (let take = stones; take > 0; take--)
          yield { pile, take, to: replaced(position, pile, stones - take) };
      }
    },
    after: ({ take }) => ({ points: integer(take), keepsTurn: false, next: game }),
    terminalPayoff: () => MINUS_N,

    payoff: (position) => payoffFunction(position, { ...limits, onProgress }),
    payoffAt: (position, bonus) => payoffAt(position, bonus, limits),
    optimalMoves: (position, bonus) => optimalMoves(position, bonus, limits),
    bestMove: (position, bonus) => bestMove(position, bonus, limits),
    strategy: (position) => strategy(position, { ...limits, onProgress }),
    bestLine(position, bonus) {
      const line = bestLine(position, bonus, limits);
      return { ...line, movers: line.moves.map((_, turn) => sideAt(turn)) };
    },
  };
  return game;
}
