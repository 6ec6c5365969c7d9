// A function's shape is the function up to an added constant.

import { capDominantPile } from "../nim/closed/reduce.js";
import { Fraction, frozen, ZERO } from "../piecewise/fraction.js";
import type { Point } from "../piecewise/graph.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Position, readPosition, sortedPiles } from "../piles/position.js";

/**
 * Short text that two functions share exactly when they have one shape: the first slope, and for each
 * breakpoint its step from the last one, with the next slope unless that only changes sign.
 */
export function shapeKey({ breakpoints, slopes }: PiecewiseLinear): string {
  const parts: (number | string)[] = [slopes[0].toFraction()];
  for (let i = 0; i < breakpoints.length; i++) {
    const step = difference(breakpoints[i].x, breakpoints[i - 1]?.x ?? ZERO);
    const isMirrored = slopes[i].n === slopes[i + 1].n && slopes[i].d === slopes[i + 1].d;
    parts.push(isMirrored ? step : `${step}:${slopes[i + 1].toFraction()}`);
  }
  return parts.join();
}

/** a - b, ready to be written. Most are small integers, which need no arithmetic on fractions. */
function difference(a: Fraction, b: Fraction): number | string {
  const [x, y] = [smallInteger(a), smallInteger(b)];
  return x === undefined || y === undefined ? a.sub(b).toFraction() : x - y;
}

function smallInteger({ s, n, d }: Fraction): number | undefined {
  if (d !== 1n || n > 1_000_000n) return undefined;
  return s < 0n ? -Number(n) : Number(n);
}

/** A name that positions of Scoring Nim share only if a theorem gives them one shape, if any theorem applies. */
export function knownKind(position: Position): number | string | undefined {
  const piles = sortedPiles(readPosition(position));
  if (piles.length > 2) return capDominantPile(piles).shift > 0 ? piles.slice(0, -1).join() : undefined;
  // In the closed forms, the shape of (x,y) depends only on whether y and x - y are 0, 1 or more.
  const [x = 0, y = 0] = piles.reverse();
  return 3 * Math.min(y, 2) + Math.min(x - y, 2);
}

/** The function of that shape which is 0 at N = 0. */
export function shapeFromKey(key: string): PiecewiseLinear {
  const [first, ...bends] = key.split(",");
  const leftSlope = new Fraction(first);
  if (bends.length === 0) return PiecewiseLinear.line(leftSlope, 0);
  let x = ZERO;
  let y = ZERO;
  let slope = leftSlope;
  const points = bends.map((bend): Point => {
    const [step, next] = bend.split(":");
    [x, y, slope] = [x.add(step), y.add(slope.mul(step)), next ? new Fraction(next) : slope.neg()];
    return { x, y };
  });
  const f = PiecewiseLinear.fromPoints(points, { leftSlope, rightSlope: slope });
  return f.shift(f.atZero.neg());
}

/** The N about which f is symmetric. A mirror must swap the outermost breakpoints, so it is their midpoint. */
export function findAxis({ breakpoints, slopes }: PiecewiseLinear): Fraction | null {
  const last = breakpoints.length - 1;
  if (last < 0) return null;
  const twice = breakpoints[0].x.add(breakpoints[last].x);
  const isSymmetric =
    breakpoints.every(({ x }, i) => x.add(breakpoints[last - i].x).equals(twice)) &&
    slopes.every((slope, i) => slope.neg().equals(slopes[last + 1 - i]));
  return isSymmetric ? frozen(twice.div(2n)) : null;
}
