import type { Fraction } from "../piecewise/fraction.js";
import type { Position } from "../piles/position.js";
import { shapeOf } from "./band/band.js";
import { BandCost, stripSteps } from "./band/cost.js";
import { probeOf } from "./band/probe.js";
import { hasClosedMoves } from "./closed/moves.js";
import { areFarAbove, capAt, lowerPair } from "./closed/thresholds.js";

/**
 * About how many steps of sweeping the payoff of essential piles takes at one bonus, by the cheapest method of
 * one-bonus.ts. It is 0 for a closed form. It never refuses, and no result depends on it.
 */
export function bonusWork(piles: Position, bonus: Fraction): number {
  if (hasClosedMoves(piles) || areFarAbove(piles, bonus)) return 0;
  const lowered = lowerPair(piles, bonus);
  const shape = shapeOf(lowered);
  return Math.min(stripSteps(capAt(lowered, bonus).piles), new BandCost(shape, probeOf(shape, bonus)).work);
}
