// The families that need no sweep. Each formula is proved in docs/proofs/closed-forms.md.

import { raising, worded } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import { Fraction, integer } from "../../piecewise/fraction.js";
import { BYTES_PER_BREAKPOINT } from "../../piecewise/graph.js";
import { linesOfPeaks, type RunsAndRays } from "../../piecewise/peaks.js";
import { fromPieces, PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { totalCount } from "../../piecewise/progression.js";
import { Sawtooth } from "../../piecewise/sawtooth.js";
import { descending, type Position } from "../../piles/position.js";

/** Advice, for which the command line has words of its own. */
export const WITHOUT_LISTING = "payoffFormula gives the function without listing them.";

/** The function with these peaks, if its breakpoints fit in memory. */
export function functionOfPeaks(peaks: RunsAndRays, meter: Meter): PiecewiseLinear {
  const bytes = 2 * Number(totalCount(peaks.runs)) * BYTES_PER_BREAKPOINT;
  if (bytes <= meter.limits.maxMemory) return fromPieces(linesOfPeaks(peaks));
  return meter.refuse(
    "maxMemory",
    bytes,
    "bytes for its breakpoints",
    (spell) => `${worded(raising("maxMemory"), spell)} ${spell(WITHOUT_LISTING)}`,
  );
}

/** Whether a formula gives the payoff of ascending piles, with no 0 and at most one 1. */
export function hasClosedForm([z, y, x, ...more]: Position): boolean {
  return x === undefined || (more.length === 0 && (z === 1 || z === y || y === x));
}

/** The payoff function of such piles, which hold two or more stones. */
export function closedForm(piles: Position, meter: Meter): PiecewiseLinear {
  const [x, y = 0, z = 0] = descending(piles);
  const N = PiecewiseLinear.line(1, 0);
  const vee = PiecewiseLinear.distanceTo([-1]); // N and |1 + N|
  if (y === 0) return vee.shift(x - 1);
  if (y === 1) return N.abs().shift(x - 1);
  if (z === 0 && x === y) return vee.negate().shift(1);
  if (z === 0) return PiecewiseLinear.distanceTo([-2, 0]).shift(x - y);
  if (x === y) return vee.shift(z - 1);
  if (y === z) return vee.shift(x - 1);
  return functionOfPeaks(peaksBesideOne(x, y), meter);
}

/** The same as a Sawtooth, for (x, y, 1) with x > y ≥ 2 however large they are. Other piles have no result. */
export function closedSawtooth([z, y, x, ...more]: Position): Sawtooth | undefined {
  if (z !== 1 || !(x > y) || more.length > 0) return undefined;
  const { runs, rays } = peaksBesideOne(x, y);
  return Sawtooth.fromPeaks(runs, rays);
}

/** The peaks of (x, y, 1) are those of F_k, and |F_k| and |F_k - 1| add two rays. */
function peaksBesideOne(x: number, y: number): RunsAndRays {
  const k = Math.floor(y / 2);
  const run = {
    first: integer(2 - 2 * k),
    step: integer(2),
    count: BigInt(2 * k - 1),
    height: integer(x - y + 1),
  };
  const ray = x === 2 * k + 1 ? null : new Fraction(BigInt(x - 2 * k - 1) - BigInt(2 * k - (y % 2)));
  return { runs: [run], rays: { left: ray, right: ray } };
}

const abs = (n: bigint): bigint => (n < 0n ? -n : n);

/**
 * The same formulas at one integer N, for (x, y) and (x, y, 1) with x ≥ y, where either may be 0 or 1.
 * They cost the same however many breakpoints the whole function has.
 */
export function closedValue(x: bigint, y: bigint, withOne: boolean, n: bigint): bigint {
  if (withOne && y <= 1n) return closedValue(x === 0n ? 1n : x, x === 0n ? 0n : 1n - y, false, n);
  if (x <= 1n) return x === y ? -n : 1n + n;
  if (y <= 1n) return x - 1n + abs(1n - y + n);
  if (!withOne) return x === y ? 1n - abs(1n + n) : x - y + abs(abs(1n + n) - 1n);
  if (x === y) return abs(1n + n);

  const k = y / 2n;
  const F = abs(n) > 2n * k - 2n ? 2n * k - abs(n) : 2n - (abs(n) % 2n);
  return x === 2n * k + 1n ? F : x - 2n * k - 1n + abs(F - (y % 2n));
}
