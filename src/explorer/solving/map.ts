import { type Grid, grid } from "../../experiments/grid.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { rational } from "../../piecewise/rational.js";
import type { GridData } from "../../render/cells.js";
import { SWEEP_LIMITS } from "./limits.js";

/** The positions (x, y, ...rest) of Scoring Nim, over inclusive ranges. */
export interface MapRegion {
  readonly x: readonly [number, number];
  readonly y: readonly [number, number];
  readonly rest: readonly number[];
}

/** The latest region's functions are kept, so that the map follows a drag of N. */
let latest: { key: string; functions: Grid<PiecewiseLinear> } | undefined;

export function map({ region, bonus }: { region: MapRegion; bonus: string }): GridData<string | undefined> {
  const { x, y, rest } = region;
  const key = JSON.stringify(region);
  if (latest?.key !== key) {
    latest = { key, functions: grid({ x, y, position: (a, b) => [a, b, ...rest], ...SWEEP_LIMITS }) };
  }
  const { xs, ys, cells } = latest.functions;
  const n = rational(bonus);
  return { xs, ys, cells: cells.map((column) => column.map((payoff) => payoff?.at(n).toFraction())) };
}
