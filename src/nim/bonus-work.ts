import { type Fraction, floor } from "../piecewise/fraction.js";
import type { Position } from "../piles/position.js";
import { shapeOf } from "./band/band.js";
import { BandCost, stripSteps } from "./band/cost.js";
import { probeOf } from "./band/probe.js";
import { hasClosedMoves } from "./closed/moves.js";
import { cancelPairs } from "./closed/pairs.js";
import { capAt, largeReach, lowerPair, magnitude } from "./closed/thresholds.js";
import { isSearchable } from "./search/searcher.js";

/** The steps of the cheaper of the sweep and the band. */
function tableSteps(piles: Position, bonus: Fraction): number {
  const lowered = lowerPair(piles, bonus);
  const shape = shapeOf(lowered);
  return Math.min(stripSteps(capAt(lowered, bonus).piles), new BandCost(shape, probeOf(shape, bonus)).work);
}

/**
 * About how many steps of sweeping the payoff of essential piles takes at one bonus, by the cheapest method of
 * one-bonus.ts. It is 0 for a closed form. It never refuses, and no result depends on it.
 */
export function bonusWork(position: Position, bonus: Fraction): number {
  const piles = cancelPairs(position, Number(floor(bonus)));
  const n = magnitude(bonus);
  if (hasClosedMoves(piles) || n <= largeReach(piles)) return 0;
  // A rough fit to searches of 4 to 30 large piles.
  const searching = isSearchable(piles, n)
    ? 200 * piles.length * (n + 2) ** (bonus.s < 0n ? 5 : 4)
    : Infinity;
  return Math.min(tableSteps(piles, bonus), searching);
}
