// What the cells of a rest are expected to cost: docs/limits.md. No result depends on it.
import type { Meter } from "../../base/meter.js";
import { type Position, sortedPiles, stonesIn } from "../../piles/position.js";
import { lcm } from "./checker/integers.js";
import { levelWork } from "./checker/level-map.js";

export interface CellCost {
  readonly work: number;
  readonly bytes: number;
}

/** The levels that the search has been seen to run, for each class of bonuses and each power of 2 in the fronts. */
const LEVELS_PER_CLASS = 250;
const LEVELS_PER_CELL = 8;
/** Past so many fronts the cost is astronomical. */
const MOST_FRONTS = 8;

/** The memory of one cell, for a rest of so many stones. */
export function cellBytes(stones: number): number {
  return 400 + 12 * (stones + 3);
}

/** The greatest nim-sum of a rest that play can reach from these ascending piles. */
function greatestNimSum(rest: Position): number {
  const top = rest.at(-1);
  if (!top) return 0;
  const bit = 2 ** (top.toString(2).length - 1);
  // A second pile with the highest bit can give it up for all the lower ones.
  if (rest[rest.length - 2] >= bit) return 2 * bit - 1;
  return bit + greatestNimSum(sortedPiles([...rest.slice(0, -1), top - bit]));
}

/** There is a front for each 2^i - 1 up to the greatest nim-sum, and the bonuses are split by all of those. */
export function cellCost(rest: Position): CellCost {
  const fronts = Math.floor(Math.log2(greatestNimSum(rest) + 1));
  if (fronts > MOST_FRONTS) return { work: Infinity, bytes: Infinity };
  let classes = 4;
  for (let i = 2; i <= fronts; i++) classes = lcm(classes, 2 ** i - 1);
  const levels = LEVELS_PER_CLASS * classes * 2 ** fronts;
  return { work: levels * levelWork(rest), bytes: (levels / LEVELS_PER_CELL) * cellBytes(stonesIn(rest)) };
}

/** Refuses, before any work, a rest whose cells are not expected to fit the limits. */
export function requireCells(rest: Position, meter: Meter): void {
  const { work, bytes } = cellCost(rest);
  meter.require("maxWork", work, "steps of the band recurrence");
  meter.requireMemory(bytes, "its cells");
}
