// When the far table and its search are tried in place of strips: "When it is used" in docs/proofs/far-bonus.md.
import type { Meter } from "../../base/meter.js";
import { stonesIn } from "../../piles/position.js";
import { type Bounds, boxSize, prefixSizes } from "../sweep/box.js";
import { sweepWork } from "../sweep/cost.js";
import { MOST_MOVES, searchBytes } from "./search.js";

/** So many stones keep every pile within 12 bits, and every g within 15. */
export const MOST_STONES = 4000;
/** The table's bytes are counted in 31 bits. */
const MOST_BYTES: number = 2 ** 31 - 1;
/** Any position may be searched for this many steps, which take about a millisecond. */
const LEAST_BUDGET = 1e6;

/**
 * The steps that the search may take in place of so many strips of three or more ascending piles, which are within
 * the limits. It is 0 if the strips should be swept at once. No result depends on these estimates.
 */
export function farBudget(piles: Bounds, strips: number, { limits }: Meter, threads = 1): number {
  const stones = stonesIn(piles);
  if (stones > MOST_STONES || piles.length > MOST_MOVES) return 0;
  const [rows, positions] = prefixSizes(piles).slice(-2);
  // Rough fits to measured nanoseconds. The first strip has no settled rows to build on, and so counts four times.
  const stripsTime = (100 * (piles.length - 2) * rows * (strips + 3)) / Math.min(threads, strips);
  const tableTime = (piles.length + 8) * positions;
  const searchTime = (2 / 3) * stones ** 2 * strips;
  if (stripsTime <= tableTime + searchTime) return 0;

  const bytes =
    Uint16Array.BYTES_PER_ELEMENT * (positions + boxSize(piles.slice(1))) + searchBytes(piles, positions);
  if (bytes > Math.min(limits.maxMemory, MOST_BYTES)) return 0;
  // The strips may still be needed afterwards, so their work is set aside.
  const spare = limits.maxWork - sweepWork(piles, strips) - positions * piles.length;
  return Math.max(0, Math.min(spare, Math.max(stripsTime, LEAST_BUDGET)));
}
