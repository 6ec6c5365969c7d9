// The cells of the rests that were asked for last, and the peaks of a position from them.
import type { Meter } from "../../base/meter.js";
import { type Position, stonesIn } from "../../piles/position.js";
import { Budget } from "./checker/budget.js";
import type { AffineCell } from "./checker/cells.js";
import { cellBytes, requireCells } from "./cost.js";
import { type IntegerPeaks, peaksOfProfile } from "./profile.js";
import { searchCells } from "./search.js";
import { profileOfCells } from "./slice.js";

/** Beside those of the latest rest, older cells are kept up to this many bytes in all. */
const KEPT_BYTES: number = 2 ** 26;

/** By their rests, with the latest last. */
export const keptCells: Map<string, { readonly cells: readonly AffineCell[]; readonly bytes: number }> =
  new Map();

/** Work that pauses often, so that its caller may let other things happen. */
export type Pausing<Result> = Generator<void, Result>;

export function finish<Result>(work: Pausing<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

function* cellsOf(rest: Position, budget: Budget): Pausing<readonly AffineCell[]> {
  const key = rest.join();
  let found = keptCells.get(key);
  if (!found) {
    const [cells, each] = [[] as AffineCell[], cellBytes(stonesIn(rest))];
    for (const [, more] of searchCells(rest, budget)) {
      cells.push(...more);
      budget.keep(more.length * each);
      yield;
    }
    found = { cells, bytes: cells.length * each };
  }
  keptCells.delete(key);
  let total = found.bytes;
  for (const [older, { bytes }] of [...keptCells].reverse()) {
    total += bytes;
    if (total > KEPT_BYTES) keptCells.delete(older);
  }
  keptCells.set(key, found);
  return found.cells;
}

/** The peaks of the payoff of two or more ascending piles. */
export function* peaksByCells(piles: Position, meter: Meter): Pausing<IntegerPeaks> {
  const [rest, [y, x]] = [piles.slice(0, -2), piles.slice(-2)];
  requireCells(rest, meter);
  const budget = new Budget(meter);
  const cells = yield* cellsOf(rest, budget);
  const peaks = peaksOfProfile(profileOfCells(cells, x, y, stonesIn(rest)), budget);
  budget.finish();
  return peaks;
}
