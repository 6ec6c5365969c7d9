// Functions that a caller defines by points.
import { show } from "../base/errors.js";
import { isIterable, readFields } from "../base/options.js";
import { type Fraction, MINUS_ONE, ONE, sortedSet } from "./fraction.js";
import { invalidFunction, linesAlong, type Point, point } from "./graph.js";
import type { Lines } from "./lines.js";
import { type Rational, rational } from "./rational.js";

/** The slopes of a function outside the points that define it. */
export interface Tails {
  /** The slope left of the first point. Default: that of the first segment. */
  readonly leftSlope?: Rational;
  /** The slope right of the last point. Default: that of the last segment. */
  readonly rightSlope?: Rational;
}

/** A point as a caller may write it. */
export type PointInput = readonly [Rational, Rational] | Readonly<Record<"x" | "y", Rational>>;

export function readPoints(inputs: readonly PointInput[]): Point[] {
  if (!Array.isArray(inputs)) throw invalidFunction(`The points must be an array, not ${show(inputs)}.`);
  const points = Array.from(inputs, (input, i) => {
    const pair = Array.isArray(input) ? input : [input?.x, input?.y];
    if (pair.length !== 2 || pair.includes(undefined)) {
      throw invalidFunction(`The point at index ${i} is ${show(input)}, but it must be [x, y] or { x, y }.`);
    }
    return point(rational(pair[0], `The x at index ${i}`), rational(pair[1], `The y at index ${i}`));
  });
  const late = points.findIndex(({ x }, i) => i > 0 && x.lte(points[i - 1].x));
  if (late < 0) return points;
  const [before, after] = points.slice(late - 1, late + 1).map(({ x }) => x.toFraction());
  throw invalidFunction(`Points must ascend strictly in x, but x = ${after} follows x = ${before}.`);
}

export function slopesBetween(points: readonly Point[]): Fraction[] {
  return points.slice(1).map(({ x, y }, i) => y.sub(points[i].y).div(x.sub(points[i].x)));
}

/** The function through one or more points, which has one more slope than it has points. */
export function linesWithSlopes(points: readonly Point[], slopes: readonly Fraction[]): Lines {
  return linesAlong(
    slopes.map((slope, i) => {
      const { x, y } = points[Math.max(0, i - 1)];
      return { slope, intercept: y.sub(slope.mul(x)) };
    }),
  );
}

export function linesThrough(points: readonly Point[], tails: Tails | undefined): Lines {
  const { leftSlope, rightSlope } = readFields("The tails", tails, ["leftSlope", "rightSlope"]);
  const inner = slopesBetween(points);
  const left = leftSlope === undefined ? inner[0] : rational(leftSlope, "leftSlope");
  const right = rightSlope === undefined ? inner.at(-1) : rational(rightSlope, "rightSlope");
  if (points.length === 0 || !left || !right) {
    throw invalidFunction("A function needs two points, or one point with leftSlope and rightSlope.");
  }
  return linesWithSlopes(points, [left, ...inner, right]);
}

/** The distance falls to 0 at each number, and rises again. */
export function distanceLines(numbers: Iterable<Rational>): Lines {
  const given = isIterable<Rational>(numbers) ? [...numbers] : [];
  if (given.length === 0) {
    throw invalidFunction(`A distance needs a list of at least one number, not ${show(numbers)}.`);
  }
  const zeros = sortedSet(given.map((x, i) => rational(x, `The number at index ${i}`)));
  return linesAlong(
    zeros.flatMap((x) => [
      { slope: MINUS_ONE, intercept: x },
      { slope: ONE, intercept: x.neg() },
    ]),
  );
}
