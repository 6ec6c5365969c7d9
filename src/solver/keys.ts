// Costs that the running count of positions and moves does not show, or shows too late.

import type { Meter } from "../base/meter.js";
import type { Key } from "./ruleset.js";

const LONG_KEY = 256;

/** What a position counts for, in the unit of `maxPositions`. */
export function weightOf(key: Key): number {
  return typeof key === "string" ? 1 + Math.floor(key.length / LONG_KEY) : 1;
}

/** Counts the making of a key. A short one is paid for by its move. */
export function countKey(meter: Meter, key: Key): void {
  if (typeof key === "string" && key.length > LONG_KEY) meter.countSteps(2 * (key.length - LONG_KEY));
}

const LONG_BOARD = 4096;

/** Counts the splitting of a position into its components. That of a small board is paid for by its move. */
export function countSplit(meter: Meter, position: unknown): void {
  if (typeof position === "string" && position.length > LONG_BOARD)
    meter.countSteps(256 * (position.length - LONG_BOARD));
}

/** Refuses at once if so many new positions, which are sure to be needed, pass the limit. */
export function foresee(meter: Meter, positions: number): void {
  if (positions > meter.limits.maxPositions) meter.countPositions(positions);
}
