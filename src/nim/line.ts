// Plays a game out, unless it is too long to hold: "Lines of play" in docs/huge-piles.md.
import { type Position, sortedPiles } from "../heaps/position.js";
import type { Fraction } from "../piecewise/fraction.js";
import { Adviser } from "./adviser.js";
import type { Budget } from "./limits.js";
import type { Move } from "./move.js";
import { essentialPiles } from "./referee.js";
import { firstMove, requireMoves } from "./runs.js";

/** A stair is a fall of the second largest pile. The pace of a line is measured over each flight of this many. */
const STAIRS_PER_FLIGHT = 64;

/** The moves of a whole game, each of them the first of the best. */
export function playOut(start: Position, bonus: Fraction, budget: Budget): Move[] {
  const adviser = new Adviser(budget);
  const moves: Move[] = [];
  let landing = { level: Infinity, length: 0, reading: 0 };
  let [previous, stairs] = [Infinity, 0];
  for (let current = start; current.some((pile) => pile > 0); current = moves[moves.length - 1].to) {
    const piles = sortedPiles(current);
    // Each pile needs a move. So taking a one leaves this bound as it is, and does not disturb the pace.
    const length = moves.length + piles.length;
    requireMoves(length, current, budget);

    const level = piles.at(-2) ?? 0;
    if (level < previous && ++stairs % STAIRS_PER_FLIGHT === 0) {
      const flightsToCome = level / (landing.level - level);
      requireMoves(length + flightsToCome * (length - landing.length), current, budget);
      // Levels are run again in bursts, so only the reading is forecast.
      const { replaying, reading } = adviser.spent;
      budget.requireWork(replaying + flightsToCome * (reading - landing.reading), "steps to find its moves");
      landing = { level, length, reading };
    }
    previous = level;
    moves.push(firstMove(current, adviser.leadingRuns(essentialPiles(piles), bonus)));
  }
  return moves;
}
