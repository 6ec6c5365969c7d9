// What a sweep costs, and how one that costs too much is refused: docs/limits.md.
import { ScoringNimError } from "../../errors.js";
import { stonesIn } from "../../heaps/position.js";
import type { Budget } from "../limits.js";
import { type Bounds, prefixSizes } from "./box.js";
import { longestRow } from "./lines.js";
import { stripCount } from "./strips.js";
import { hasLongRows } from "./sweep.js";

/** Every sweep has fewer stones than this, so that its heights fit their bits. */
export const STONES = 2 ** 16;

export interface Cost {
  readonly work: number;
  readonly bytes: number;
  /** What the bytes are for. */
  readonly purpose: string;
  /** A fixed limit that is passed, if any. */
  readonly excess: string | undefined;
}

export function stonesExcess(stones: number): string | undefined {
  return stones < STONES ? undefined : "2^16 stones";
}

/** What it takes to sweep `strips` strips of the box under three or more piles. */
export function sweepCost(piles: Bounds, strips: number): Cost {
  const [planesWithRows, rows, positions] = prefixSizes(piles).slice(-3);
  const [planes, lines] = prefixSizes(piles.slice(1)).slice(-2);
  const top = piles[piles.length - 1];
  const longest = longestRow(piles);
  const entries = Math.min(lines, planesWithRows * (top + 1) + planes * (longest + 1));
  // The table of lines with its snapshot, and perhaps its peaks. Then comes the ranking of planes.
  const [forEntry, forPlane] = hasLongRows(piles) ? [3 + 1 / 8, 7] : [3, 4];
  const cells = forEntry * entries + forPlane * planes + piles.length * top;
  return {
    work: Math.min(positions, rows * longest) * piles.length * strips,
    bytes: Math.ceil(Int32Array.BYTES_PER_ELEMENT * cells),
    purpose: "its table of lines",
    excess: stonesExcess(stonesIn(piles)) ?? (entries < 2 ** 29 ? undefined : "2^29 lines"),
  };
}

/** The steps of a sweep, in the unit of `maxWork`. */
export function sweepWork(piles: Bounds, strips: number): number {
  return sweepCost(piles, strips).work;
}

/** Refuses a sweep of `strips` strips that would pass the budget, before it allocates anything. */
export function requireSweep(piles: Bounds, strips: number, budget: Budget): void {
  requireCost(sweepCost(piles, strips), budget, () => {
    const fitting = fittingPiles(piles, budget, strips);
    if (!fitting) return undefined;
    const top = fitting[fitting.length - 1];
    return fitting.length < piles.length
      ? `at most ${fitting.length} piles of ${top}`
      : `no pile above ${top}`;
  });
}

/**
 * The largest sweep within the budget that comes of cutting the highest of these ascending piles down to one
 * size, or failing that, of having fewer piles of 2. Of the strips, it takes the same share as `strips` is now.
 */
function fittingPiles(piles: Bounds, budget: Budget, strips = Infinity): Bounds | undefined {
  const share = Math.min(1, strips / stripCount(stonesIn(piles)));
  const admits = (box: Bounds): boolean =>
    fits(sweepCost(box, Math.ceil(share * stripCount(stonesIn(box)))), budget);
  const top = largest(2, STONES, (size) => admits(cutTo(piles, size)));
  if (top !== undefined) return cutTo(piles, top);
  const twos = (count: number): Bounds => new Array(count).fill(2);
  const count = largest(3, piles.length - 1, (size) => admits(twos(size)));
  return count === undefined ? undefined : twos(count);
}

export function cutTo(piles: Bounds, top: number): Bounds {
  return piles.map((pile) => Math.min(pile, top));
}

export function fits({ work, bytes, excess }: Cost, budget: Budget): boolean {
  return work <= budget.maxWork && bytes <= budget.maxMemory && excess === undefined;
}

/** The largest size from `least` to `most` that is admitted, given that all smaller ones are too. */
export function largest(least: number, most: number, admits: (size: number) => boolean): number | undefined {
  if (least > most || !admits(least)) return undefined;
  let [low, high] = [least, most];
  while (low < high) {
    // Small sizes are quicker to count, so the search doubles before it halves.
    const middle = Math.min(2 * low, Math.ceil((low + high) / 2));
    if (admits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Refuses a cost that does not fit. `fittingSize` completes "It would fit with". */
export function requireCost(cost: Cost, budget: Budget, fittingSize: () => string | undefined): void {
  if (fits(cost, budget)) return;
  const [isLong, isLarge] = [cost.work > budget.maxWork, cost.bytes > budget.maxMemory];
  const options = isLong && isLarge ? "maxWork and maxMemory" : isLong ? "maxWork" : "maxMemory";
  const remedy = cost.excess
    ? `The sweep counts in 32 bits, so no option admits ${cost.excess}.`
    : `Raise ${options} to allow it.`;
  const size = fittingSize();
  const advice = size ? `${remedy} It would fit with ${size}.` : remedy;
  if (isLong) budget.refuse("maxWork", cost.work, "steps of sweeping", advice);
  if (isLarge) budget.refuse("maxMemory", cost.bytes, `bytes for ${cost.purpose}`, advice);
  throw new ScoringNimError("LIMIT_EXCEEDED", advice);
}
