// What a sweep costs, and how one that costs too much is refused: docs/limits.md.

import { LimitError, raising } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import { stonesIn } from "../../piles/position.js";
import { type Bounds, prefixSizes } from "./box.js";
import { longestRow } from "./line-minima.js";
import { stripCount } from "./strips.js";
import { hasLongRows } from "./sweep.js";

/** Every sweep has fewer than 2^16 stones, so that its heights fit their bits. */
export const STONE_BITS = 16;
export const STONES: number = 2 ** STONE_BITS;

export interface Cost {
  readonly work: number;
  readonly bytes: number;
  /** What the bytes are for. */
  readonly purpose: string;
  /** A fixed limit that is passed, if any. */
  readonly excess: FixedExcess | undefined;
}

interface FixedExcess {
  readonly name: string;
  readonly estimate: number;
  readonly limit: number;
}

export const SWEEP_STEPS = "steps of sweeping";

/** Something that must number less than 2^bits, if it does not. */
export function fixedExcess(estimate: number, bits: number, unit: string): FixedExcess | undefined {
  return estimate < 2 ** bits ? undefined : { name: `2^${bits} ${unit}`, estimate, limit: 2 ** bits - 1 };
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
    excess: fixedExcess(stonesIn(piles), STONE_BITS, "stones") ?? fixedExcess(entries, 29, "lines"),
  };
}

/** The steps of a sweep, in the unit of `maxWork`. */
export function sweepWork(piles: Bounds, strips: number): number {
  return sweepCost(piles, strips).work;
}

/** Refuses a sweep of `strips` strips that would pass the limits, before it allocates anything. */
export function requireSweep(piles: Bounds, strips: number, meter: Meter): void {
  requireCost(sweepCost(piles, strips), meter, () => fittingSweep(piles, meter, strips));
}

/** Smaller piles whose sweep is within the limits, in words that complete "It would fit with". */
export function fittingSweep(piles: Bounds, meter: Meter, strips = Infinity): string | undefined {
  const fitting = fittingPiles(piles, meter, strips);
  if (!fitting) return undefined;
  const top = fitting[fitting.length - 1];
  return fitting.length < piles.length ? `at most ${fitting.length} piles of ${top}` : `no pile above ${top}`;
}

/**
 * The largest sweep within the limits that comes of cutting the highest of these ascending piles down to one
 * size, or failing that, of having fewer piles of 2. Of the strips, it takes the same share as `strips` is now.
 */
function fittingPiles(piles: Bounds, meter: Meter, strips: number): Bounds | undefined {
  const share = Math.min(1, strips / stripCount(stonesIn(piles)));
  const admits = (box: Bounds): boolean =>
    fits(sweepCost(box, Math.ceil(share * stripCount(stonesIn(box)))), meter);
  const top = largest(2, STONES, (size) => admits(cutTo(piles, size)));
  if (top !== undefined) return cutTo(piles, top);
  const twos = (count: number): Bounds => new Array(count).fill(2);
  const count = largest(3, piles.length - 1, (size) => admits(twos(size)));
  return count === undefined ? undefined : twos(count);
}

export function cutTo(piles: Bounds, top: number): Bounds {
  return piles.map((pile) => Math.min(pile, top));
}

export function fits({ work, bytes, excess }: Cost, meter: Meter): boolean {
  return work <= meter.limits.maxWork && bytes <= meter.limits.maxMemory && excess === undefined;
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
export function requireCost(cost: Cost, meter: Meter, fittingSize: () => string | undefined): void {
  if (fits(cost, meter)) return;
  const { work, bytes, purpose, excess } = cost;
  const [isLong, isLarge] = [work > meter.limits.maxWork, bytes > meter.limits.maxMemory];
  const options = [isLong && "maxWork", isLarge && "maxMemory"].filter((option) => option !== false);
  const advice = excess
    ? `The sweep counts in 32 bits, so no option admits ${excess.name}.`
    : raising(...options);
  const wouldFit = fittingSize();
  if (isLong) meter.refuse("maxWork", work, SWEEP_STEPS, advice, wouldFit);
  if (isLarge || !excess) meter.refuse("maxMemory", bytes, `bytes for ${purpose}`, advice, wouldFit);
  throw new LimitError("The sweep is too large", { ...excess, option: "", wouldFit }, advice);
}
