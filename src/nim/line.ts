// Plays a game out, unless it is too long to hold: "Lines of play" in docs/huge-piles.md.
import { type Position, sortedPiles } from "../heaps/position.js";
import { type Fraction, floor } from "../piecewise/fraction.js";
import { Adviser } from "./adviser.js";
import type { Budget } from "./limits.js";
import type { Move } from "./move.js";
import { cancelOnes } from "./reduce.js";
import { essentialPiles } from "./referee.js";
import { firstMove, requireMoves } from "./runs.js";

/** How many times the second largest pile falls between two forecasts of a line's length. */
const STAIRS_PER_FORECAST = 64;

/** The moves of a whole game, each of them the first of the best. */
export function playOut(start: Position, bonus: Fraction, budget: Budget): Move[] {
  const adviser = new Adviser(budget);
  const forecast = forecaster(adviser, budget);
  const moves: Move[] = [];
  for (let current = start; current.some((pile) => pile > 0); current = moves[moves.length - 1].to) {
    const piles = essentialPiles(current);
    requireMoves(moves.length + Math.max(movesToCome(current, bonus), forecast(piles)), current, budget);
    moves.push(firstMove(current, adviser.leadingRuns(piles, bonus)));
  }
  return moves;
}

/** An estimate from the position alone, so that a line that is too long is refused before it is played out. */
function movesToCome(position: Position, bonus: Fraction): number {
  const piles = sortedPiles(position);
  const [z, y, x, ...more] = cancelOnes(piles, 0);
  // From (x, y, 1) the players step down two stones at a time, from |N| or from y.
  const isStaircase = z === 1 && x > y && more.length === 0;
  return piles.length + (isStaircase ? Math.min(y, Number(floor(bonus.abs()))) : 0);
}

/**
 * Beside other rests the stairs have no formula. The function that this returns is shown each position of a line.
 * Now and then it gives the moves to come at the latest pace, and refuses them if they are too much work.
 */
function forecaster(adviser: Adviser, budget: Budget): (piles: Position) => number {
  let mark = { level: Infinity, work: 0 };
  let [level, stairs] = [Infinity, 0];
  return (piles) => {
    const second = piles.at(-2) ?? 0;
    if (second === level) return 0;
    level = second;
    if (++stairs % STAIRS_PER_FORECAST !== 0) return 0;
    const flightsToCome = level / (mark.level - level);
    budget.requireWork(flightsToCome * (adviser.workSpent - mark.work), "steps for its moves");
    mark = { level, work: adviser.workSpent };
    return flightsToCome * STAIRS_PER_FORECAST;
  };
}
