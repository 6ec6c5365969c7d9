// Plays a game out, unless it is too long to hold: "Lines of play" in docs/proofs/huge-piles.md.

import type { Meter } from "../../base/meter.js";
import type { Fraction } from "../../piecewise/fraction.js";
import { type Position, sortedPiles } from "../../piles/position.js";
import { essentialPiles } from "../closed/reduce.js";
import type { Move } from "../move.js";
import { OneBonus } from "../one-bonus.js";
import { firstMove, requireMoves } from "../runs.js";
import { type Asked, sayingWhatFits } from "../search/would-fit.js";

/** Every 64 times that the second largest pile shrinks, the game's length is extrapolated. */
const FORECAST_INTERVAL = 64;

/** The moves of a whole game, each of them the first of the best. */
export function playOut(start: Position, bonus: Fraction, meter: Meter): Move[] {
  const play = new OneBonus(meter);
  const moves: Move[] = [];
  const asked: Asked = { wanted: "line", piles: essentialPiles(start), bonus };
  let measured = { level: Infinity, large: 0, length: 0, reading: 0 };
  let previous = Infinity;
  let shrinks = 0;
  for (let current = start; current.some((pile) => pile > 0); current = moves[moves.length - 1].to) {
    const piles = sortedPiles(current);
    // Each pile needs a move. So taking a one leaves this bound as it is, and does not disturb the forecast.
    const length = moves.length + piles.length;
    requireMoves(length, current, meter);

    const level = piles.at(-2) ?? 0;
    if (level < previous && ++shrinks % FORECAST_INTERVAL === 0) {
      // While piles are being cleared, the pace says nothing about how far down the last two must walk.
      const large = piles.filter((pile) => pile > 1).length;
      const intervalsLeft = large === measured.large ? level / (measured.level - level) : 0;
      requireMoves(length + intervalsLeft * (length - measured.length), current, meter);
      // Levels are run again in bursts, so only the reading is forecast.
      const { replaying, reading } = play.spent;
      meter.require(
        "maxWork",
        replaying + intervalsLeft * (reading - measured.reading),
        "steps to find its moves",
      );
      measured = { level, large, length, reading };
    }
    previous = level;
    const runs = sayingWhatFits(asked, meter, () => play.leadingRuns(essentialPiles(piles), bonus));
    moves.push(firstMove(current, runs));
  }
  return moves;
}
