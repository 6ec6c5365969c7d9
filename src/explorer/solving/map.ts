import { grid } from "../../experiments/grid.js";
import { atBonus } from "../../nim/tables/questions.js";
import { SharedSweeps } from "../../nim/tables/shared-sweeps.js";
import { rational } from "../../piecewise/rational.js";
import type { GridData } from "../../render/cells.js";
import { SWEEP_LIMITS, shareOfLimits } from "./limits.js";

/** The positions (x, y, ...rest) of Scoring Nim, over inclusive ranges. */
export interface MapRegion {
  readonly x: readonly [number, number];
  readonly y: readonly [number, number];
  readonly rest: readonly number[];
}

export function map({ region, bonus }: { region: MapRegion; bonus: string }): GridData<string | undefined> {
  const { x, y, rest } = region;
  const sizes = ([first, last]: MapRegion["x"]): number[] =>
    Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const positions = sizes(x).flatMap((a) => sizes(y).map((b) => [a, b, ...rest]));
  // A grid's limits hold for each cell. Unless all its sweeps fit them together, each cell gets only its share.
  const { work } = new SharedSweeps(atBonus(rational(bonus)), positions, SWEEP_LIMITS);
  const limits = shareOfLimits(work <= SWEEP_LIMITS.maxWork ? 1 : positions.length);
  return grid({
    x,
    y,
    position: (a, b) => [a, b, ...rest],
    bonus,
    value: (payoff) => payoff.toFraction(),
    ...limits,
  });
}
