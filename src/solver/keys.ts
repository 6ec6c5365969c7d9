// A long key takes time and memory that the count of positions and moves does not show.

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
