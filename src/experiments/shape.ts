// A function's shape is the function up to an added constant.
import { Fraction, sealed, ZERO } from "../piecewise/fraction.js";
import type { Point } from "../piecewise/graph.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";

/**
 * Short text that two functions share exactly when they have one shape: the first slope, and for each
 * breakpoint its step from the last one, with the next slope unless that only changes sign.
 */
export function shapeKey({ breakpoints, slopes }: PiecewiseLinear): string {
  const parts = [slopes[0].toFraction()];
  let last = ZERO;
  for (let i = 0; i < breakpoints.length; i++) {
    const { x } = breakpoints[i];
    const step = x.d === 1n && last.d === 1n ? `${x.s * x.n - last.s * last.n}` : x.sub(last).toFraction();
    const isMirrored = slopes[i].n === slopes[i + 1].n && slopes[i].d === slopes[i + 1].d;
    parts.push(isMirrored ? step : `${step}:${slopes[i + 1].toFraction()}`);
    last = x;
  }
  return parts.join();
}

/** The function of that shape which is 0 at N = 0. */
export function shapeOf(key: string): PiecewiseLinear {
  const [first, ...bends] = key.split(",");
  const leftSlope = new Fraction(first);
  if (bends.length === 0) return PiecewiseLinear.line(leftSlope, 0);
  let [x, y, slope] = [ZERO, ZERO, leftSlope];
  const points = bends.map((bend): Point => {
    const [step, next] = bend.split(":");
    [x, y, slope] = [x.add(step), y.add(slope.mul(step)), next ? new Fraction(next) : slope.neg()];
    return { x, y };
  });
  const f = PiecewiseLinear.fromPoints(points, { leftSlope, rightSlope: slope });
  return f.shift(f.atZero.neg());
}

/** The N about which f is symmetric. A mirror must swap the outermost breakpoints, so it is their midpoint. */
export function axisOf({ breakpoints, slopes }: PiecewiseLinear): Fraction | null {
  const last = breakpoints.length - 1;
  if (last < 0) return null;
  const twice = breakpoints[0].x.add(breakpoints[last].x);
  const isSymmetric =
    breakpoints.every(({ x }, i) => x.add(breakpoints[last - i].x).equals(twice)) &&
    slopes.every((slope, i) => slope.neg().equals(slopes[last + 1 - i]));
  return isSymmetric ? sealed(twice.div(2n)) : null;
}
