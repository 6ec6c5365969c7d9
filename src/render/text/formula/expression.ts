// Finds a short formula for a function, in no particular language.
import { type Fraction, ONE, sign, ZERO } from "../../../piecewise/fraction.js";
import type { Point } from "../../../piecewise/graph.js";
import { type Line, lineAt } from "../../../piecewise/pieces.js";
import type { PiecewiseLinear } from "../../../piecewise/piecewise-linear.js";
import { type NumberSet, numberSet } from "./progressions.js";

export type Atom =
  | { readonly kind: "distance"; readonly to: NumberSet }
  | { readonly kind: "max" | "min"; readonly of: readonly Expression[] };

/** A line, plus multiples of atoms. */
export interface Expression extends Line {
  readonly terms: readonly { readonly weight: Fraction; readonly atom: Atom }[];
}

const line = ({ slope, intercept }: Line): Expression => ({ slope, intercept, terms: [] });

function extreme(kind: "max" | "min", of: readonly Expression[]): Expression {
  return of.length === 1
    ? of[0]
    : { slope: ZERO, intercept: ZERO, terms: [{ weight: ONE, atom: { kind, of } }] };
}

/** `height + weight * dist(N, xs)`. */
function cone(height: Fraction, weight: Fraction, xs: readonly Fraction[]): Expression {
  return {
    slope: ZERO,
    intercept: height,
    terms: [{ weight, atom: { kind: "distance", to: numberSet(xs) } }],
  };
}

/** One cone for each height among the points, highest first. */
function cones(tips: readonly Point[], weight: Fraction): Expression[] {
  const levels = new Map<string, Point[]>();
  for (const tip of tips) {
    const key = tip.y.toFraction();
    if (!levels.get(key)?.push(tip)) levels.set(key, [tip]);
  }
  return [...levels.values()]
    .sort(([a], [b]) => b.y.compare(a.y))
    .map((level) =>
      cone(
        level[0].y,
        weight,
        level.map(({ x }) => x),
      ),
    );
}

/** The tails that rise without bound. Two make one V. */
function risingTails(f: PiecewiseLinear): Expression[] {
  const pieces = f.pieces();
  const [left, right] = [pieces[0], pieces[pieces.length - 1]];
  const rising = [...(sign(left.slope) < 0 ? [left] : []), ...(sign(right.slope) > 0 ? [right] : [])];
  if (rising.length < 2) return rising.map(line);
  const crossing = left.intercept.sub(right.intercept).div(right.slope.sub(left.slope));
  return [cone(lineAt(left, crossing), right.slope, [crossing])];
}

/**
 * With slopes ±s, the tent under a peak and the line of a rising tail never pass above the function, and
 * each piece lies on one of them. So the function is their maximum.
 */
function zigzag(f: PiecewiseLinear, steepness: Fraction): Expression {
  const peaks = f.breakpoints.filter((_, i) => sign(f.slopes[i]) > 0);
  const valleys = f.breakpoints.filter((_, i) => sign(f.slopes[i]) < 0);
  const parts = [...cones(peaks, steepness.neg()), ...risingTails(f)];
  // If both tails rise and the valleys are level, the function is itself a distance.
  const isDistance = valleys.length > peaks.length && valleys.every(({ y }) => y.equals(valleys[0].y));
  return isDistance && parts.length > 1 ? cones(valleys, steepness)[0] : extreme("max", parts);
}

/** An expression that equals f. Its numbers are integers if f's slopes and breakpoints are. */
export function expressionOf(f: PiecewiseLinear): Expression {
  const pieces = f.pieces();
  if (pieces.length === 1) return line(pieces[0]);
  const steepness = f.slopes[0].abs();
  if (f.slopes.every((slope) => slope.abs().equals(steepness))) return zigzag(f, steepness);

  const bends = f.breakpoints.map(({ x }, i) => ({ x, weight: f.slopes[i + 1].sub(f.slopes[i]) }));
  if (bends.every(({ weight }) => sign(weight) > 0)) return extreme("max", pieces.map(line));
  if (bends.every(({ weight }) => sign(weight) < 0)) return extreme("min", pieces.map(line));
  // Any function is its first line, plus a ramp max(N - x, 0) for each change of slope.
  const ramp = (x: Fraction): Atom => ({
    kind: "max",
    of: [line({ slope: ONE, intercept: x.neg() }), line({ slope: ZERO, intercept: ZERO })],
  });
  return { ...line(pieces[0]), terms: bends.map(({ x, weight }) => ({ weight, atom: ramp(x) })) };
}
