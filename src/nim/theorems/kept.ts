// The cells of the rests that were asked for last, and the peaks of a position from them.
import type { Meter } from "../../base/meter.js";
import type { RunsAndRays } from "../../piecewise/peaks.js";
import { type Position, stonesIn } from "../../piles/position.js";
import type { AffineCell } from "./checker/cells.js";
import { cellBytes, requireCells } from "./cost.js";
import { peaksOfProfile } from "./profile.js";
import { searchCells } from "./search.js";
import { profileOfCells } from "./slice.js";

/** Beside those of the latest rest, older cells are kept up to this many bytes in all. */
const KEPT_BYTES: number = 2 ** 26;

interface KeptCells {
  readonly cells: readonly AffineCell[];
  readonly bytes: number;
}

/** By their rests, with the latest last. */
export const keptCells: Map<string, KeptCells> = new Map();

/** Finds the cells of an ascending rest, unless they are kept. It pauses often, for a caller that must not block. */
export function* findCells(rest: Position, meter: Meter): Generator<void> {
  requireCells(rest, meter);
  const key = rest.join();
  let found = keptCells.get(key);
  if (!found) {
    const cells: AffineCell[] = [];
    const each = cellBytes(stonesIn(rest));
    for (const [, more] of searchCells(rest, meter)) {
      cells.push(...more);
      meter.countMemory(more.length * each);
      yield;
    }
    found = { cells, bytes: cells.length * each };
  }
  keep(key, found);
}

function keep(key: string, latest: KeptCells): void {
  keptCells.delete(key);
  let total = latest.bytes;
  for (const [older, { bytes }] of [...keptCells].reverse()) {
    total += bytes;
    if (total > KEPT_BYTES) keptCells.delete(older);
  }
  keptCells.set(key, latest);
}

/** The peaks of the payoff of two or more ascending piles. */
export function peaksByCells(piles: Position, meter: Meter): RunsAndRays {
  const rest = piles.slice(0, -2);
  const [y, x] = piles.slice(-2);
  for (const _ of findCells(rest, meter));
  const { cells } = keptCells.get(rest.join()) as KeptCells;
  const peaks = peaksOfProfile(profileOfCells(cells, x, y, stonesIn(rest)), meter);
  meter.finishWork();
  return peaks;
}
