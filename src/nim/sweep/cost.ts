import { ScoringNimError } from "../../errors.js";
import { stonesIn } from "../../heaps/position.js";
import type { Budget } from "../limits.js";
import { type Bounds, boxSize } from "./box.js";
import { CELLS, UNSEEN } from "./lines.js";
import { SNAPSHOTS } from "./settled.js";

/** The bytes of one sweep's tables: for each line its cells, its snapshots and at most a block; and two rankings. */
export function sweepBytes(piles: Bounds): number {
  const rankingCells = piles.length * piles[piles.length - 1];
  return (
    Int32Array.BYTES_PER_ELEMENT * ((CELLS + 2 * SNAPSHOTS + 1) * boxSize(piles.slice(1)) + 2 * rankingCells)
  );
}

export function sweepWork(piles: Bounds, strips: number): number {
  return boxSize(piles) * piles.length * strips;
}

/** Refuses a sweep of `strips` strips that would pass the budget, before it allocates anything. */
export function requireSweep(piles: Bounds, strips: number, budget: Budget): void {
  budget.requireWork(sweepWork(piles, strips));
  budget.requireMemory(sweepBytes(piles), "its table of lines");
  require32Bits(boxSize(piles.slice(1)) < 2 ** 29, "2^29 lines");
  require32Bits(4 * stonesIn(piles) < UNSEEN, "2^16 stones");
}

export function require32Bits(fits: boolean, excess: string): void {
  if (!fits)
    throw new ScoringNimError("LIMIT_EXCEEDED", `The sweep counts in 32 bits: no option admits ${excess}.`);
}
